import { ArgsType, Field, ID, InputType, ObjectType } from 'type-graphql';
import { connectionOf, SearchArgs } from '../../../graphql/connection';
import { Constraint, declareEnum, Label, Reference, Widget } from '../../../graphql/directives/decorators';

const ServedOverlayKind = { CAMPAIGN: 'CAMPAIGN', EXPERIMENT: 'EXPERIMENT', TEST: 'TEST' } as const;
declareEnum('ServedOverlayKind', ServedOverlayKind, {
  CAMPAIGN: ['Campaign', '活动'],
  EXPERIMENT: ['Experiment', '实验'],
  TEST: ['Test', '测试'],
});

@ObjectType({ description: 'A campaign, an experiment or one of its arms, or a change set that testers were served.' })
@Label('Campaign or test', '活动或测试')
export class ServedOverlay {
  @Field(() => ID, { description: "The change set's for an arm or a test, and otherwise the campaign's." })
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  name!: string;

  @Field(() => ServedOverlayKind)
  @Label('Kind', '类型')
  kind!: keyof typeof ServedOverlayKind;

  @Field(() => ID, { nullable: true, description: 'Of the campaign or experiment.' })
  @Label('Campaign id', '活动 ID')
  campaignId!: string | null;
}

export const ServedOverlayConnection = connectionOf(ServedOverlay, 'ServedOverlay');

@InputType()
class ServedOverlayFilter {
  @Field(() => [ID], { nullable: true })
  @Constraint({ maxItems: 200 })
  ids?: string[] | null;
}

@ArgsType()
export class ServedOverlayListArgs extends SearchArgs {
  @Field(() => ServedOverlayFilter, { nullable: true })
  filter?: ServedOverlayFilter | null;
}

/** For a record's list of what lay on its release. */
export const ShowsOverlays = () => (target: object, key: string) => {
  Label('Campaigns and tests', '活动与测试')(target, key);
  Widget('overlays')(target, key);
};

export const OVERLAYS_OF_RECORD = { description: 'What lay on the release for this player, from the bottom up.' };

export const OverlayIdField = (): PropertyDecorator => (target, key) => {
  const description = 'A campaign, an experiment, or the change set of an arm or a test.';
  Field(() => ID, { nullable: true, description })(target, key);
  Label('Campaign or test', '活动或测试')(target, key);
  Reference('ServedOverlay')(target, key);
};
