import { requirePermission, type Actor } from '../../../core/actor';
import type { Job, JobSource, JobState } from '../../../core/background';
import type { Command } from '../../../core/command';
import { notFound, Refusal } from '../../../core/errors';
import { joined, say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { fold } from '../../../core/text';
import type { Context } from '../../../graphql/context';
import { pageInMemory } from '../../../graphql/page-in-memory';
import { jobsOf, sourcesFor } from './read-jobs';
import type { JobListArgs, JobView } from './types';

/** Read apart, so that a flood of jobs that went well pushes out none that did not. */
const FROM_WORST: JobState[][] = [['FAILED'], ['RETRYING', 'RUNNING', 'WAITING'], ['DONE']];

function toView(actor: Actor, { kind, retry }: JobSource, { progress, ...job }: Job): JobView {
  const retryable = job.state === 'FAILED' && retry !== undefined && actor.permissions.has(retry.permission);
  return { ...job, ...progress, id: `${kind}:${job.id}`, kind, retryable };
}

export async function listJobs({ services, actor }: Context, args: JobListArgs) {
  // By id, since a job may move on between two reads.
  const jobs = new Map<string, JobView>();
  for (const source of sourcesFor(services, actor).filter(({ kind }) => kind === (args.kind ?? kind))) {
    for (const states of args.state ? [[args.state]] : FROM_WORST) {
      const views = (await jobsOf(services, source, states)).map((job) => toView(actor, source, job));
      for (const view of views) jobs.set(view.id, view);
    }
  }
  const search = fold(args.search?.trim() ?? '');
  const found = [...jobs.values()].filter(({ title, error }) =>
    Object.values(joined([title, error], ['\n', '\n'])).some((text: string) => fold(text).includes(search)),
  );
  const rank = ({ state }: JobView) => FROM_WORST.findIndex((states) => states.includes(state));
  return pageInMemory(found, args, (job) => [rank(job), -job.updatedAt.getTime(), job.id]);
}

export async function retryJob(command: Command, services: Services, id: string): Promise<boolean> {
  const source = sourcesFor(services, command.actor).find(({ kind }) => id.startsWith(`${kind}:`));
  if (!source) throw notFound('job', id);
  if (!source.retry) throw new Refusal('NOT_ALLOWED', say('jobNotRetriable'));
  requirePermission(command.actor, source.retry.permission);
  await source.retry.run(command, id.slice(source.kind.length + 1), services);
  return true;
}
