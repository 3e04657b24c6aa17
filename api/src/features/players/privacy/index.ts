import { unlessHeld } from '../../../core/hold';
import type { Feature } from '../../../hooks/feature';
import { PrivacyResolver } from './admin.resolver';
import { eraseDueAccounts } from './erase-account';
import { erasureJobs } from './jobs';

export { ERASED, mentionsOf } from './scrub';

export const privacy: Feature = {
  adminResolvers: [PrivacyResolver],
  outgoing: {
    label: ['Erasures', '账号注销'],
    countWaiting: (reader) => reader.account.count({ where: { eraseAt: { not: null } } }),
  },
  jobs: [erasureJobs],
  start: (services) =>
    services.housekeeping.add(
      'erasures',
      unlessHeld(services, (stopping) => eraseDueAccounts(services, stopping)),
    ),
};
