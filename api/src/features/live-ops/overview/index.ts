import { SECOND } from '../../../core/clock';
import type { AttentionCheck, Feature } from '../../../hooks/feature';
import { OverviewResolver } from './admin.resolver';
import { LevelFunnelResolver } from './level-funnel.resolver';
import { prunePlayerDays } from './roll-up/prune';
import { isCatchingUp, rollUp } from './roll-up/roll-up';

export { rollUp };

const figuresBehind: AttentionCheck = {
  kind: 'figuresBehind',
  permission: 'signedIn',
  async find({ db }) {
    if (!(await isCatchingUp(db.client))) return null;
    return {
      severity: 'INFO',
      text: ['The figures below are still being counted', '以下数据仍在统计中'],
      path: '/',
    };
  },
};

export const overview: Feature = {
  adminResolvers: [OverviewResolver],
  attention: [figuresBehind],
  playerData: {
    export: async (reader, accountId) => ({
      countedDays: await reader.rollUpPlayerDay.findMany({
        where: { accountId },
        omit: { accountId: true },
        orderBy: { day: 'asc' },
      }),
    }),
  },
  start(services) {
    services.housekeeping.add('roll-ups', (stopping) => rollUp(services, stopping), 2 * SECOND);
    services.housekeeping.add('counted days', () => prunePlayerDays(services));
  },
};

export const levelFunnel: Feature = { module: 'puzzle', adminResolvers: [LevelFunnelResolver] };
