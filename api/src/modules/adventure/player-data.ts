import type { PlayerData } from '../../hooks/feature';

export const adventureData: PlayerData = {
  export: async (reader, accountId) => ({
    adventure: await reader.adventurer.findUnique({ where: { accountId }, omit: { accountId: true } }),
    battles: await reader.battle.findMany({
      where: { accountId },
      omit: { accountId: true, sequence: true },
      orderBy: { sequence: 'asc' },
    }),
  }),
};
