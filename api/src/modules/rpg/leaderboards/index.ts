import { SECOND } from '../../../core/clock';
import type { Feature } from '../../../hooks/feature';
import { RankingResolver } from './admin.resolver';
import { LeaderboardResolver } from './game.resolver';
import { refresherOf } from './refresher';
import { LeaderboardSettings } from './settings';

export const leaderboards: Feature = {
  collections: [LeaderboardSettings],
  adminResolvers: [RankingResolver],
  gameResolvers: [LeaderboardResolver],
  background: [
    { name: 'leaderboards', every: SECOND, run: (services, stopping) => refresherOf(services).finish(stopping) },
  ],
};
