import type { Feature } from '../feature';
import { PrivacyResolver } from './admin.resolver';
import { eraseDueAccounts } from './erase-account';

export { ERASED, mentionsOf } from './scrub';

export const privacy: Feature = {
  adminResolvers: [PrivacyResolver],
  start: (services) => services.housekeeping.add('erasures', () => eraseDueAccounts(services)),
};
