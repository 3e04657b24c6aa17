import type { Feature } from '../../../hooks/feature';

export { PlayerRecords } from './player-records';

export const records: Feature = {
  playerData: {
    export: async (reader, accountId) => ({
      records: await reader.playerRecord.findMany({
        // The record without an id only notes where revisions go on.
        where: { accountId, id: { not: '' } },
        select: { kind: true, data: true, updatedAt: true },
        orderBy: [{ kind: 'asc' }, { id: 'asc' }],
      }),
    }),
    erase: ({ tx }, accountId) => tx.playerRecord.deleteMany({ where: { accountId } }),
  },
};
