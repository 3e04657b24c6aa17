import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg, ReasonArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Resource, Shows } from '../../../graphql/directives/decorators';
import { Holder } from '../../players/characters';
import {
  EntryListArgs,
  PeriodListArgs,
  PostPlayerScoreArgs,
  ScoreBoardEntry,
  ScoreBoardEntryConnection,
  ScoreBoardPeriod,
  ScoreBoardPeriodConnection,
} from './admin-types';
import { PostedScore } from './game-types';
import { planScore, postScore } from './post-score';
import { listEntries, listPeriods, removeScore, viewEntries, viewPeriods } from './support';

@Resolver()
export class ScoreBoardResolver {
  @Query(() => ScoreBoardPeriodConnection, { description: 'Those that have had a score, newest first.' })
  @Requires('content.read')
  @Label('Score board periods', '积分榜周期')
  @Resource({
    icon: 'trophy',
    title: 'title',
    columns: ['title', 'state', 'endsAt', 'playerCount', 'paidCount'],
    detail: 'scoreBoardPeriod',
  })
  scoreBoardPeriods(@Args(() => PeriodListArgs) args: PeriodListArgs, @Ctx() { services }: Context) {
    return listPeriods(services, args);
  }

  @Query(() => ScoreBoardPeriod, { nullable: true })
  @Requires('content.read')
  async scoreBoardPeriod(@IdArg() id: string, @Ctx() { services }: Context) {
    return (await viewPeriods(services, [id]))[0];
  }

  @Query(() => ScoreBoardEntryConnection, {
    description:
      "With `accountId`, that player's scores, newest first. Otherwise the standings of `periodId`, of the board's current period, or of the period that began last.",
  })
  @Requires('players.read')
  @Label('Scores', '成绩')
  @Resource({
    icon: 'trophy',
    title: 'shownAs',
    columns: ['rank', 'accountId', 'shownAs', 'score', 'state', 'postedAt'],
    detail: 'scoreBoardEntry',
  })
  scoreBoardEntries(@Args(() => EntryListArgs) args: EntryListArgs, @Ctx() { services }: Context) {
    return listEntries(services, args);
  }

  @Query(() => ScoreBoardEntry, { nullable: true })
  @Requires('players.read')
  async scoreBoardEntry(@IdArg() id: string, @Ctx() { services: { db, content, clock } }: Context) {
    return (await viewEntries(db.client, content.live, [id], clock.now()))[0];
  }

  @Mutation(() => PostedScore, { description: "For the studio's game server." })
  @Requires('scores.post')
  @Label('Posted a score', '提交成绩')
  postPlayerScore(
    @Args(() => PostPlayerScoreArgs) { accountId, boardId, score }: PostPlayerScoreArgs,
    @Ctx() { run, release }: MutationContext,
  ) {
    return run(
      async (command) => postScore(await Holder.target(command, accountId), boardId, score),
      planScore(release, accountId, boardId),
    );
  }

  @Mutation(() => ScoreBoardEntry, { description: 'Gives the score as it was.' })
  @Requires('characters.write')
  @Label('Remove score', '移除成绩')
  @Help(
    'Removes the score of {score}, and those below move up. The player can score again while the period runs. A reward that has been mailed stays.',
    '移除 {score} 分的成绩，其后的玩家名次上升。周期结束前玩家仍可再次得分。已寄出的奖励不会收回。',
  )
  @Action({ on: 'ScoreBoardEntry', target: 'id', danger: true, icon: 'trash-2' })
  @Shows({ fields: ['paidRank'] })
  removeScore(@IdArg() id: string, @ReasonArg() _reason: string, @Ctx() { run }: MutationContext) {
    return run((command) => removeScore(command, id));
  }
}
