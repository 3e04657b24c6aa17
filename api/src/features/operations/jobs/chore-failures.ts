import type { JobSource, Retention } from '../../../core/background';
import { DAY } from '../../../core/clock';
import { isUnavailable, type ChoreFailure } from '../../../core/database';
import { safeMessage } from '../../../core/log-errors';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { countOf, truncate, upperFirst } from '../../../core/text';
import type { AttentionCheck } from '../../../hooks/feature';
import { notifyTeamHourly } from '../webhooks';

/** So many failures in a row are no accident. */
const FAILED_AFTER = 3;
const PATH = '/jobs?f.kind=housekeeping';

function recordFailure({ db, clock }: Services, name: string, failure: unknown): Promise<void> {
  const [now, error] = [clock.now(), truncate(safeMessage(failure), 500)];
  return db.transaction(async (tx) => {
    const [row] = await tx.sql<Pick<ChoreFailure, 'attempts'>[]>`
      INSERT INTO "ChoreFailure" (name, error, attempts, "firstAt", "lastAt") VALUES (${name}, ${error}, 1, ${now}, ${now})
      ON CONFLICT (name) DO UPDATE SET error = EXCLUDED.error, "lastAt" = EXCLUDED."lastAt", attempts = "ChoreFailure".attempts + 1
      RETURNING attempts`;
    if (row?.attempts !== FAILED_AFTER) return;
    const text = `The housekeeping task "${name}" has failed ${FAILED_AFTER} times in a row.`;
    await notifyTeamHourly({ tx, now }, { kind: 'JOB_FAILED', text, path: PATH });
  });
}

export async function watchHousekeeping(services: Services): Promise<void> {
  const { db, housekeeping } = services;
  const failing = new Set((await db.client.choreFailure.findMany()).map(({ name }) => name));
  housekeeping.watcher = {
    async failed(name, error) {
      // An outage fails every task at once, and leaves nowhere to say so.
      if (isUnavailable(error)) return;
      failing.add(name);
      await recordFailure(services, name, error);
    },
    async succeeded(name) {
      if (!failing.has(name)) return;
      await db.client.choreFailure.deleteMany({ where: { name } });
      failing.delete(name);
    },
  };
}

/** What a process left behind that no longer runs. */
export const oldFailures: Retention = {
  name: 'old housekeeping failures',
  table: 'ChoreFailure',
  keptFor: DAY,
  since: 'lastAt',
};

export const housekeepingJobs: JobSource = {
  kind: 'housekeeping',
  label: ['Housekeeping', '例行维护'],
  permission: 'owner',
  async list(reader, { limit }) {
    const failures = await reader.choreFailure.findMany({ orderBy: { lastAt: 'desc' }, take: limit });
    return failures.map(({ name, error, attempts, firstAt, lastAt }) => ({
      id: name,
      title: say('choreFailing', { name: upperFirst(name) }),
      state: attempts < FAILED_AFTER ? 'RETRYING' : 'FAILED',
      attempts,
      error,
      createdAt: firstAt,
      updatedAt: lastAt,
    }));
  },
};

export const failingHousekeeping: AttentionCheck = {
  kind: 'failingHousekeeping',
  permission: 'owner',
  async find({ db }) {
    const count = await db.client.choreFailure.count({ where: { attempts: { gte: FAILED_AFTER } } });
    if (count === 0) return null;
    const text: [string, string] = [
      `${countOf(count, 'housekeeping task')} failing`,
      `${count} 项例行维护任务持续失败`,
    ];
    return { severity: 'DANGER', count, text, path: PATH };
  },
};
