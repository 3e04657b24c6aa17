import { SECOND } from '../../../core/clock';
import type { AttentionCheck, Feature } from '../../../hooks/feature';
import { OverviewResolver, RevenueResolver } from './admin.resolver';
import { TOTALS } from './roll-up/count-totals';
import { oldPlayerDays } from './roll-up/prune';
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
    totals: TOTALS,
    export: async (reader, accountId) => ({
      countedDays: await reader.rollUpPlayerDay.findMany({
        where: { accountId },
        omit: { accountId: true },
        orderBy: { day: 'asc' },
      }),
    }),
  },
  background: [{ name: 'roll-ups', every: 2 * SECOND, run: rollUp }, oldPlayerDays],
};

export const revenue: Feature = {
  label: ['Revenue on the overview', '概览中的收入'],
  adminResolvers: [RevenueResolver],
};
