import type { Command } from '../../core/command';
import type { LevelRecord, Tx } from '../../core/database';
import { Refusal } from '../../core/errors';
import { Level } from './level';
import { LevelOrder } from './level-order';
import { say } from './messages';

export async function readCompletedLevelIds(reader: Tx, accountId: string): Promise<string[]> {
  const records = await reader.levelRecord.findMany({
    where: { accountId, completed: true },
    select: { levelId: true },
  });
  return records.map(({ levelId }) => levelId);
}

/** A level that the locked player may play, with what they have done on it. */
export async function requireOpenLevel(
  { tx, release }: Command,
  accountId: string,
  levelId: string,
): Promise<{ level: Level; record?: LevelRecord }> {
  const level = release.get(Level, levelId);
  const order = LevelOrder.of(release);
  const position = order.positionOf(levelId);
  const previousId = order.levels[position - 1]?.id ?? levelId;
  const nearby = await tx.$queryRaw<LevelRecord[]>`
    SELECT * FROM "LevelRecord" WHERE "accountId" = ${accountId} AND "levelId" IN (${levelId}, ${previousId})`;

  // These two records settle it, unless the level is locked or the levels have been rearranged.
  if (position > 0 && !nearby.some(({ completed }) => completed)) {
    const completed = await readCompletedLevelIds(tx, accountId);
    if (position > order.positionAfter(completed)) {
      throw new Refusal('NOT_ALLOWED', say('levelLocked', { level: level.level }), {
        currentLevelId: order.currentLevelId(completed),
      });
    }
  }
  return { level, record: nearby.find((record) => record.levelId === levelId) };
}
