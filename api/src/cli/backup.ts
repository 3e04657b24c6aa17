import { resolve } from 'node:path';
import { countOf } from '../core/text';
import { BackupSummary } from '../features/operations/backups';
import { runTask } from './run-task';
import { exitOnStop } from './stop-signal';

export async function backup(file: string): Promise<void> {
  exitOnStop();
  const path = resolve(file);
  const { rows, bytes } = BackupSummary.parse(await runTask('backup', path));
  process.stdout.write(
    `Backed up ${countOf(rows, 'row')} to ${path} (${Math.ceil(bytes / 1024)} KB).\n` +
      'It holds secrets and personal data, unencrypted. Keep it as you would a password.\n',
  );
}
