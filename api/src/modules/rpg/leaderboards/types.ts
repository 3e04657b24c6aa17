import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import { connectionOf, PageArgs, PageInfo } from '../../../graphql/connection';
import { declareEnum, Label } from '../../../graphql/directives/decorators';
import { DateTime, SafeInt } from '../../../graphql/scalars';
import { Ref } from '../rules';

export const Board = { LEVEL: 'LEVEL', COMBAT_POWER: 'COMBAT_POWER', KILLS: 'KILLS' } as const;
export type Board = keyof typeof Board;
declareEnum('Board', Board, {
  LEVEL: ['Level', '等级'],
  COMBAT_POWER: ['Combat power', '战力'],
  KILLS: ['Kills', '击杀数'],
});

@ObjectType()
@Label('Leaderboard entry', '排行榜条目')
export class LeaderboardEntry {
  @Field(() => Int, { description: 'Equal scores share a rank: 1, 2, 2, 4.' })
  @Label('Rank', '名次')
  rank!: number;

  @Ref('Character', ['Character', '角色'])
  characterId!: string;

  @Field(() => String)
  @Label('Name', '名称')
  name!: string;

  @Ref('CharacterClass', ['Class', '职业'], { optional: true })
  classId!: string | null;

  @Field(() => SafeInt)
  @Label('Score', '数值')
  score!: number;
}

@ObjectType()
export class Leaderboard {
  @Field(() => [LeaderboardEntry])
  nodes!: LeaderboardEntry[];

  @Field(() => PageInfo)
  pageInfo!: PageInfo;

  @Field(() => Int)
  totalCount!: number;

  @Field(() => LeaderboardEntry, { nullable: true, description: 'Null for a character that is newer than the board.' })
  mine!: LeaderboardEntry | null;

  @Field(() => DateTime, { nullable: true, description: 'Every change before this is in it.' })
  refreshedAt!: Date | null;

  @Field(() => Boolean, { description: 'A long refresh is under way, and some scores are older than they should be.' })
  catchingUp!: boolean;
}

@ArgsType()
export class LeaderboardArgs extends PageArgs {
  @Field(() => Board)
  board!: Board;

  @Field(() => ID, { nullable: true, description: "Which of the player's own is `mine`. Default: the selected one." })
  characterId?: string | null;
}

@ObjectType()
@Label('Leaderboard entry', '排行榜条目')
class RankedCharacter extends LeaderboardEntry {
  @Field(() => ID)
  id!: string;

  @Field(() => Board)
  @Label('Ranked by', '榜单')
  board!: Board;
}

export const RankedCharacterConnection = connectionOf(RankedCharacter, 'RankedCharacter');

@ArgsType()
export class RankingArgs extends PageArgs {
  @Field(() => Board, { nullable: true, defaultValue: Board.COMBAT_POWER })
  board?: Board | null;
}
