import type { AttentionCheck } from '../../../hooks/feature';
import { countFailedJobs } from '../jobs';

/** Kinds of job whose failures have a line of their own. */
const REPORTED_APART = ['email', 'housekeeping', 'scheduledRelease', 'webhook'];

export const failedJobs: AttentionCheck = {
  kind: 'failedJobs',
  // Each kind of job has a permission of its own, which the count obeys.
  permission: 'signedIn',
  async find(services, actor) {
    const count = await countFailedJobs(services, actor, REPORTED_APART);
    if (count === 0) return null;
    return {
      severity: 'DANGER',
      count,
      text: [`${count} background ${count === 1 ? 'job has' : 'jobs have'} failed`, `${count} 个后台任务失败`],
      path: '/jobs',
    };
  },
};
