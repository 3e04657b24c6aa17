import type { Command } from '../../../core/command';
import type { Tx } from '../../../core/database';
import { Refusal, taken } from '../../../core/errors';
import { say } from '../../../core/messages';
import { hashPassword } from '../../../core/passwords';
import { assertUnlocked } from '../../../core/throttle';
import { parseUsername } from '../../../core/usernames';
import type { MutationContext } from '../../../graphql/context';
import { countRegistration, registrationAllowances, TOO_MANY_REGISTRATIONS } from './allowances';
import { createAccount } from './create-account';
import { toPlayerAccount, type PlayerAccount, type PlayerSession } from './game-types';
import { recordEvent } from './history';
import { lockName, lockOwnAccount } from './lock-account';
import { runSignIn } from './run-sign-in';
import { openSession } from './sessions';

/** Asked before a password is hashed too, since a refusal counts against no allowance. */
async function requireFreeUsername(reader: Tx, usernameKey: string): Promise<void> {
  if ((await reader.account.count({ where: { usernameKey } })) > 0) throw taken('username', say('usernameTaken'));
}

async function claimUsername({ tx }: Command, usernameKey: string): Promise<void> {
  await lockName(tx, 'username', usernameKey);
  await requireFreeUsername(tx, usernameKey);
}

export async function register(context: MutationContext, username: string, password: string): Promise<PlayerSession> {
  const { db, clock } = context.services;
  const name = parseUsername(username, 'username');
  await assertUnlocked(db.client, registrationAllowances(context), clock.now(), TOO_MANY_REGISTRATIONS);
  await requireFreeUsername(db.client, name.usernameKey);
  const passwordHash = await hashPassword(password);

  return runSignIn(context, async (command) => {
    await countRegistration(command, context);
    await claimUsername(command, name.usernameKey);
    return openSession(command, context, await createAccount(command, { ...name, passwordHash }), 'register');
  });
}

/** Turns a guest into a player who can sign in on any device. */
export async function attachUsername(
  { run }: MutationContext,
  username: string,
  password: string,
): Promise<PlayerAccount> {
  const name = parseUsername(username, 'username');
  const passwordHash = await hashPassword(password);

  return run(async (command) => {
    const { id, username: current } = await lockOwnAccount(command);
    if (current !== null) throw new Refusal('NOT_ALLOWED', say('hasUsername'));
    await claimUsername(command, name.usernameKey);
    await recordEvent(command, id, 'attachUsername', { username: name.username });
    return toPlayerAccount(await command.tx.account.update({ where: { id }, data: { ...name, passwordHash } }));
  });
}
