import type { Job, JobSource } from '../../../core/background';
import type { Tx } from '../../../core/database';
import { say } from '../../../core/messages';

interface Erasure {
  id: string;
  supportCode: string;
  eraseAt: Date | null;
  erasedAt: Date | null;
  askedAt: Date | null;
  failures: number;
  failedAt: Date | null;
}

/** The audit log knows when each was asked for and how it fared, and finds the latest by its index. */
function readErasures(reader: Tx, limit: number, open: boolean, done: boolean) {
  return reader.sql<Erasure[]>`
    SELECT id, "supportCode", "eraseAt", "erasedAt", tries.* FROM "Account" a, LATERAL (
      SELECT coalesce(a."erasureRequestedAt", max(at) FILTER (WHERE action = 'scheduleErasure' AND outcome = 'SUCCEEDED')) AS "askedAt",
        max(at) FILTER (WHERE action = 'eraseAccount' AND outcome = 'FAILED') AS "failedAt",
        count(*) FILTER (WHERE action = 'eraseAccount' AND outcome = 'FAILED' AND at >= coalesce(a."eraseAt", at))::int AS failures
      FROM "AuditLog" WHERE "accountId" = a.id
    ) tries
    WHERE coalesce("eraseAt", "erasedAt") IS NOT NULL AND id IN (
      (SELECT id FROM "Account" WHERE ${open}::boolean AND "eraseAt" IS NOT NULL ORDER BY "eraseAt" LIMIT ${limit})
      UNION
      (SELECT "accountId" FROM "AuditLog" WHERE ${done}::boolean AND action = 'eraseAccount' AND outcome = 'SUCCEEDED'
        ORDER BY at DESC LIMIT ${limit}))`;
}

function toJob({ id, supportCode, eraseAt, erasedAt, askedAt, failures, failedAt }: Erasure, now: Date): Job {
  const createdAt = askedAt ?? erasedAt ?? now;
  const job = { id, title: `#${supportCode}`, createdAt, path: `/accounts/${id}` };
  if (erasedAt) return { ...job, state: 'DONE', updatedAt: erasedAt };
  if (failures === 0) return { ...job, state: 'WAITING', updatedAt: createdAt, dueAt: eraseAt };
  const error = say('seeServerLog');
  return { ...job, state: 'RETRYING', attempts: failures, error, updatedAt: failedAt ?? createdAt };
}

export const erasureJobs: JobSource = {
  kind: 'erasure',
  label: ['Account erasure', '账号注销'],
  permission: 'players.privacy',
  async list(reader, { states, limit, now }) {
    const open = states.includes('WAITING') || states.includes('RETRYING');
    const erasures = await readErasures(reader, limit, open, states.includes('DONE'));
    return erasures.map((erasure) => toJob(erasure, now));
  },
};
