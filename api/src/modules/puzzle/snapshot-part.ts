import type { Release } from '../../content';
import { Prisma } from '../../core/database';
import type { SnapshotPart } from '../../hooks/feature';
import type { Puzzle } from './game-types';
import { Level } from './level';
import { LevelOrder } from './level-order';

type StoredLevel = [levelId: string, completed: boolean, hasHint2: boolean, hasHint3: boolean];

export const puzzlePart: SnapshotPart<StoredLevel[]> = {
  name: 'puzzle',
  select: (accountId) => Prisma.sql`
    SELECT coalesce(json_agg(
      json_build_array("levelId", completed, "hint2At" IS NOT NULL, "hint3At" IS NOT NULL) ORDER BY "levelId"), '[]')
    FROM "LevelRecord" WHERE "accountId" = ${accountId}`,
};

export function toPuzzle(release: Release, stored: StoredLevel[]): Puzzle {
  const order = LevelOrder.of(release);
  const played = stored.toSorted(([a], [b]) => order.positionOf(a) - order.positionOf(b));
  const completedLevelIds = played.flatMap(([levelId, completed]) => (completed ? [levelId] : []));
  const unlocked = (levelId: string, hint: 2 | 3) => ({
    levelId,
    hint,
    text: release.find(Level, levelId)?.[`hint${hint}`] ?? null,
  });
  return {
    currentLevelId: order.currentLevelId(completedLevelIds),
    completedLevelIds,
    unlockedHints: played.flatMap(([levelId, , hasHint2, hasHint3]) => [
      ...(hasHint2 ? [unlocked(levelId, 2)] : []),
      ...(hasHint3 ? [unlocked(levelId, 3)] : []),
    ]),
  };
}
