import { SECOND } from './clock';
import { withRetries, type Tx } from './database';
import { unlessHeld } from './hold';
import { sqlThrough } from './jobs-sql';
import type { Services } from './services';

const JOBS_AT_ONCE = 5;

export interface JobQueue<Payload> {
  /** The job exists if, and when, `tx` commits. A payload outlives an erasure, so it holds ids only. */
  add(tx: Tx, payload: Payload): Promise<void>;
}

/** A job may run more than once: one that throws, or whose process dies, is handed out again after 15 minutes or so. */
export type JobHandler<Payload> = (payload: Payload, stopping: AbortSignal) => Promise<void>;

/**
 * A pg-boss queue. Housekeeping drives it in place of pg-boss's own timers, whose worker leaves queries running after
 * it has stopped. pg-boss is not even loaded until a queue is opened.
 */
export async function openJobQueue<Payload extends object>(
  services: Services,
  name: string,
  handle: JobHandler<Payload>,
): Promise<JobQueue<Payload>> {
  const { db, housekeeping, log } = services;
  const { default: PgBoss } = await import('pg-boss');
  const boss = new PgBoss({ db: sqlThrough(db.client), supervise: false, schedule: false });
  await boss.start();
  // Processes that start together can deadlock over the queue's table.
  await withRetries(() => boss.createQueue(name));

  async function work(stopping: AbortSignal): Promise<void> {
    while (!stopping.aborted) {
      const jobs = await boss.fetch<Payload>(name, { batchSize: JOBS_AT_ONCE });
      if (jobs.length === 0) return;
      const runs = jobs.map(({ id, data }) =>
        handle(data, stopping)
          .then(() => boss.deleteJob(name, id))
          .catch((error: unknown) => log.error({ err: error, queue: name, job: id }, 'A job failed')),
      );
      await Promise.all(runs);
    }
  }
  housekeeping.add(`${name} jobs`, unlessHeld(services, work), SECOND);
  housekeeping.add(`${name} job upkeep`, () => boss.maintain());

  return {
    async add(tx, payload) {
      const id = await boss.send(name, payload, { db: sqlThrough(tx) });
      if (id === null) throw new Error(`The queue "${name}" took no job.`);
    },
  };
}
