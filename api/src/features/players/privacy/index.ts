import { SECOND } from '../../../core/clock';
import type { Feature } from '../../../hooks/feature';
import { PrivacyResolver } from './admin.resolver';
import { eraseDueAccounts } from './erase-account';
import { OwnErasureResolver } from './game.resolver';
import { erasureJobs } from './jobs';

export { ERASED, mentionsOf } from './mentions';

export const privacy: Feature = {
  adminResolvers: [PrivacyResolver],
  background: [
    {
      name: 'erasures',
      every: 20 * SECOND,
      run: eraseDueAccounts,
      jobs: erasureJobs,
      outgoing: {
        label: ['Erasures', '账号注销'],
        countWaiting: (reader) => reader.account.count({ where: { eraseAt: { not: null } } }),
      },
    },
  ],
};

export const ownErasure: Feature = {
  label: ['Erasure asked for by players', '玩家自助注销'],
  gameResolvers: [OwnErasureResolver],
};
