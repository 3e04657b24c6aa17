import { SECOND } from '../../../core/clock';
import type { Feature } from '../../../hooks/feature';
import { RankingResolver } from './admin.resolver';
import { LeaderboardResolver } from './game.resolver';
import { refresherOf } from './refresher';
import { LeaderboardSettings } from './settings';

export const leaderboards: Feature = {
  module: 'rpg',
  collections: [LeaderboardSettings],
  adminResolvers: [RankingResolver],
  gameResolvers: [LeaderboardResolver],
  start(services) {
    services.housekeeping.add('leaderboards', (stopping) => refresherOf(services).finish(stopping), SECOND);
  },
};
