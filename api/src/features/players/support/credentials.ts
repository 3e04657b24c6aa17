import type { Command } from '../../../core/command';
import { randomCode } from '../../../core/crypto';
import type { Account } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import type { Keys } from '../../../core/keys';
import { say } from '../../../core/messages';
import { hashPassword } from '../../../core/passwords';
import type { MutationContext } from '../../../graphql/context';
import {
  DEVICE,
  issueRecoveryCode,
  lockTargetAccount,
  NO_ERASURE,
  NO_RECOVERY_CODE,
  requireRealPlayer,
  because,
  revokeTokens,
  viewAfter,
  type AccountView,
} from '../accounts';
import { liftSignInLock } from './sign-in-lock';
import type { NewPassword, RecoveryCode, SecuredAccount } from './types';

/** Easy to read out, and 80 bits strong. */
async function generatePassword() {
  const password = Array.from({ length: 4 }, () => randomCode(4)).join('-');
  return { password, passwordHash: await hashPassword(password) };
}

async function replacePassword(command: Command, keys: Keys, account: Account, passwordHash: string): Promise<void> {
  await command.tx.account.update({ where: { id: account.id }, data: { passwordHash, ...NO_RECOVERY_CODE } });
  await liftSignInLock(command, keys, account);
}

export async function resetPassword({ run, services }: MutationContext, accountId: string): Promise<NewPassword> {
  const { password, passwordHash } = await generatePassword();
  return run(async (command) => {
    const account = await lockTargetAccount(command, accountId);
    requireRealPlayer(account);
    if (account.username === null) {
      throw new Refusal('NOT_ALLOWED', say('guestHasNoPassword'));
    }
    await replacePassword(command, services.keys, account, passwordHash);
    await revokeTokens(command, accountId, { kind: 'SIGNED_OUT', ...because(say('supportResetPassword')) });
    return { password };
  });
}

/**
 * Closes every way in that a thief may hold, and returns a new way in for the owner. An identity that the account was
 * created with stays, since no thief can have put it there.
 */
export async function secureAccount({ run, services }: MutationContext, accountId: string): Promise<SecuredAccount> {
  const { password, passwordHash } = await generatePassword();
  return run(async (command) => {
    const account = await lockTargetAccount(command, accountId);
    requireRealPlayer(account);
    const { tx } = command;
    const devices = await tx.identity.deleteMany({ where: { accountId, provider: DEVICE } });
    const others = await tx.identity.deleteMany({ where: { accountId, linkedLater: true } });
    const cancelsErasure = account.erasureRequestedAt !== null;
    if (cancelsErasure) await tx.account.update({ where: { id: accountId }, data: NO_ERASURE });
    await revokeTokens(command, accountId, { kind: 'KICKED', ...because(say('supportSecuredAccount')) });
    command.describe({
      ...(cancelsErasure && { before: { eraseAt: account.eraseAt } }),
      after: {
        unlinkedDevices: devices.count,
        ...(others.count > 0 && { unlinkedIdentities: others.count }),
        ...(cancelsErasure && { eraseAt: null }),
      },
    });

    if (account.username === null) return { recoveryCode: (await issueRecoveryCode(command, accountId)).code };
    await replacePassword(command, services.keys, account, passwordHash);
    return { password };
  });
}

export async function createRecoveryCode(command: Command, accountId: string): Promise<RecoveryCode> {
  requireRealPlayer(await lockTargetAccount(command, accountId));
  return issueRecoveryCode(command, accountId);
}

async function hasOtherWayIn({ tx, now }: Command, account: Account, identityId: string): Promise<boolean> {
  const { id: accountId, passwordHash, recoveryExpiresAt } = account;
  if (passwordHash !== null || (recoveryExpiresAt !== null && recoveryExpiresAt > now)) return true;
  return (await tx.identity.count({ where: { accountId, id: { not: identityId } } })) > 0;
}

/**
 * Tokens do not say which device they came from, so all of them are revoked. A device may go even as the last way in,
 * since one that was sold or lost is a way in for someone else.
 */
export async function unlinkIdentity(command: Command, id: string): Promise<AccountView> {
  const identity = await command.tx.identity.findUnique({ where: { id } });
  if (!identity) throw notFound('device or identity', id);
  const { accountId, provider, platform } = identity;

  const account = await lockTargetAccount(command, accountId);
  if (provider !== DEVICE && !(await hasOtherWayIn(command, account, id)))
    throw new Refusal('NOT_ALLOWED', say('lastWayInNeedsCode'));
  await command.tx.identity.deleteMany({ where: { id } });
  await revokeTokens(command, accountId, { kind: 'SIGNED_OUT', ...because(say('supportUnlinkedDevice')) });
  command.describe({ before: { provider, platform } });
  return viewAfter(command, accountId);
}
