import type { Feature } from '../../../hooks/feature';
import { StaffResolver } from './admin.resolver';
import { createOwnerFromSettings } from './first-owner';
import { recoverAccess } from './recover-access';
import { SessionResolver } from './session.resolver';
import { expiredSessions } from './sessions';

export * from './authority';
export { createStaff } from './create-staff';
export { createFirstOwner, needsSetup, requireSetupToken, setupLink } from './first-owner';
export { rememberBrowser } from './known-browser';
export { changeMember, revokeAccess } from './members';
export { redeemProof, type Proof } from './proof';
export { RecoveredAccess } from './recover-access';
export { actorOf, authenticateStaff, openSession, type StaffWithRole } from './sessions';
export { signBrowserIn, unlockSignIn } from './sign-in';
export { matchCode, newRecoveryCodes, newTotpSecret, NO_TOTP } from './totp';
export { Viewer } from './types';
export { requireStaff } from './viewer';
export { OWNER_ROLE } from './roles';

export const staff: Feature = {
  adminResolvers: [SessionResolver, StaffResolver],
  tasks: { recoverAccess },
  background: [expiredSessions],
  start: createOwnerFromSettings,
};
