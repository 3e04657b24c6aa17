import type { Feature } from '../feature';
import { PrivacyResolver } from './admin.resolver';
import { eraseDueAccounts } from './erase-account';
import { erasureJobs } from './jobs';

export { ERASED, mentionsOf } from './scrub';

export const privacy: Feature = {
  adminResolvers: [PrivacyResolver],
  jobs: [erasureJobs],
  start: (services) => services.housekeeping.add('erasures', (stopping) => eraseDueAccounts(services, stopping)),
};
