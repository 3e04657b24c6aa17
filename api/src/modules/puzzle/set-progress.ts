import type { Command } from '../../core/command';
import { lockTargetAccount } from '../../features/players/accounts';
import type { PuzzleProgress } from './admin-types';
import { Level } from './level';
import { LevelOrder } from './level-order';
import { readProgress } from './read-progress';

/** Only `completed` changes, so rewards that were paid and hints that were bought are remembered. */
async function completeOnly(command: Command, accountId: string, levelIds: string[]): Promise<PuzzleProgress> {
  await lockTargetAccount(command, accountId);
  const { tx, release } = command;
  const before = await readProgress(tx, release, accountId);
  await tx.levelRecord.updateMany({ where: { accountId, completed: true }, data: { completed: false } });
  await tx.exec`
    INSERT INTO "LevelRecord" ("accountId", "levelId", completed)
    SELECT ${accountId}, id, true FROM jsonb_array_elements_text(${JSON.stringify(levelIds)}::jsonb) AS id
    ON CONFLICT ("accountId", "levelId") DO UPDATE SET completed = true`;
  const after = await readProgress(tx, release, accountId);
  command.describe({ before, after });
  return after;
}

/** Makes this level the current one. */
export function setProgress(command: Command, accountId: string, levelId: string): Promise<PuzzleProgress> {
  const order = LevelOrder.of(command.release);
  const position = order.positionOf(command.release.get(Level, levelId).id);
  const earlierIds = order.levels.slice(0, position).map(({ id }) => id);
  return completeOnly(command, accountId, earlierIds);
}

export function resetProgress(command: Command, accountId: string): Promise<PuzzleProgress> {
  return completeOnly(command, accountId, []);
}
