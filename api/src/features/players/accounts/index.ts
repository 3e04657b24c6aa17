import type { Feature } from '../../../hooks/feature';
import { crowdedAddress } from './crowded-address';
import { AccountResolver } from './game.resolver';
import { oldHistory } from './history';
import { RecentAccounts } from './recent-accounts';
import { StudioServerResolver } from './studio-server.resolver';
import { accountsNamed } from './find-accounts';
import { usernameLooks } from './register';

export * from './account-view';
export { countRegistration, playerAddressAllowance, usernameAllowance } from './allowances';
export { authenticatePlayer, releaseForToken } from './authenticate';
export { clientOf, type ClientInfo } from './client-info';
export { createdAtOf } from './created-at';
export { changeEmail, parseEmail } from './email';
export { PlayersArg, requirePlayers, resolvePlayerNames } from './find-accounts';
export { PlayerAccount, PlayerSession, toPlayerAccount } from './game-types';
export { ACCOUNT_EVENT_LABELS, HISTORY_KEPT_FOR, recordEvent } from './history';
export { accountOfIdentity, addIdentity, DEVICE, deviceIdentity, lockIdentity, type IdentityKey } from './identities';
export { lockAccount, lockAccounts, lockName, lockOwnAccount, lockTargetAccount } from './lock-account';
export { decideAfreshFor, decideFor, releaseOfPlayer } from './served';
export { ConfirmingPasswordArg, confirmPassword } from './passwords';
export {
  notifyConnected,
  notifyEveryone,
  because,
  notifyPlayer,
  PlayerEventKind,
  revokeTokens,
  type PlayerEvent,
} from './player-events';
export { ACTIVITY_RESOLUTION, isOnline, recordActivity, whereOnline } from './presence';
export { issueRecoveryCode, NO_RECOVERY_CODE, normaliseCode } from './recovery';
export { limitSignIn, runSignIn } from './run-sign-in';
export { openSession } from './sessions';
export { ProviderArg, SubjectArg } from './studio-server.resolver';
export { signToken } from './tokens';
export { banRejection, isBanned, NO_ERASURE, requireRealPlayer } from './standing';

export const accounts: Feature = {
  playerLinks: {
    playersOf: ({ names }) => accountsNamed(names, true),
    playersCalled: (name, byEmail) => accountsNamed([name], byEmail),
  },
  gameResolvers: [AccountResolver],
  adminResolvers: [StudioServerResolver],
  background: [...oldHistory, usernameLooks],
  attention: [crowdedAddress],
  start(services) {
    services.recentAccounts = new RecentAccounts(services.events);
  },
};
