import { trigger, type Command } from '../../../core/command';
import type { Account } from '../../../core/database';
import type { Keys } from '../../../core/keys';
import type { Context } from '../../../graphql/context';
import { clientOf } from './client-info';
import { toPlayerAccount, type PlayerSession } from './game-types';
import { recordEvent, type ACCOUNT_EVENT_LABELS } from './history';
import { lockOwnAccount } from './lock-account';
import { revokeTokens } from './player-events';
import { activity } from './presence';
import { banRejection, requireRealPlayer } from './standing';
import { signToken } from './tokens';

declare module '../../../core/command/triggers' {
  interface TriggerMap {
    /** The account is locked. Renewing a token, changing a password and unlinking an identity are no sign-ins. */
    signedIn: { accountId: string; isNewAccount: boolean };
  }
}

export function issueSession({ now }: Command, keys: Keys, account: Account): PlayerSession {
  requireRealPlayer(account);
  const ban = banRejection(account, now);
  if (ban) throw ban;
  return { ...signToken(keys, account, now), account: toPlayerAccount(account) };
}

/** Issues a token for a locked account whose credentials have been checked, and notes how the player got in. */
export async function openSession(
  command: Command,
  { services, caller }: Context,
  account: Account,
  how: keyof typeof ACCOUNT_EVENT_LABELS,
  details?: { provider: string },
): Promise<PlayerSession> {
  const session = issueSession(command, services.keys, account);
  const client = clientOf(caller);
  command.write(activity(account.id, command.now, client));
  recordEvent(command, account.id, how, { ...details, platform: client.platform, clientVersion: client.clientVersion });
  if (how !== 'changePassword' && how !== 'unlinkIdentity') {
    await trigger(command, 'signedIn', { accountId: account.id, isNewAccount: how === 'register' });
  }
  return session;
}

export async function renewToken(command: Command, keys: Keys): Promise<PlayerSession> {
  return issueSession(command, keys, await lockOwnAccount(command));
}

export async function signOut(command: Command): Promise<boolean> {
  const { id } = await lockOwnAccount(command);
  await revokeTokens(command, id, { kind: 'SIGNED_OUT' });
  recordEvent(command, id, 'signOut');
  return true;
}
