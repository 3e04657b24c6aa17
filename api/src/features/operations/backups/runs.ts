import type { Retention } from '../../../core/background';
import { writeBackup, type WrittenBackup } from '../../../core/backup';
import { DAY, SECOND } from '../../../core/clock';
import { newId } from '../../../core/crypto';
import { Prisma, type BackupOrigin, type BackupRun, type BackupState, type Tx } from '../../../core/database';
import { explainFileFailure } from '../../../core/files';
import { safeMessage } from '../../../core/log-errors';
import type { Services } from '../../../core/services';
import { truncate } from '../../../core/text';
import { notifyTeam } from '../webhooks';

export const PAGE = '/backups';
const FAILURES_PER_NOTICE = 6;

/** A command's run takes no turn: whoever typed it is waiting. */
export const UNDER_WAY = {
  state: { in: ['WAITING', 'RUNNING'] as BackupState[] },
  origin: { not: 'COMMAND' as const },
};

export const lastRun = (reader: Tx, where: Partial<Pick<BackupRun, 'origin' | 'state'>>) =>
  reader.backupRun.findFirst({ where, orderBy: { sequence: 'desc' } });

export function addRun(tx: Tx, origin: BackupOrigin, state: BackupState, now: Date): Promise<BackupRun> {
  return tx.backupRun.create({ data: { id: newId(), origin, state, createdAt: now, updatedAt: now } });
}

/** Held while deciding to start one, so that several processes start one between them. */
export async function lockRuns(tx: Tx): Promise<void> {
  await tx.exec`SELECT FROM pg_advisory_xact_lock(hashtext('backup runs'))`;
}

/** The team hears of the first failure after a success, and then of every sixth. */
export function failRun({ db, clock }: Services, { id }: BackupRun, cause: unknown): Promise<void> {
  const error = safeMessage(cause);
  return db.transaction(async (tx) => {
    const now = clock.now();
    const lastGood = await lastRun(tx, { state: 'DONE' });
    const earlier = await tx.backupRun.count({ where: { state: 'FAILED', sequence: { gt: lastGood?.sequence ?? 0 } } });
    const data = { state: 'FAILED' as const, error: truncate(error, 500), updatedAt: now };
    const { count } = await tx.backupRun.updateMany({ where: { id, state: 'RUNNING' }, data });
    if (count === 0 || earlier % FAILURES_PER_NOTICE !== 0) return;
    await notifyTeam({ tx, now }, { kind: 'JOB_FAILED', text: `A backup failed. ${error}`, path: PAGE });
  });
}

/** Writes the file of a RUNNING run, and records its progress and success. */
export async function carryOut(
  services: Services,
  run: BackupRun,
  path: string,
  signal?: AbortSignal,
): Promise<WrittenBackup> {
  const { db, clock } = services;
  const update = (data: Partial<BackupRun>) =>
    db.client.backupRun.updateMany({ where: { id: run.id }, data: { ...data, updatedAt: clock.now() } });
  let reportedAt = performance.now();
  async function onProgress(done: number, total: number): Promise<void> {
    if (performance.now() - reportedAt < SECOND / 2) return;
    reportedAt = performance.now();
    // A busy pool is no reason to give a backup up.
    await update({ percent: Math.min(99, Math.floor((100 * done) / total)) }).catch(() => undefined);
  }

  const written = await db
    .withSession((session) => writeBackup(session, path, { now: clock.now(), onProgress, signal }))
    .catch((error: unknown) => {
      throw explainFileFailure(error, path, 'written');
    });
  await update({ state: 'DONE', percent: 100, error: null });
  return written;
}

/** The last good one stays, since the overview tells its age. */
export const oldRuns: Retention = {
  name: 'old backup runs',
  table: 'BackupRun',
  keptFor: 90 * DAY,
  since: (cutoff) => Prisma.sql`
    "createdAt" < ${cutoff} AND sequence IS DISTINCT FROM (SELECT max(sequence) FROM "BackupRun" WHERE state = 'DONE')`,
};
