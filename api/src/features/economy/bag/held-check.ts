import { keptAfterCampaign, stillHeld } from '../../../content';
import { Prisma } from '../../../core/database';
import { Item } from './item';

export const itemsInBags = stillHeld(Item, {
  text: ['is in the bags of {players}', '仍在{players}的背包中'],
  indexed: true,
  holders: (ids) => Prisma.sql`
    SELECT b."itemId" AS "rowId", c."accountId" FROM "BagCell" b JOIN "Character" c ON c.id = b."characterId"
    WHERE b."itemId" = ANY(${ids}) AND c."deletedAt" IS NULL`,
});

export const itemsOfCampaigns = keptAfterCampaign(Item, [
  'players keep it in their bags but cannot use it',
  '玩家背包中的该物品将无法使用',
]);
