import { Field, ID, Int, ObjectType } from 'type-graphql';
import { SafeInt } from '../../graphql/scalars';

@ObjectType()
export class HintResult {
  @Field(() => String)
  text!: string;

  @Field(() => SafeInt, { description: 'The balance afterwards.' })
  lives!: number;
}

@ObjectType()
export class AnswerResult {
  @Field(() => Boolean)
  correct!: boolean;

  @Field(() => SafeInt, { description: 'The lives that this answer earned.' })
  reward!: number;

  @Field(() => SafeInt, { description: 'The balance afterwards.' })
  lives!: number;
}

@ObjectType()
export class UnlockedHint {
  @Field(() => ID)
  levelId!: string;

  @Field(() => Int)
  hint!: number;

  @Field(() => String, { nullable: true, description: 'Null while the level is not published.' })
  text!: string | null;
}

@ObjectType()
export class Puzzle {
  @Field(() => ID, { nullable: true, description: 'One past the furthest completed level. Null when there is none.' })
  currentLevelId!: string | null;

  @Field(() => [ID], { description: 'In the order of play, followed by any that are no longer published.' })
  completedLevelIds!: string[];

  @Field(() => [UnlockedHint], { description: 'Second and third hints. The first is always open.' })
  unlockedHints!: UnlockedHint[];
}
