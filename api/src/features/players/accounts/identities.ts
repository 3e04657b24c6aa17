import type { Command } from '../../../core/command';
import { newId, sha256 } from '../../../core/crypto';
import type { Account } from '../../../core/database';
import type { Context } from '../../../graphql/context';
import { countRegistration } from './allowances';
import { clientOf } from './client-info';
import { createAccount } from './create-account';
import type { PlayerSession } from './game-types';
import { lockAccount, lockName } from './lock-account';
import { openSession } from './sessions';

export const DEVICE = 'device';

export interface IdentityKey {
  provider: string;
  subject: string;
}

export const deviceIdentity = (secret: string): IdentityKey => ({ provider: DEVICE, subject: sha256(secret) });

export function lockIdentity({ tx }: Command, { provider, subject }: IdentityKey): Promise<void> {
  return lockName(tx, `identity ${provider}`, subject);
}

export async function linkIdentity({ tx, now }: Command, accountId: string, key: IdentityKey, platform: string | null) {
  await tx.identity.createMany({ data: { ...key, id: newId(), accountId, platform, createdAt: now, lastUsedAt: now } });
}

/** The locked account that an identity opens. An identity that is new, or was unlinked, gets a new account. */
export async function accountOfIdentity(
  command: Command,
  key: IdentityKey,
  platform: string | null,
): Promise<{ account: Account; isNew: boolean }> {
  const { tx, now } = command;
  await lockIdentity(command, key);
  const identity = await tx.identity.findUnique({ where: { provider_subject: key } });
  if (identity) {
    const account = await lockAccount(tx, identity.accountId);
    // Support may have unlinked it while this waited for the account.
    const { count } = await tx.identity.updateMany({ where: { id: identity.id }, data: { lastUsedAt: now } });
    if (count > 0) return { account, isNew: false };
  }
  const account = await createAccount(command);
  await linkIdentity(command, account.id, key, platform);
  return { account, isNew: true };
}

export async function signInWithDevice(
  command: Command,
  context: Context,
  deviceSecret: string,
): Promise<PlayerSession> {
  const { account, isNew } = await accountOfIdentity(
    command,
    deviceIdentity(deviceSecret),
    clientOf(context.caller).platform,
  );
  if (isNew) await countRegistration(command, context);
  return openSession(command, context, account, isNew ? 'register' : 'signInWithDevice');
}
