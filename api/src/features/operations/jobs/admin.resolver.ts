import { Args, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { IdArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { Action, Help, Label, Requires, Resource } from '../../../graphql/directives/decorators';
import { listJobs, retryJob } from './list-jobs';
import { countFailedJobs, sourcesFor } from './read-jobs';
import { JobConnection, JobKind, JobListArgs } from './types';

/** Each kind of job names its own permissions. */
@Resolver()
export class JobResolver {
  @Query(() => JobConnection, {
    description: 'Of the kinds that the caller may see: failed, then unfinished, then done.',
  })
  @Requires('signedIn')
  @Label('Jobs', '后台任务')
  @Help(
    'What Castellan does in the background, with failures first.',
    'Castellan 在后台执行的工作，失败的任务排在最前。',
  )
  @Resource({
    group: 'team',
    icon: 'activity',
    title: 'title',
    columns: ['title', 'kind', 'state', 'done', 'attempts', 'dueAt', 'updatedAt'],
  })
  jobs(@Args(() => JobListArgs) args: JobListArgs, @Ctx() context: Context) {
    return listJobs(context, args);
  }

  @Query(() => [JobKind], { description: 'Those that the caller may see.' })
  @Requires('signedIn')
  jobKinds(@Ctx() { services, actor }: Context): JobKind[] {
    return sourcesFor(services, actor).map(({ kind: id, label: [en, zh] }) => ({ id, en, zh }));
  }

  @Query(() => Int, { description: 'Of the jobs that the caller may see, those that failed in the last 7 days.' })
  @Requires('signedIn')
  failedJobCount(@Ctx() { services, actor }: Context) {
    return countFailedJobs(services, actor);
  }

  @Mutation(() => Boolean, { description: 'Needs the permission that starting such a job does.' })
  @Requires('signedIn')
  @Label('Retry', '重试')
  @Help('Starts it again now. What it has already done is not repeated.', '立即重新开始，已完成的部分不会重复。')
  @Action({ on: 'Job', target: 'id', when: 'retryable', bulk: true, icon: 'refresh-cw' })
  retryJob(@IdArg() id: string, @Ctx() { run, services }: MutationContext) {
    return run((command) => retryJob(command, services, id));
  }
}
