import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { Collection, Default, type Content } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { say } from '../../../core/messages';
import { Constraint, declareEnum, Help, Label, Widget } from '../../../graphql/directives/decorators';
import { SEGMENT_LIMITS, SegmentMatch, SegmentOperator, type Criteria } from './criteria';
import { conditionProblems, type Vocabulary } from './judging/read-condition';

declareEnum('SegmentMatch', SegmentMatch, {
  ALL: ['All of the conditions', '满足全部条件'],
  ANY: ['Any of the conditions', '满足任一条件'],
});

declareEnum('SegmentOperator', SegmentOperator, {
  IS: ['is', '是'],
  IS_NOT: ['is not', '不是'],
  IS_ONE_OF: ['is one of', '属于'],
  IS_NONE_OF: ['is none of', '不属于'],
  AT_LEAST: ['is at least', '至少为'],
  AT_MOST: ['is at most', '至多为'],
  MORE_THAN: ['is above', '高于'],
  LESS_THAN: ['is below', '低于'],
});

@ObjectType()
@InputType('EstimatedConditionInput')
export class SegmentCondition {
  @Field(() => String, { description: 'The id of one of `segmentTraits`.' })
  @Label('Trait', '特征')
  @Widget('segmentTrait')
  @Constraint({ maxLength: 200 })
  trait!: string;

  @Field(() => String, { nullable: true, description: "What the trait is about, such as a currency's id." })
  @Label('Of', '对象')
  @Constraint({ maxLength: 200 })
  of!: string | null;

  @Field(() => SegmentOperator)
  @Label('Comparison', '比较方式')
  operator!: SegmentOperator;

  @Field(() => String, { description: 'For IS_ONE_OF and IS_NONE_OF, values with commas between them.' })
  @Label('Value', '值')
  @Constraint({ maxLength: SEGMENT_LIMITS.valueLength })
  value!: string;
}

@Collection({
  plural: 'segments',
  label: ['Segment', '玩家分群'],
  pluralLabel: ['Segments', '玩家分群'],
  title: 'name',
  serverOnly: true,
  group: 'players',
  icon: 'funnel',
})
@Help(
  'Groups of players for campaigns, experiments and mail. Players move in and out by themselves.',
  '用于活动、实验和邮件的玩家群体，成员会自动更新。',
)
export class Segment {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  @Label('Name', '名称')
  @Constraint({ maxLength: 200 })
  name!: string;

  @Field(() => SegmentMatch)
  @Label('Players must meet', '匹配方式')
  @Default(SegmentMatch.ALL)
  match!: SegmentMatch;

  @Field(() => [SegmentCondition])
  @Label('Conditions', '条件')
  @Widget('segmentConditions')
  @Constraint({ minItems: 1, maxItems: SEGMENT_LIMITS.conditions })
  conditions!: SegmentCondition[];

  static checkEdit({ id, conditions }: Segment, game: Vocabulary): FieldProblem[] {
    const { segments: max } = SEGMENT_LIMITS;
    const others = game.content.all(Segment).length - (game.content.find(Segment, id) ? 1 : 0);
    if (others >= max) return [{ path: 'name', message: say('tooManySegments', { max }) }];
    return conditionProblems(game, conditions);
  }
}

/** Undefined when there is no such segment, as when the feature is off. */
export function criteriaOf(content: Content, segmentId: string): Criteria | undefined {
  const segment = content.model.has(Segment) ? content.find(Segment, segmentId) : undefined;
  return segment && { match: segment.match, conditions: segment.conditions };
}
