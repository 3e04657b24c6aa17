import type { Feature } from '../../../hooks/feature';
import { JobResolver } from './admin.resolver';
import { failingHousekeeping, housekeepingJobs, watchHousekeeping } from './chore-failures';

export { countFailedJobs, countOpenJobs } from './read-jobs';

export const jobs: Feature = {
  adminResolvers: [JobResolver],
  jobs: [housekeepingJobs],
  attention: [failingHousekeeping],
  start: watchHousekeeping,
};
