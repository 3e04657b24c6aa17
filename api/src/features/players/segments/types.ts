import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import type { Message } from '../../../core/messages';
import { Constraint, declareEnum, Label } from '../../../graphql/directives/decorators';
import { SpokenField } from '../../../graphql/spoken-field';
import type { TraitKind } from '../../../hooks/trait';
import { SEGMENT_LIMITS, SegmentMatch, SegmentOperator } from './criteria';
import { SegmentCondition } from './segment';

const Kind = { TEXT: 'TEXT', NUMBER: 'NUMBER', BOOLEAN: 'BOOLEAN', VERSION: 'VERSION', LANGUAGE: 'LANGUAGE' } as const;

declareEnum('SegmentTraitKind', Kind, {
  TEXT: ['Text', '文本'],
  NUMBER: ['Number', '数字'],
  BOOLEAN: ['Yes or no', '是或否'],
  VERSION: ['Version', '版本号'],
  LANGUAGE: ['Language', '语言'],
});

@ObjectType({ description: "What a condition's `of` names." })
export class SegmentTraitSubject {
  @SpokenField(() => String)
  label!: Message;

  @Field(() => String, { nullable: true, description: 'The type whose id it is.' })
  reference?: string;

  @Field(() => Boolean)
  isOptional!: boolean;
}

@ObjectType({ description: 'Something about a player that a condition can ask.' })
export class SegmentTrait {
  @Field(() => ID)
  id!: string;

  @SpokenField(() => String)
  label!: Message;

  @SpokenField(() => String, { nullable: true })
  help?: Message;

  @Field(() => Kind)
  kind!: TraitKind;

  @Field(() => [SegmentOperator])
  operators!: SegmentOperator[];

  @Field(() => SegmentTraitSubject, { nullable: true })
  of?: SegmentTraitSubject;

  @Field(() => Boolean, { description: 'A game client can make it whatever it likes.' })
  isClaimed!: boolean;

  @Field(() => Boolean, { description: 'A player has any number of values, and one that fits is enough.' })
  isList!: boolean;

  @Field(() => [String], { nullable: true, description: 'The only values that it has.' })
  choices?: string[];

  @Field(() => [String])
  suggestions!: string[];

  @Field(() => String, { nullable: true, description: 'The type whose ids are its values.' })
  reference?: string;
}

@ObjectType()
export class SegmentSize {
  @Field(() => Int)
  players!: number;

  @Field(() => Int, { description: 'All players that have not been erased.' })
  total!: number;

  @Field(() => Boolean, { description: 'Otherwise `players` and `total` are worked out from a sample.' })
  isExact!: boolean;

  @Field(() => Int, { description: 'How many players were looked at.' })
  sampled!: number;
}

@ObjectType()
export class SegmentProblem {
  @Field(() => String, { description: 'Such as conditions.0.value.' })
  path!: string;

  @SpokenField(() => String)
  message!: Message;
}

@ObjectType()
export class SegmentEstimate extends SegmentSize {
  @Field(() => [ID], {
    nullable: true,
    description: 'A few members. Null unless the caller may see players, and all that the conditions ask about.',
  })
  memberIds!: string[] | null;

  @Field(() => [SegmentProblem], { description: 'No player meets a condition that has one.' })
  problems!: SegmentProblem[];
}

@ObjectType()
export class PlayerSegment {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  name!: string;
}

@ArgsType()
export class EstimateArgs {
  @Field(() => SegmentMatch)
  @Label('Players must meet', '匹配方式')
  match!: SegmentMatch;

  @Field(() => [SegmentCondition])
  @Label('Conditions', '条件')
  @Constraint({ minItems: 1, maxItems: SEGMENT_LIMITS.conditions })
  conditions!: SegmentCondition[];
}

@ArgsType()
export class SizeArgs {
  @Field(() => ID, { nullable: true, description: 'Without one, everyone.' })
  @Label('Segment', '玩家分群')
  segmentId?: string | null;

  @Field(() => ID, { nullable: true })
  @Label('Except', '排除')
  exceptSegmentId?: string | null;
}
