import { SECOND } from '../../../core/clock';
import { Prisma } from '../../../core/database';
import type { Feature } from '../../../hooks/feature';
import { RepairResolver } from './admin.resolver';
import { RepairPreviewResolver } from './preview.resolver';
import { repairJobs } from './repair-jobs';
import { oldResults, runRepairs } from './run-repairs';

export const repair: Feature = {
  playerLinks: {
    recordsOf: (ids) => Prisma.sql`SELECT "repairId" FROM "RepairResult" WHERE "accountId" = ANY(${ids}::text[])`,
  },
  adminResolvers: [RepairResolver, RepairPreviewResolver],
  background: [
    {
      name: 'repairs',
      every: SECOND,
      run: runRepairs,
      jobs: repairJobs,
      outgoing: {
        label: ['Repairs', '事故修复'],
        path: '/repairs',
        countWaiting: (reader) => reader.repair.count({ where: { state: 'RUNNING' } }),
      },
    },
    oldResults,
  ],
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
          data: { reason: mentions.remove(reason), title: mentions.removeEvident(title) },
        });
      }
    },
  },
};
