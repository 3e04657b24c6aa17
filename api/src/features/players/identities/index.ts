import type { Feature } from '../../../hooks/feature';
import { CheckedIdentityResolver } from './admin.resolver';
import { abandonedGrants, appleGrants } from './apple-grants';
import { OwnIdentityResolver } from './game.resolver';
import { pinIssuers } from './providers/pin-issuers';
import { providersOf } from './providers/providers';

export const identities: Feature = {
  label: ['Sign-in with identities', '第三方身份登录'],
  gameResolvers: [OwnIdentityResolver],
  adminResolvers: [CheckedIdentityResolver],
  background: [appleGrants, abandonedGrants],
  async start(services) {
    providersOf(services);
    await pinIssuers(services);
  },
};
