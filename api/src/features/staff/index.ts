import type { Feature } from '../feature';
import { StaffResolver } from './admin.resolver';
import { createOwnerFromSettings } from './first-owner';
import { SessionResolver } from './session.resolver';
import { pruneSessions } from './sessions';

export { createFirstOwner, needsSetup, requireSetupToken, setupLink } from './first-owner';
export { actorOf, authenticateStaff, openSession } from './sessions';
export { signBrowserIn } from './sign-in';
export { Viewer } from './types';

export const staff: Feature = {
  adminResolvers: [SessionResolver, StaffResolver],
  async start(services) {
    services.housekeeping.add('staff sessions', () => pruneSessions(services));
    await createOwnerFromSettings(services);
  },
};
