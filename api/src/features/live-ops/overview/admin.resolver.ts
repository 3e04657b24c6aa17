import { Args, Ctx, Int, Query, Resolver } from 'type-graphql';
import type { Context } from '../../../graphql/context';
import { Requires } from '../../../graphql/directives/decorators';
import { whereOnline } from '../../players/accounts';
import { BestSeller, readBestSellers } from './best-sellers';
import { CurrencyFlow, readCurrencyFlows } from './currency-flows';
import { PlayerFigures, readPlayerFigures } from './player-figures';
import { DayRange, RangeArgs, rangeOf } from './range';
import { readReleaseMarks, ReleaseMark } from './release-marks';
import { readRevenue, RevenueFigures } from './revenue';

function Range() {
  return Args(() => RangeArgs);
}

@Resolver()
export class OverviewResolver {
  @Query(() => DayRange)
  @Requires('signedIn')
  dayRange(@Range() args: RangeArgs, @Ctx() { services }: Context) {
    return rangeOf(services, args);
  }

  @Query(() => Int)
  @Requires('statistics.read')
  playersOnline(@Ctx() { services }: Context) {
    return services.db.client.presence.count({ where: whereOnline(services.clock.now()) });
  }

  @Query(() => [PlayerFigures])
  @Requires('statistics.read')
  async playerFigures(@Range() args: RangeArgs, @Ctx() { services }: Context) {
    return readPlayerFigures(services.db.client, await rangeOf(services, args));
  }

  @Query(() => [CurrencyFlow])
  @Requires('statistics.read')
  async currencyFlows(@Range() args: RangeArgs, @Ctx() { services, ...scope }: Context) {
    return readCurrencyFlows(services.db.client, scope, await rangeOf(services, args));
  }

  @Query(() => [BestSeller], { description: 'The ten offers of which most were sold.' })
  @Requires('statistics.read')
  async bestSellers(@Range() args: RangeArgs, @Ctx() { services, release }: Context) {
    return readBestSellers(services.db.client, release, await rangeOf(services, args));
  }

  @Query(() => [ReleaseMark])
  @Requires('content.read')
  async releaseMarks(@Range() args: RangeArgs, @Ctx() { services }: Context) {
    return readReleaseMarks(services.db.client, await rangeOf(services, args));
  }
}

@Resolver()
export class RevenueResolver {
  @Query(() => RevenueFigures)
  @Requires('statistics.read')
  async revenueFigures(@Range() args: RangeArgs, @Ctx() { services }: Context) {
    return readRevenue(services.db.client, await rangeOf(services, args));
  }
}
