import { Arg, Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Campaign } from '../../../core/database';
import { IdArg, IntArg, ReasonArg, stack } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Constraint, Help, Label, Requires, Resource, Shows } from '../../../graphql/directives/decorators';
import {
  addArm,
  CampaignArgs,
  CampaignListArgs,
  listCampaigns,
  SHOWN_OF_CAMPAIGN,
  takesArms,
} from '../../publishing/campaigns';
import { AcceptWarningsArg } from '../../publishing/releases';
import { resultOf } from './results/result';
import { shipArm } from './ship-arm';
import { startExperiment } from './start-experiment';
import { ARM_NAME, ExperimentConnection, ExperimentInput, ExperimentMetricChoice, ExperimentView } from './types';

const NameArg = () =>
  stack(
    Arg('name', () => String, { nullable: true }),
    Label('Name of this arm', '实验组名称'),
    Constraint(ARM_NAME),
  );

function ArmArg() {
  return stack(IntArg('arm'), Label('Arm', '实验组'));
}

@Resolver(() => ExperimentView)
export class ExperimentResolver {
  @Query(() => ExperimentConnection, { description: 'Newest first.' })
  @Requires('content.read')
  @Label('Experiments', '实验')
  @Help(
    'Changes that are tried on some players, and measured against the rest. Edit the draft, then start one from the review.',
    '让部分玩家试用更改，并与其余玩家对比效果。请先编辑草稿，再从“审阅更改”页面发起。',
  )
  @Resource({
    icon: 'flask-conical',
    title: 'name',
    columns: ['name', 'state', 'metric', 'segmentId', 'percent', 'startsAt'],
    detail: 'experiment',
  })
  experiments(@Args(() => CampaignListArgs) args: CampaignListArgs, @Ctx() { services }: Context) {
    return listCampaigns(services.db.client, args, { areExperiments: true });
  }

  @Query(() => ExperimentView, { nullable: true })
  @Requires('content.read')
  experiment(@IdArg() id: string, @Ctx() { services }: Context) {
    return services.db.client.campaign.findUnique({ where: { id, metric: { not: null } } });
  }

  @Query(() => [ExperimentMetricChoice])
  @Requires('content.read')
  experimentMetrics(@Ctx() { catalog }: Context) {
    return Object.entries(catalog.metrics).flatMap(([metric, spec]) =>
      spec?.isOffered ? { metric, needsCurrency: !!spec.needsCurrency } : [],
    );
  }

  @FieldResolver()
  isShare(@Root() { metric }: Campaign, @Ctx() { catalog }: Context) {
    return catalog.metrics[metric ?? '']?.unit === 'SHARE';
  }

  @FieldResolver()
  takesArms(@Root() experiment: Campaign, @Ctx() { services }: Context) {
    return takesArms(services.db.client, experiment, services.clock.now());
  }

  @FieldResolver()
  async arms(@Root() experiment: Campaign, @Ctx() context: Context) {
    return (await resultOf(context, experiment)).arms;
  }

  @FieldResolver()
  async players(@Root() experiment: Campaign, @Ctx() context: Context) {
    return (await resultOf(context, experiment)).players;
  }

  @FieldResolver()
  async sampleRatioP(@Root() experiment: Campaign, @Ctx() context: Context) {
    return (await resultOf(context, experiment)).sampleRatioP;
  }

  @FieldResolver()
  async isUneven(@Root() experiment: Campaign, @Ctx() context: Context) {
    return (await resultOf(context, experiment)).isUneven;
  }

  @FieldResolver()
  async countedUntil(@Root() experiment: Campaign, @Ctx() context: Context) {
    return (await resultOf(context, experiment)).countedUntil;
  }

  @Mutation(() => ExperimentView, { description: 'Where the team policy wants approval, it waits for that.' })
  @Requires('content.publish')
  @Label('Start an experiment', '发起实验')
  @Help(
    'The changes are frozen and leave the draft. Half of these players get them, and half keep the live release.',
    '这些更改将被冻结并移出草稿。所选玩家中一半收到更改，另一半保持线上版本。',
  )
  startExperiment(
    @Arg('input', () => ExperimentInput) input: ExperimentInput,
    @Args(() => CampaignArgs) selection: CampaignArgs,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => startExperiment(command, input, selection));
  }

  @Mutation(() => ExperimentView, { description: 'Only while it `takesArms`.' })
  @Requires('content.publish')
  @Label('Add an arm', '添加实验组')
  @Help(
    'The changes are frozen and leave the draft. The players are split evenly among the control and all arms.',
    '这些更改将被冻结并移出草稿。玩家将平均分配到对照组和各实验组。',
  )
  addExperimentArm(
    @IdArg() id: string,
    @NameArg() name: string | null,
    @Args(() => CampaignArgs) selection: CampaignArgs,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => addArm(command, id, selection, name));
  }

  @Mutation(() => ExperimentView, {
    description: 'It may have ended already. Where the team policy wants approval, the answer has a `request`.',
  })
  @Requires('content.publish')
  @Label('Ship this arm', '发布此实验组')
  @Help(
    'Its changes become a release for every player, also outside the audience, and the experiment is over.',
    '其更改将成为面向所有玩家（包括目标范围之外的玩家）的正式版本，实验随之结束。',
  )
  @Shows({ query: 'experiment', fields: SHOWN_OF_CAMPAIGN })
  shipExperimentArm(
    @IdArg() id: string,
    @ArmArg() arm: number,
    @ReasonArg() reason: string,
    @AcceptWarningsArg() acceptWarnings: boolean | null,
    @Ctx() { run }: MutationContext,
  ) {
    return run((command) => shipArm(command, id, arm, { reason, acceptWarnings }));
  }
}
