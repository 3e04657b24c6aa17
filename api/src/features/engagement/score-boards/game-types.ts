import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { PageArgs, PageInfo } from '../../../graphql/connection';
import { Constraint, Label } from '../../../graphql/directives/decorators';
import { DateTime, SafeInt } from '../../../graphql/scalars';

@ObjectType()
class ScoreStanding {
  @Field(() => Int, {
    description: "Equal scores share a rank, as in 1, 2, 2, 4, except where the board's `ties` decides a reward.",
  })
  rank!: number;

  @Field(() => String, { nullable: true, description: "Of the player's selected character, or else their first." })
  name!: string | null;

  @Field(() => String, { description: 'Six characters that stay with the player, to show where there is no name.' })
  tag!: string;

  @Field(() => SafeInt)
  score!: number;

  @Field(() => Boolean)
  isMe!: boolean;
}

@ObjectType()
export class ScoreStandings {
  @Field(() => DateTime, { nullable: true, description: 'Null, like the end, for a board that is for good.' })
  startsAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  endsAt!: Date | null;

  @Field(() => [ScoreStanding])
  nodes!: ScoreStanding[];

  @Field(() => PageInfo)
  pageInfo!: PageInfo;

  @Field(() => Int)
  totalCount!: number;

  @Field(() => ScoreStanding, { nullable: true, description: 'Null while the player has no score in this period.' })
  mine!: ScoreStanding | null;
}

@ArgsType()
export class ScoreStandingsArgs extends PageArgs {
  @Field(() => ID)
  @Label('Score board', '积分榜')
  boardId!: string;

  @Field(() => Boolean, { nullable: true, description: 'Yesterday or last week.' })
  @Label('Previous period', '上一周期')
  previous?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'The page with the player in its middle, or else the top.' })
  @Label('Around me', '我附近的名次')
  aroundMe?: boolean | null;
}

@ObjectType()
export class PostedScore {
  @Field(() => SafeInt, { description: 'What the board now holds for the player: their best, latest or sum.' })
  score!: number;

  @Field(() => Boolean, { description: 'On a board that keeps the best, this is a new record.' })
  changed!: boolean;
}

@ArgsType()
export class PostScoreArgs {
  @Field(() => ID)
  @Label('Score board', '积分榜')
  boardId!: string;

  @Field(() => SafeInt)
  @Label('Score', '分数')
  @Constraint({ min: 0 })
  score!: number;
}
