import { basename } from 'node:path';
import { countRows, loadBackup, readBackup, replaceDatabase, writeBackup, type Header } from '../../../core/backup';
import type { Clock } from '../../../core/clock';
import type { Config } from '../../../core/config';
import { knownMigrations, type OwnSession, type Session } from '../../../core/database';
import { StartupError } from '../../../core/errors';
import { fileStamp } from '../../../core/files';
import type { Logger } from '../../../core/log';
import { safeMessage } from '../../../core/log-errors';
import { lastVersionIn, markRestored, versionFloor, voidCredentials } from './after-restore';
import { makeFolder, replacedBackupPath } from './folder';

export interface RestoreReport {
  backupAt: string;
  rows: number;
  /** The backup of what was replaced. */
  kept: string | null;
  /** Where that stays as it was, when no backup holds all of it. */
  setAside: string | null;
  /** Tables and columns in the file that Castellan does not make. */
  leftOut: string[];
  revokedKeys: number;
}

async function requireKnown(path: string, { migrations }: Header): Promise<void> {
  const known = await knownMigrations();
  const unknown = migrations.find((name) => !known.includes(name));
  if (unknown === undefined) return;
  throw new StartupError(
    `The backup ${path} was made by a newer version of Castellan (migration ${unknown}); restore it with that version or a later one.`,
  );
}

export async function restoreBackup(
  { config, clock, log }: { config: Config; clock: Clock; log: Logger },
  path: string,
): Promise<RestoreReport> {
  const header = await readBackup(path);
  await requireKnown(path, header);

  const stamp = fileStamp(clock.now());
  const backupAt = header.createdAt;
  const report: RestoreReport = {
    backupAt,
    rows: countRows(header),
    kept: null,
    setAside: null,
    leftOut: [],
    revokedKeys: 0,
  };
  let replacedVersion = 0;

  async function keep(old: OwnSession): Promise<boolean> {
    replacedVersion = await lastVersionIn(old).catch(() => 0);
    const kept = replacedBackupPath(config.backupDir, stamp);
    try {
      await makeFolder(config.backupDir);
      await writeBackup(old, kept, { now: clock.now() });
      report.kept = kept;
    } catch (error) {
      log.warn({ reason: safeMessage(error) }, 'The database that is being replaced could not be backed up');
    }
    return report.kept !== null;
  }

  async function fill(fresh: Session): Promise<void> {
    try {
      report.leftOut = await loadBackup(fresh, path, header, log);
      const now = clock.now();
      const floor = versionFloor(now, Math.max(replacedVersion, await lastVersionIn(fresh)));
      report.revokedKeys = await voidCredentials(fresh, now);
      await markRestored(fresh, { fileName: basename(path), backupAt, now, floor });
    } catch (error) {
      throw new StartupError(`The backup could not be loaded, so nothing was replaced: ${safeMessage(error)}`);
    }
  }

  const setAside = await replaceDatabase(config, { stamp, log, keep, fill });
  return { ...report, setAside };
}
