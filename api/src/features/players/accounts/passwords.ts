import type { Command } from '../../../core/command';
import type { Account } from '../../../core/database';
import { invalidField, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { hashPassword, verifyPassword } from '../../../core/passwords';
import { throttleSignIn } from '../../../core/sign-in-throttle';
import { usernameKeyOf } from '../../../core/usernames';
import { OptionalSecretArg } from '../../../graphql/arguments';
import type { Context, MutationContext } from '../../../graphql/context';
import { playerAddressAllowance, usernameAllowance } from './allowances';
import type { PlayerSession } from './game-types';
import { lockAccount, lockOwnAccount } from './lock-account';
import { because, revokeTokens } from './player-events';
import { runSignIn } from './run-sign-in';
import { openSession } from './sessions';

const WRONG_CREDENTIALS = new Refusal('UNAUTHENTICATED', say('wrongCredentials'));

function checkPassword({ services, caller }: Context, usernameKey: string, password: string): Promise<Account | null> {
  const { keys, db } = services;
  return throttleSignIn(
    services,
    [usernameAllowance(keys, usernameKey), playerAddressAllowance(keys, caller.address)],
    async () => {
      const account = await db.client.account.findUnique({ where: { usernameKey } });
      return (await verifyPassword(account?.passwordHash, password)) ? account : null;
    },
  );
}

export async function signIn(context: MutationContext, username: string, password: string): Promise<PlayerSession> {
  const checked = await checkPassword(context, usernameKeyOf(username), password);
  if (!checked) throw WRONG_CREDENTIALS;

  return runSignIn(context, async (command) => {
    const account = await lockAccount(command.tx, checked.id);
    // Support may have reset the password while it was being verified.
    if (account.passwordHash !== checked.passwordHash) throw WRONG_CREDENTIALS;
    return openSession(command, context, account, 'signIn');
  });
}

/** Ends every other sign-in, and returns the token that replaces the caller's. */
export async function changePassword(context: MutationContext, current: string, next: string): Promise<PlayerSession> {
  const { usernameKey } = await context.services.db.client.account.findUniqueOrThrow({
    where: { id: context.actor.id },
  });
  if (usernameKey === null) throw new Refusal('NOT_ALLOWED', say('noPasswordYet'));
  if (!(await checkPassword(context, usernameKey, current))) throw invalidField('currentPassword', say('wrong'));
  if (next.normalize('NFKC') === current.normalize('NFKC')) {
    throw invalidField('newPassword', say('samePassword'));
  }
  const passwordHash = await hashPassword(next);

  return context.run(async (command) => {
    const { id } = await lockOwnAccount(command);
    await command.tx.account.update({ where: { id }, data: { passwordHash } });
    const account = await revokeTokens(command, id, { kind: 'SIGNED_OUT', ...because(say('passwordChanged')) });
    return openSession(command, context, account, 'changePassword');
  });
}

export const ConfirmingPasswordArg = () => OptionalSecretArg('password', 'Required if the account has one.');

/**
 * For a step that a stolen token alone must not take, if the account has a password. Gives what locks the caller's
 * account in the command, where the password must still be the one that was checked.
 */
export async function confirmPassword(
  context: Context,
  password: string | null | undefined,
): Promise<(command: Command) => Promise<Account>> {
  const { usernameKey, passwordHash } = await context.services.db.client.account.findUniqueOrThrow({
    where: { id: context.actor.id },
  });
  const refusal = invalidField('password', say(password ? 'wrong' : 'requiredWithPassword'));
  if (usernameKey !== null && !(password && (await checkPassword(context, usernameKey, password)))) throw refusal;
  return async (command) => {
    const account = await lockOwnAccount(command);
    if (account.passwordHash !== passwordHash) throw refusal;
    return account;
  };
}
