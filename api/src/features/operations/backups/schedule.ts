import { isOnHold } from '../../../core/background';
import { addTime, HOUR, MINUTE } from '../../../core/clock';
import type { Command } from '../../../core/command';
import type { BackupRun, Tx } from '../../../core/database';
import type { Services } from '../../../core/services';
import { makeFolder, newBackupPath, pruneFiles } from './folder';
import { addRun, carryOut, failRun, lastRun, lockRuns, UNDER_WAY } from './runs';

const RETRY_AFTER = HOUR;
/** Longer than the steps that report no progress: copying aside, and reading the file back. */
const LOST_AFTER = 30 * MINUTE;

/** Null when the schedule is off. In the past when a backup is due, such as one missed while the server was down. */
export async function nextBackupAt({ config }: Services, reader: Tx): Promise<Date | null> {
  if (config.backupEveryHours === 0) return null;
  const last = await lastRun(reader, { origin: 'SCHEDULE' });
  if (last?.state === 'FAILED') return addTime(last.updatedAt, RETRY_AFTER);
  const since = last?.createdAt ?? (await installedAt(reader));
  const [period, offset] = [config.backupEveryHours * HOUR, config.backupHour * HOUR];
  return new Date((Math.floor((since.getTime() - offset) / period) + 1) * period + offset);
}

export async function installedAt(reader: Tx): Promise<Date> {
  return (await reader.release.findFirstOrThrow({ orderBy: { version: 'asc' } })).publishedAt;
}

/** Asking while one is under way gives that one. */
export async function requestBackup(command: Command): Promise<BackupRun> {
  const { tx, now } = command;
  await lockRuns(tx);
  return (await tx.backupRun.findFirst({ where: UNDER_WAY })) ?? addRun(tx, 'CONSOLE', 'WAITING', now);
}

async function isDue(services: Services, reader: Tx): Promise<boolean> {
  const next = await nextBackupAt(services, reader);
  return next !== null && next <= services.clock.now();
}

async function claimRun(services: Services, tx: Tx): Promise<BackupRun | null> {
  await lockRuns(tx);
  const now = services.clock.now();
  const open = await tx.backupRun.findFirst({ where: UNDER_WAY });
  if (!open) return (await isDue(services, tx)) ? addRun(tx, 'SCHEDULE', 'RUNNING', now) : null;
  if (open.state === 'RUNNING') return null;
  return tx.backupRun.update({ where: { id: open.id }, data: { state: 'RUNNING', updatedAt: now } });
}

async function backUpToFolder(services: Services, run: BackupRun, stopping: AbortSignal): Promise<void> {
  const { db, config, log } = services;
  const kind = run.origin === 'SCHEDULE' ? 'SCHEDULED' : 'MANUAL';
  const path = newBackupPath(services, kind);
  try {
    await makeFolder(config.backupDir);
    log.info({ path, ...(await carryOut(services, run, path, stopping)) }, 'Wrote a backup');
  } catch (error) {
    if (stopping.aborted) {
      await db.client.backupRun.update({ where: { id: run.id }, data: { state: 'WAITING', percent: 0 } });
    } else {
      log.warn({ err: error }, 'A backup failed');
      await failRun(services, run, error);
    }
    return;
  }
  // Until a restore is accepted, the owner may want an older backup than the one they tried.
  if (!(await isOnHold(services))) await pruneFiles(services, kind, path);
}

export async function failLostRuns(services: Services, silentFor = LOST_AFTER): Promise<void> {
  const updatedAt = { lte: addTime(services.clock.now(), -silentFor) };
  for (const run of await services.db.client.backupRun.findMany({ where: { state: 'RUNNING', updatedAt } })) {
    await failRun(services, run, 'The process that was writing it stopped.');
  }
}

/** Makes the backup that an owner has asked for, or that the schedule calls for. */
export async function backUpIfDue(services: Services, stopping: AbortSignal): Promise<void> {
  const { db } = services;
  const isAskedFor = (await db.client.backupRun.count({ where: { state: 'WAITING' } })) > 0;
  if (!isAskedFor && !(await isDue(services, db.client))) return;
  const run = await db.transaction((tx) => claimRun(services, tx));
  if (run) await backUpToFolder(services, run, stopping);
}
