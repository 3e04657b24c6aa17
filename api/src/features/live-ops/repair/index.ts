import { SECOND } from '../../../core/clock';
import { unlessHeld } from '../../../core/hold';
import type { Feature } from '../../../hooks/feature';
import { RepairResolver } from './admin.resolver';
import { RepairPreviewResolver } from './preview.resolver';
import { repairJobs } from './repair-jobs';
import { pruneResults, runRepairs } from './run-repairs';

export const repair: Feature = {
  adminResolvers: [RepairResolver, RepairPreviewResolver],
  outgoing: {
    label: ['Repairs', '事故修复'],
    countWaiting: (reader) => reader.repair.count({ where: { state: 'RUNNING' } }),
  },
  jobs: [repairJobs],
  playerData: {
    export: async (reader, accountId) => ({
      repairs: await reader.repairResult.findMany({ where: { accountId }, omit: { accountId: true } }),
    }),
    /** Results stay, since they hold only ids and amounts. A title may be that of a mail. */
    async erase({ tx }, _accountId, mentions) {
      const where = { OR: [mentions.in('reason'), mentions.in('title')] };
      for (const { id, reason, title } of await tx.repair.findMany({ where })) {
        await tx.repair.update({
          where: { id },
          data: { reason: mentions.remove(reason), title: mentions.remove(title) },
        });
      }
    },
  },
  start(services) {
    services.housekeeping.add(
      'repairs',
      unlessHeld(services, (stopping) => runRepairs(services, stopping)),
      SECOND,
    );
    services.housekeeping.add('old repair results', () => pruneResults(services));
  },
};
