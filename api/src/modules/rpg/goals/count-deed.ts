import type { Command } from '../../../core/command';
import { defineRead, defineWrite, Prisma, recordsetOf, rowsBy, upserts } from '../../../core/database';
import { Achievement } from './achievement';
import { subjectOf } from './goal';
import { Quest } from './quest';

export type Counts = Record<string, number>;

export const questsUnderWay = defineRead(async (tx, characterIds: readonly string[]) => {
  const quests = await tx.sql<{ characterId: string; questId: string; counts: Counts }[]>`
    SELECT "characterId", "questId", counts FROM "QuestProgress"
    WHERE "characterId" = ANY(${characterIds}::text[]) AND "turnedInAt" IS NULL`;
  return rowsBy(characterIds, quests, 'characterId');
});

const newCounts = upserts('QuestProgress', ['characterId', 'questId'], ['counts']);

const oneMore = defineWrite<{ characterId: string; achievementId: string; subject: string }>(
  (deeds) => Prisma.sql`
    INSERT INTO "AchievementProgress" AS p ("characterId", "achievementId", subject, count)
    SELECT "characterId", "achievementId", subject, count(*) FROM ${recordsetOf('AchievementProgress', deeds)} GROUP BY 1, 2, 3
    ON CONFLICT ("characterId", "achievementId", subject) DO UPDATE SET count = p.count + EXCLUDED.count
    WHERE p."claimedAt" IS NULL`,
);

/** Counts one kill or turn-in towards every achievement and accepted quest that asks for it. The account is locked. */
export async function countDeed(
  { read, write, release }: Command,
  characterId: string,
  kind: 'KILLS' | 'QUESTS',
  monsterId?: string,
): Promise<void> {
  const subjects = new Set([subjectOf({ kind }), subjectOf({ kind, monsterId })]);
  for (const { id: achievementId, condition } of release.all(Achievement)) {
    const subject = subjectOf(condition);
    if (subjects.has(subject)) write(oneMore({ characterId, achievementId, subject }));
  }

  for (const quest of await read(questsUnderWay(characterId))) {
    const asked = (release.find(Quest, quest.questId)?.objectives ?? []).map(subjectOf);
    const advanced = asked.filter((subject) => subjects.has(subject));
    for (const subject of advanced) quest.counts[subject] = (quest.counts[subject] ?? 0) + 1;
    if (advanced.length > 0) write(newCounts(quest));
  }
}
