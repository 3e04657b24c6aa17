import { ArgsType, Field, ID, Int, ObjectType } from 'type-graphql';
import type { Message } from '../../../core/messages';
import { connectionOf, PageArgs } from '../../../graphql/connection';
import { declareEnum, Label, Reference, Widget } from '../../../graphql/directives/decorators';
import { DateTime, SafeInt } from '../../../graphql/scalars';
import { SpokenField } from '../../../graphql/spoken-field';
import { PostScoreArgs } from './game-types';

export const ScorePeriodState = {
  RUNNING: 'RUNNING',
  SET_ASIDE: 'SET_ASIDE',
  PAYING: 'PAYING',
  FINISHED: 'FINISHED',
  CALLED_OFF: 'CALLED_OFF',
} as const;
export type ScorePeriodState = keyof typeof ScorePeriodState;
declareEnum('ScorePeriodState', ScorePeriodState, {
  RUNNING: ['Running', '进行中'],
  SET_ASIDE: ['Set aside', '已搁置'],
  PAYING: ['To be paid', '待发奖'],
  FINISHED: ['Finished', '已结束'],
  CALLED_OFF: ['Called off', '已取消'],
});

export const ScoreEntryState = { RANKED: 'RANKED', PAID: 'PAID', BANNED: 'BANNED', FORFEITED: 'FORFEITED' } as const;
export type ScoreEntryState = keyof typeof ScoreEntryState;
declareEnum('ScoreEntryState', ScoreEntryState, {
  RANKED: ['Ranked', '在榜'],
  PAID: ['Reward mailed', '奖励已寄出'],
  BANNED: ['Hidden by a ban', '因封禁隐藏'],
  FORFEITED: ['Not paid: was banned', '因封禁未发奖'],
});

@ObjectType()
@Label('Score board period', '积分榜周期')
export class ScoreBoardPeriod {
  @Field(() => ID)
  @Widget('code')
  id!: string;

  @SpokenField(() => String)
  @Label('Period', '周期')
  title!: Message;

  @Field(() => ID)
  @Label('Score board', '积分榜')
  @Reference('ScoreBoard')
  boardId!: string;

  @Field(() => ScorePeriodState)
  @Label('State', '状态')
  state!: ScorePeriodState;

  @Field(() => DateTime)
  @Label('Starts', '开始时间')
  startsAt!: Date;

  @Field(() => DateTime, { nullable: true })
  @Label('Ends', '结束时间')
  endsAt!: Date | null;

  @Field(() => Int)
  @Label('Players', '上榜人数')
  playerCount!: number;

  @Field(() => Int)
  @Label('Players paid', '获奖人数')
  paidCount!: number;
}

@ObjectType()
@Label('Score', '成绩')
export class ScoreBoardEntry {
  @Field(() => ID)
  @Widget('code')
  id!: string;

  @Field(() => ID)
  @Label('Board and period', '积分榜与周期')
  @Reference('ScoreBoardPeriod')
  periodId!: string;

  @Field(() => ID)
  @Label('Player', '玩家')
  @Reference('Account')
  accountId!: string;

  @Field(() => String, { description: "What other players see: the character's name, or else the tag." })
  @Label('Shown as', '显示名称')
  shownAs!: string;

  @Field(() => Int, { nullable: true, description: 'Null while it is hidden.' })
  @Label('Rank', '名次')
  rank!: number | null;

  @Field(() => SafeInt)
  @Label('Score', '分数')
  score!: number;

  @Field(() => ScoreEntryState)
  @Label('State', '状态')
  state!: ScoreEntryState;

  @Field(() => Int, { nullable: true, description: 'A later ban or removal moves `rank`, but not this.' })
  @Label('Paid for rank', '获奖名次')
  paidRank!: number | null;

  @Field(() => DateTime)
  @Label('Reached', '达成时间')
  postedAt!: Date;
}

export const ScoreBoardPeriodConnection = connectionOf(ScoreBoardPeriod, 'ScoreBoardPeriod');
export const ScoreBoardEntryConnection = connectionOf(ScoreBoardEntry, 'ScoreBoardEntry');

@ArgsType()
export class PeriodListArgs extends PageArgs {
  @Field(() => ID, { nullable: true })
  @Label('Score board', '积分榜')
  @Reference('ScoreBoard')
  boardId?: string | null;
}

@ArgsType()
export class EntryListArgs extends PeriodListArgs {
  @Field(() => ID, { nullable: true })
  @Label('Period', '周期')
  @Reference('ScoreBoardPeriod')
  periodId?: string | null;

  @Field(() => ID, { nullable: true })
  accountId?: string | null;
}

@ArgsType()
export class PostPlayerScoreArgs extends PostScoreArgs {
  @Field(() => ID)
  accountId!: string;
}
