import { stat } from 'node:fs/promises';
import * as z from 'zod';
import { looksLikeBackup } from '../../../core/backup';
import { runSystemCommand } from '../../../core/command';
import { StartupError } from '../../../core/errors';
import type { Task } from '../../../core/tasks';
import { addRun, carryOut, failRun } from './runs';

export const BackupSummary = z.object({ rows: z.number(), bytes: z.number() });

/** An earlier backup may be replaced, so that a script can reuse a name, but a slip of the hand destroys nothing. */
async function requireReplaceable(path: string): Promise<void> {
  const existing = await stat(path).catch(() => null);
  if (!existing) return;
  if (!existing.isFile()) throw new StartupError(`${path} is not a file; name the file to write, such as game.backup.`);
  if (existing.size > 0 && !(await looksLikeBackup(path))) {
    throw new StartupError(`${path} exists and is not a backup, so it was left alone; choose another name.`);
  }
}

/** Takes an absolute path, since it may run in a server that has another working folder. */
export const backupTask: Task = async (services, input) => {
  const path = z.string().parse(input);
  await requireReplaceable(path);
  const run = await runSystemCommand(services, 'backUpToFile', (command) => {
    command.describe({ after: { path } });
    return addRun(command.tx, 'COMMAND', 'RUNNING', command.now);
  });
  try {
    const { rows, bytes } = await carryOut(services, run, path);
    return { rows, bytes };
  } catch (error) {
    await failRun(services, run, error);
    throw error;
  }
};
