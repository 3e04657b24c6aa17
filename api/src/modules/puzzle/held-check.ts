import { keptAfterCampaign, stillHeld } from '../../content';
import { Prisma } from '../../core/database';
import { Level } from './level';

export const levelsInProgress = stillHeld(Level, {
  text: ['has been started or cleared by {players}', '已有{players}开始或通关'],
  indexed: true,
  holders: (ids) =>
    Prisma.sql`SELECT "levelId" AS "rowId", "accountId" FROM "LevelRecord" WHERE "levelId" = ANY(${ids})`,
});

export const levelsOfCampaigns = keptAfterCampaign(Level, [
  'players keep their result but cannot play it',
  '玩家的成绩仍会保留，但无法再玩此关',
]);
