import type { Feature } from '../../../hooks/feature';
import { BagResolver } from './admin.resolver';
import { OwnBagResolver } from './game.resolver';
import { itemsInBags, itemsOfCampaigns } from './held-check';
import { Item } from './item';

export { Bag } from './bag';
export { bagOf, changeBag, readBag, type Cell } from './stored-bag';
export { BagCellView, StackArgs } from './types';
export { Item };

export const bag: Feature = {
  collections: [Item],
  publishChecks: [itemsInBags, itemsOfCampaigns],
  adminResolvers: [BagResolver],
  gameResolvers: [OwnBagResolver],
  playerData: {
    export: async (reader, accountId) => ({
      bags: await reader.bagCell.findMany({ where: { character: { accountId } } }),
    }),
  },
};
