import { Args, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import { readerOver } from '../../../core/database';
import type { Context, MutationContext } from '../../../graphql/context';
import { Player } from '../../../graphql/directives/decorators';
import { LockedPlayer } from '../../economy/player';
import { withWallets } from '../../economy/wallet';
import { claimCalendarReward } from './claim-reward';
import { lastClaimOf, listStandings } from './standing';
import { CalendarClaim, CalendarStanding, ClaimArgs } from './types';

@Resolver()
export class RewardCalendarResolver {
  @Query(() => [CalendarStanding], { description: "One for each reward calendar that is open, by the server's clock." })
  @Player()
  calendarStandings(@Ctx() { services, release, actor }: Context) {
    return listStandings(readerOver(services.db.client), release, actor.id, services.clock.now());
  }

  @Mutation(() => CalendarClaim, { description: "Pays today's reward. A second claim on one day is a CONFLICT." })
  @Player()
  claimCalendarReward(
    @Args(() => ClaimArgs) { calendarId, characterId }: ClaimArgs,
    @Ctx() { run, actor }: MutationContext,
  ) {
    return run(
      async (command) => claimCalendarReward(await LockedPlayer.own(command, characterId), calendarId),
      withWallets(actor.id, characterId, lastClaimOf(actor.id, calendarId)),
    );
  }
}
