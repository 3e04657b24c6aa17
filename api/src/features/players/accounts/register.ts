import type { Chore } from '../../../core/background';
import type { Command } from '../../../core/command';
import type { Tx } from '../../../core/database';
import { Refusal, taken } from '../../../core/errors';
import { lookAlike, lookOf } from '../../../core/look-alikes';
import { say } from '../../../core/messages';
import { hashPassword } from '../../../core/passwords';
import { assertUnlocked } from '../../../core/throttle';
import { parseUsername } from '../../../core/usernames';
import type { MutationContext } from '../../../graphql/context';
import { countRegistration, registrationAllowances, TOO_MANY_REGISTRATIONS } from './allowances';
import { clientOf } from './client-info';
import { createAccount } from './create-account';
import { toPlayerAccount, type PlayerAccount, type PlayerSession } from './game-types';
import { recordEvent } from './history';
import { lockName, lockOwnAccount } from './lock-account';
import { runSignIn } from './run-sign-in';
import { openSession } from './sessions';

const LOOKS_PER_STEP = 1000;

function parseLogin(typed: string) {
  const name = parseUsername(typed, 'username');
  return { ...name, usernameLook: /\P{ASCII}/u.test(name.usernameKey) ? lookOf(name.username) : null };
}

type Login = ReturnType<typeof parseLogin>;

/** Asked before a password is hashed too, since a refusal counts against no allowance. */
async function requireFreeUsername(reader: Tx, { username, usernameKey }: Login): Promise<void> {
  const look = lookOf(username);
  const holders = await reader.sql<{ username: string; usernameKey: string }[]>`
    SELECT username, "usernameKey" FROM "Account"
    WHERE "usernameKey" = ${usernameKey} OR "usernameLook" = ${look} OR replace("usernameKey", 'i', 'l') = ${look}`;
  if (holders.some((holder) => holder.usernameKey === usernameKey)) throw taken('username', say('usernameTaken'));
  if (holders.some((holder) => lookAlike(holder.username, username))) throw taken('username', say('looksLikeAnother'));
}

async function claimUsername({ tx }: Command, name: Login): Promise<void> {
  await lockName(tx, 'username', name.usernameKey);
  await lockName(tx, 'username look', lookOf(name.username));
  await requireFreeUsername(tx, name);
}

/** For usernames from a database that did not store how they look, which SQL cannot work out. */
export const usernameLooks: Chore = {
  name: 'looks of usernames',
  async run({ db }, stopping) {
    while (!stopping.aborted) {
      const rows = await db.client.sql<{ id: string; username: string }[]>`
        SELECT id, username FROM "Account"
        WHERE "usernameLook" IS NULL AND octet_length("usernameKey") > length("usernameKey") LIMIT ${LOOKS_PER_STEP}`;
      if (rows.length === 0) return;
      await db.transaction(
        (tx) => tx.exec`
        UPDATE "Account" a SET "usernameLook" = look
        FROM unnest(${rows.map(({ id }) => id)}::text[], ${rows.map(({ username }) => lookOf(username))}::text[]) given(id, look)
        WHERE a.id = given.id AND username IS NOT NULL`,
      );
    }
  },
};

export async function register(context: MutationContext, username: string, password: string): Promise<PlayerSession> {
  const { db, clock } = context.services;
  const name = parseLogin(username);
  await assertUnlocked(db.client, registrationAllowances(context), clock.now(), TOO_MANY_REGISTRATIONS);
  await requireFreeUsername(db.client, name);
  const passwordHash = await hashPassword(password);

  return runSignIn(context, async (command) => {
    await countRegistration(command, context);
    await claimUsername(command, name);
    const account = await createAccount(command, clientOf(context.caller), { ...name, passwordHash });
    return openSession(command, context, account, 'register');
  });
}

/** Turns a guest into a player who can sign in on any device. */
export async function attachUsername(
  { run }: MutationContext,
  username: string,
  password: string,
): Promise<PlayerAccount> {
  const name = parseLogin(username);
  const passwordHash = await hashPassword(password);

  return run(async (command) => {
    const { id, username: current } = await lockOwnAccount(command);
    if (current !== null) throw new Refusal('NOT_ALLOWED', say('hasUsername'));
    await claimUsername(command, name);
    recordEvent(command, id, 'attachUsername', { username: name.username });
    return toPlayerAccount(await command.tx.account.update({ where: { id }, data: { ...name, passwordHash } }));
  });
}
