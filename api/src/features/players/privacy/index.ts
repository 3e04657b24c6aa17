import type { Feature } from '../../../hooks/feature';
import { PrivacyResolver } from './admin.resolver';
import { eraseDueAccounts } from './erase-account';
import { erasureJobs } from './jobs';

export { ERASED, mentionsOf } from './scrub';

export const privacy: Feature = {
  adminResolvers: [PrivacyResolver],
  background: [
    {
      name: 'erasures',
      run: eraseDueAccounts,
      jobs: erasureJobs,
      outgoing: {
        label: ['Erasures', '账号注销'],
        countWaiting: (reader) => reader.account.count({ where: { eraseAt: { not: null } } }),
      },
    },
  ],
};
