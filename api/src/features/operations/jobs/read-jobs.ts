import type { Actor } from '../../../core/actor';
import type { Job, JobSource, JobState } from '../../../core/background';
import { addTime, DAY } from '../../../core/clock';
import type { Services } from '../../../core/services';
import { housekeepingJobs } from './chore-failures';

export const JOBS_PER_KIND = 200;
const FAILURE_COUNTS_FOR = 7 * DAY;

const allSources = ({ housekeeping }: Services): JobSource[] => [
  ...housekeeping.chores.flatMap(({ jobs }) => jobs ?? []),
  housekeepingJobs,
];

export const sourcesFor = (services: Services, actor: Actor): JobSource[] =>
  allSources(services).filter(({ permission }) => actor.permissions.has(permission));

export async function jobsOf({ db, clock }: Services, source: JobSource, states: JobState[]): Promise<Job[]> {
  const jobs = await source.list(db.client, { states, limit: JOBS_PER_KIND, now: clock.now() });
  return jobs.filter(({ state }) => states.includes(state));
}

/** Of the jobs that `actor` may see, those that failed in the last week and have not been retried. */
export async function countFailedJobs(services: Services, actor: Actor, exceptKinds: string[] = []): Promise<number> {
  const since = addTime(services.clock.now(), -FAILURE_COUNTS_FOR);
  const sources = sourcesFor(services, actor).filter(({ kind }) => !exceptKinds.includes(kind));
  const lists = await Promise.all(sources.map((source) => jobsOf(services, source, ['FAILED'])));
  return lists.flat().filter(({ updatedAt }) => updatedAt >= since).length;
}

/** Every kind's number of jobs in each state but DONE. */
export async function countOpenJobs(services: Services): Promise<{ kind: string; state: JobState; count: number }[]> {
  const counts = [];
  for (const source of allSources(services)) {
    for (const state of ['WAITING', 'RUNNING', 'RETRYING', 'FAILED'] as const) {
      counts.push({ kind: source.kind, state, count: (await jobsOf(services, source, [state])).length });
    }
  }
  return counts;
}
