import { Field, ID, ObjectType } from 'type-graphql';
import { DateTime, SafeInt } from '../../../graphql/scalars';
import { Reward } from '../../../features/economy/rewards';
import { Goal } from './goal';

@ObjectType()
export class GoalProgress {
  @Field(() => Goal)
  goal!: Goal;

  @Field(() => SafeInt, { description: 'Never above the target.' })
  progress!: number;

  @Field(() => Boolean)
  reached!: boolean;
}

@ObjectType()
export class QuestStatus {
  @Field(() => ID)
  questId!: string;

  @Field(() => [GoalProgress], { description: 'Empty once it is turned in.' })
  objectives!: GoalProgress[];

  @Field(() => Boolean, { description: 'It can be turned in now.' })
  ready!: boolean;

  @Field(() => DateTime, { nullable: true })
  turnedInAt!: Date | null;

  @Field(() => DateTime, {
    nullable: true,
    description: 'Of a repeating quest that is turned in: from when it can be accepted again.',
  })
  repeatsAt!: Date | null;
}

@ObjectType()
export class AchievementStatus {
  @Field(() => ID)
  achievementId!: string;

  @Field(() => GoalProgress, { nullable: true, description: 'Null while it is hidden and not reached.' })
  condition!: GoalProgress | null;

  @Field(() => String, { nullable: true, description: 'Null while it is hidden and not reached.' })
  description!: string | null;

  @Field(() => Boolean)
  reached!: boolean;

  @Field(() => DateTime, { nullable: true })
  claimedAt!: Date | null;
}

@ObjectType()
export class GoalClaim {
  @Field(() => Reward)
  reward!: Reward;

  @Field(() => SafeInt)
  experience!: number;

  @Field(() => Boolean, { description: 'The bag was full, so all of it waits in one mail.' })
  mailed!: boolean;
}
