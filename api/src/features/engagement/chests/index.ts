import type { Feature } from '../../../hooks/feature';
import { ChestAdminResolver } from './admin.resolver';
import { Chest } from './chest';
import { ChestResolver } from './game.resolver';
import { chestsCostTheirWorth } from './worth-check';

export { giveChest } from './open-chest';
export { MOST_OPENINGS } from './types';

/** Openings hold ids and amounts alone, so they outlive an erasure, as purchases do. */
export const chests: Feature = {
  label: ['Chests', '宝箱'],
  collections: [Chest],
  publishChecks: [chestsCostTheirWorth],
  gameResolvers: [ChestResolver],
  adminResolvers: [ChestAdminResolver],
  playerData: {
    export: async (reader, accountId) => ({
      chestOpenings: await reader.chestOpening.findMany({
        where: { accountId },
        omit: { sequence: true, accountId: true },
        orderBy: { sequence: 'asc' },
      }),
    }),
  },
};
