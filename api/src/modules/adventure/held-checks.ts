import { stillHeld } from '../../content';
import { Prisma } from '../../core/database';
import { Chapter } from './chapter';
import { Encounter } from './encounter';

export const chaptersInProgress = stillHeld(Chapter, {
  text: ['has been enrolled in and not completed by {players}', '仍有{players}已报名且未完成'],
  holders: (ids) => Prisma.sql`
    SELECT id AS "rowId", "accountId" FROM "Adventurer", unnest("enrolledChapterIds") AS id
    WHERE "enrolledChapterIds" && ${ids} AND id = ANY(${ids}) AND id <> ALL("completedChapterIds")`,
});

export const encountersInBattle = stillHeld(Encounter, {
  text: ['is in a battle with {players}', '仍有{players}正在与其战斗'],
  indexed: true,
  holders: (ids) => Prisma.sql`
    SELECT "encounterId" AS "rowId", "accountId" FROM "Battle" WHERE status = 'ACTIVE' AND "encounterId" = ANY(${ids})`,
});
