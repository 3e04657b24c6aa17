import type { Command } from '../../../core/command';
import type { Account, Tx } from '../../../core/database';
import { notFound } from '../../../core/errors';
import { decideFor } from './served';
import { tokenRejection } from './standing';

/**
 * Makes other commands about this player wait until this one ends. Take it before any other lock,
 * which is what keeps a player's commands from deadlocking.
 */
export async function lockAccount(tx: Tx, id: string): Promise<Account> {
  const [account] = await tx.sql<Account[]>`
    SELECT * FROM "Account" WHERE id = ${id} AND "erasedAt" IS NULL FOR NO KEY UPDATE`;
  if (!account) throw notFound('account', id);
  return account;
}

/** For a command about several players. In one order, so that two such commands cannot deadlock. Erased ones too. */
export async function lockAccounts(tx: Tx, ids: string[]): Promise<void> {
  await tx.exec`SELECT FROM "Account" WHERE id = ANY(${ids}::text[]) ORDER BY id FOR NO KEY UPDATE`;
}

const lockUnlessLoaded = async ({ tx, locked }: Command, id: string) =>
  locked?.id === id ? locked : lockAccount(tx, id);

/** The caller's own account. Checks the token again, so that nothing lands after a kick or a ban has answered. */
export async function lockOwnAccount(command: Command): Promise<Account> {
  const { actor, now } = command;
  const account = await lockUnlessLoaded(command, actor.id);
  const rejection = tokenRejection(account, actor.token?.version, now);
  if (rejection) throw rejection;
  actor.unconfirmed = undefined;
  await command.confirmServed?.();
  return account;
}

/** The account that staff are acting on, which becomes the target of the audit entry and chooses `command.release`. */
export async function lockTargetAccount(command: Command, id: string): Promise<Account> {
  command.describe({ targetType: 'Account', targetId: id, accountId: id });
  const account = await lockUnlessLoaded(command, id);
  await decideFor(command, id);
  return account;
}

/** Serialises claims on a name that has no row to lock yet. */
export async function lockName(tx: Tx, kind: string, name: string): Promise<void> {
  await tx.exec`SELECT pg_advisory_xact_lock(hashtext(${kind}), hashtext(${name}))`;
}
