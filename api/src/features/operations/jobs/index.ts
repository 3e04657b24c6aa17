import type { Feature } from '../../../hooks/feature';
import { JobResolver } from './admin.resolver';
import { failingHousekeeping, oldFailures, watchHousekeeping } from './chore-failures';

export { countFailedJobs, countOpenJobs } from './read-jobs';

export const jobs: Feature = {
  adminResolvers: [JobResolver],
  background: [oldFailures],
  attention: [failingHousekeeping],
  start: watchHousekeeping,
};
