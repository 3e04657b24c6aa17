import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { readerOver } from '../../../core/database';
import { IdArg } from '../../../graphql/arguments';
import { connectionOf, PageArgs } from '../../../graphql/connection';
import type { Context } from '../../../graphql/context';
import { Label, Panel, Requires, Resource } from '../../../graphql/directives/decorators';
import { pageInMemory } from '../../../graphql/page-in-memory';
import { listStandings } from './standing';
import { CalendarStanding } from './types';

const StandingConnection = connectionOf(CalendarStanding, 'RewardCalendarStanding');

@Resolver()
export class CalendarStandingResolver {
  @Query(() => StandingConnection, { description: "A player's place on each reward calendar that is open." })
  @Requires('economy.read')
  @Label('Reward calendars', '签到日历')
  @Resource({ title: 'calendarId', columns: ['calendarId', 'claimedDays', 'lastClaimedAt', 'canClaim'] })
  @Panel({ on: 'Account', by: 'accountId', tab: ['Rewards', '活动奖励'] })
  async calendarStandings(
    @IdArg('accountId') id: string,
    @Args(() => PageArgs) page: PageArgs,
    @Ctx() { services }: Context,
  ) {
    const { db, audiences, clock } = services;
    const read = readerOver(db.client);
    const standings = await listStandings(read, await audiences.servedTo({ read }, id), id, clock.now());
    return pageInMemory(standings, page, ({ calendarId }) => [calendarId]);
  }
}
