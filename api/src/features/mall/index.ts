import type { Feature } from '../feature';
import { PurchaseResolver } from './admin.resolver';
import { MallResolver } from './game.resolver';
import { MallPrice } from './mall-price';

export const mall: Feature = {
  collections: [MallPrice],
  adminResolvers: [PurchaseResolver],
  gameResolvers: [MallResolver],
  playerData: {
    export: async (reader, accountId) => ({
      purchases: await reader.purchase.findMany({
        where: { accountId },
        omit: { sequence: true },
        orderBy: { sequence: 'asc' },
      }),
    }),
  },
};
