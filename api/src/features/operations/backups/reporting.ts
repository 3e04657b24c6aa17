import type { Job, JobSource } from '../../../core/background';
import { addTime, DAY, HOUR } from '../../../core/clock';
import type { BackupOrigin, BackupRun } from '../../../core/database';
import { say, type Message } from '../../../core/messages';
import type { Services } from '../../../core/services';
import type { AttentionCheck } from '../../../hooks/feature';
import { listBackupFiles } from './folder';
import { lastRun, PAGE, UNDER_WAY } from './runs';
import { installedAt, nextBackupAt, requestBackup } from './schedule';
import type { Backups } from './types';

const TITLES: Record<BackupOrigin, Message> = {
  SCHEDULE: say('scheduledBackup'),
  CONSOLE: say('consoleBackup'),
  COMMAND: say('commandBackup'),
};

function toJob({ id, origin, state, percent, error, createdAt, updatedAt }: BackupRun): Job {
  const progress = state === 'RUNNING' ? { done: percent, total: 100 } : undefined;
  return { id, title: TITLES[origin], state, progress, error, createdAt, updatedAt, path: PAGE };
}

export const backupJobs: JobSource = {
  kind: 'backup',
  label: ['Backup', '备份'],
  permission: 'owner',
  async list(reader, { states, limit }) {
    const lastGood = await lastRun(reader, { state: 'DONE' });
    // A failure needs nobody once a later backup has succeeded.
    const NOT = { state: 'FAILED' as const, sequence: { lt: lastGood?.sequence ?? 0 } };
    const where = { state: { in: states.filter((state) => state !== 'RETRYING') }, NOT };
    return (await reader.backupRun.findMany({ where, orderBy: { sequence: 'desc' }, take: limit })).map(toJob);
  },
  retry: { permission: 'owner', run: (command) => requestBackup(command) },
};

export const lastBackup: AttentionCheck = {
  kind: 'lastBackup',
  permission: 'owner',
  async find({ db, clock, config }) {
    const lastGood = await lastRun(db.client, { state: 'DONE' });
    const allowed = config.backupEveryHours > 0 ? (config.backupEveryHours + 2) * HOUR : 7 * DAY;
    if (addTime(lastGood?.createdAt ?? (await installedAt(db.client)), allowed) > clock.now()) {
      return lastGood && { severity: 'INFO', text: ['Last backup', '上次备份'], since: lastGood.createdAt, path: PAGE };
    }
    return lastGood
      ? {
          severity: 'WARNING',
          text: ['The last backup is old', '上次备份已过去较久'],
          since: lastGood.createdAt,
          path: PAGE,
        }
      : { severity: 'WARNING', text: ['No backup has been made yet', '尚未进行过备份'], path: PAGE };
  },
};

export async function readBackups(services: Services): Promise<Backups> {
  const { db, config } = services;
  const [lastGood, lastFailed] = [
    await lastRun(db.client, { state: 'DONE' }),
    await lastRun(db.client, { state: 'FAILED' }),
  ];
  const isFailing = lastFailed && lastFailed.sequence > (lastGood?.sequence ?? 0);
  return {
    // Before the files, so that a backup which has just ended is listed.
    percent: (await db.client.backupRun.findFirst({ where: UNDER_WAY }))?.percent ?? null,
    files: await listBackupFiles(services),
    lastGoodAt: lastGood?.createdAt ?? null,
    failure: isFailing ? lastFailed.error : null,
    nextAt: await nextBackupAt(services, db.client),
    folder: config.backupDir,
    everyHours: config.backupEveryHours,
    keep: config.backupKeep,
  };
}
