import { resolve } from 'node:path';
import { systemClock } from '../core/clock';
import { countOf } from '../core/text';
import { restoreBackup, type RestoreReport } from '../features/operations/backups';
import { commandLog } from './run-task';
import { readSettings } from './settings';
import { exitOnStop } from './stop-signal';

function describe({ backupAt, rows, kept, setAside, leftOut, revokedKeys }: RestoreReport): string[] {
  return [
    `Restored ${countOf(rows, 'row')} from the backup of ${backupAt}.`,
    kept && `What it replaced is backed up in ${kept}`,
    setAside &&
      (kept
        ? `It had tables that this version does not make, so it also stays as it was in ${setAside}`
        : `What it replaced could not be backed up, and stays as it was in ${setAside}`),
    leftOut.length > 0 && `Left out, since Castellan does not make them: ${leftOut.join(', ')}.`,
    'Players and staff must sign in again.',
    revokedKeys > 0 && `Revoked ${countOf(revokedKeys, 'API key')}; create new ones in the console.`,
    'Start the server. Outgoing jobs wait until an owner releases them in the console.',
  ].filter((line) => typeof line === 'string');
}

export async function restore(file: string): Promise<void> {
  exitOnStop();
  const report = await restoreBackup(
    { config: await readSettings(), clock: systemClock, log: commandLog() },
    resolve(file),
  );
  // PGlite sets an exit code of its own when it gives up on a damaged database.
  process.exitCode = 0;
  process.stdout.write(`${describe(report).join('\n')}\n`);
}
