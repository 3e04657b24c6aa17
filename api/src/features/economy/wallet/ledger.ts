import type { Command } from '../../../core/command';
import { newIdAt } from '../../../core/crypto';
import {
  defineRead,
  defineWrite,
  inserts,
  insertStatement,
  Prisma,
  recordsetOf,
  type LedgerEntry,
  type Wallet,
} from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { notifyPlayer } from '../../players/accounts';
import type { Cause } from './causes';
import { hasMoved, refiller, type Held } from './refill';

export type WalletKey = Omit<Wallet, 'balance' | 'refilledAt'>;

/** The `characterId` of a wallet that belongs to the account itself. */
export const NO_CHARACTER = '';

/** An entry that is on its way to the ledger. */
export type NewEntry = Omit<LedgerEntry, 'sequence' | 'amount' | 'balanceAfter'> & {
  amount: number;
  balanceAfter: number;
};

export type StoredWallets = [currencyId: string, balance: number, refilledAt: number | null][];

/** A query for the `StoredWallets` of one owner, whose ids are values or columns. */
export const selectWallets = (accountId: string | Prisma.Sql, characterId: string | Prisma.Sql) => Prisma.sql`
  SELECT coalesce(json_agg(json_build_array("currencyId", balance, extract(epoch FROM "refilledAt") * 1000)), '[]')
  FROM "Wallet" WHERE "accountId" = ${accountId} AND "characterId" = ${characterId}`;

export const heldIn = (stored: StoredWallets): Map<string, Held> =>
  new Map(stored.map(([currencyId, balance, refilledAt]) => [currencyId, { balance, refilledAt }]));

const OF_OWNER = selectWallets(Prisma.raw('owner.account'), Prisma.raw('owner.character'));

const storedWallets = defineRead(async (tx, owners: readonly [accountId: string, characterId: string][]) => {
  const [accountIds, characterIds] = [0, 1].map((part) => owners.map((owner) => owner[part]));
  const rows = await tx.sql<{ wallets: StoredWallets }[]>`
    SELECT (${OF_OWNER}) AS wallets
    FROM unnest(${accountIds}::text[], ${characterIds}::text[]) WITH ORDINALITY AS owner(account, character, place)
    ORDER BY place`;
  return rows.map(({ wallets }) => heldIn(wallets));
});

/** An account's open wallets, or a character's, by currency. Their balances lack what has refilled since. */
export const walletsOf = (accountId: string, characterId = NO_CHARACTER) => storedWallets([accountId, characterId]);

export const newWallet = inserts('Wallet');
const newNote = inserts('LedgerNote');

/** The only statement that changes a balance, and it writes the ledger rows as well. */
const newEntry = defineWrite<NewEntry>(
  (entries) => Prisma.sql`
    WITH entry AS (${insertStatement('LedgerEntry', entries)} RETURNING *)
    UPDATE "Wallet" w SET balance = balance + moved.amount
    FROM (SELECT "accountId", "characterId", "currencyId", sum(amount) AS amount FROM entry GROUP BY 1, 2, 3) moved
    WHERE (w."accountId", w."characterId", w."currencyId") = (moved."accountId", moved."characterId", moved."currencyId")
      AND w."accountId" = ANY(${entries.map(({ accountId }) => accountId)}::text[])`,
);

const newRefillTime = defineWrite<WalletKey & { refilledAt: Date | null }>(
  (rows) => Prisma.sql`
    UPDATE "Wallet" w SET "refilledAt" = given."refilledAt" FROM ${recordsetOf('Wallet', rows)} given
    WHERE (w."accountId", w."characterId", w."currencyId") = (given."accountId", given."characterId", given."currencyId")
      AND w."accountId" = ANY(${rows.map(({ accountId }) => accountId)}::text[])`,
  ({ accountId, characterId, currencyId }) => JSON.stringify([accountId, characterId, currencyId]),
);

function outOfRange({ currencyId }: WalletKey, balance: number, amount: number): Refusal {
  if (amount > 0)
    return new Refusal('NOT_ALLOWED', say('balanceTooLarge', { currencyId, limit: Number.MAX_SAFE_INTEGER }));
  return new Refusal('INSUFFICIENT_FUNDS', say('insufficientFunds', { amount: -amount, currencyId, balance }), {
    currencyId,
    balance,
    required: -amount,
  });
}

const announced = new WeakMap<Command, Set<string>>();

/** Tells a player's game, once, that somebody else has changed what they hold. */
export function announceChange(command: Command, accountId: string): void {
  if (command.actor.id === accountId || command.actor.kind === 'ANONYMOUS') return;
  const told = announced.get(command) ?? new Set();
  if (!told.has(accountId)) notifyPlayer(command, accountId, { kind: 'WALLET_CHANGED' });
  announced.set(command, told.add(accountId));
}

/** Changes a balance as it stands in memory, with no regard for what has refilled. */
export function writeEntry(
  command: Command,
  key: WalletKey,
  held: Held,
  amount: number,
  why: Cause,
  provenance = command.release.provenance,
): NewEntry {
  const { accountId, characterId, currencyId } = key;
  const balanceAfter = held.balance + amount;
  if (balanceAfter < 0 || !Number.isSafeInteger(balanceAfter)) throw outOfRange(key, held.balance, amount);

  const { cause, subjectId = null, recordId = null, noteId = null } = why;
  const entry = {
    ...{ id: newIdAt(command.now), at: command.now, accountId, characterId, currencyId, amount, balanceAfter },
    ...{ cause, subjectId, recordId, noteId, ...provenance },
  };
  held.balance = balanceAfter;
  command.write(newEntry(entry));
  return entry;
}

function writeRefillTime({ write }: Command, key: WalletKey, { refilledAt }: Held): void {
  write(newRefillTime({ ...key, refilledAt: refilledAt === null ? null : new Date(refilledAt) }));
}

/** A wallet of a locked account, once what has refilled is in the ledger. Undefined if it is not open. */
export async function upToDate(command: Command, key: WalletKey): Promise<Held | undefined> {
  const held = (await command.read(walletsOf(key.accountId, key.characterId))).get(key.currencyId);
  if (!held) return undefined;
  const current = (await refiller(command, key.currencyId, held))(held);
  const hasStopped = current.refilledAt === null && held.refilledAt !== null;
  if (hasMoved(held, current) || hasStopped) writeRefillTime(command, key, current);
  for (const { amount, provenance } of current.gains) {
    writeEntry(command, key, held, amount, { cause: 'REGENERATION', subjectId: key.currencyId }, provenance);
  }
  held.refilledAt = current.refilledAt;
  return held;
}

export async function readBalance(command: Command, key: WalletKey): Promise<number | undefined> {
  return (await upToDate(command, key))?.balance;
}

/** Changes the balance of an open wallet. `amount` is not zero, and the caller has locked the account. */
export async function postEntry(command: Command, key: WalletKey, amount: number, why: Cause): Promise<NewEntry> {
  const held = await upToDate(command, key);
  if (!held) throw new Error(`The wallet of ${key.currencyId} is not open.`);
  const entry = writeEntry(command, key, held, amount, why);
  if (held.refilledAt !== null) writeRefillTime(command, key, held);
  command.describe({ movedValue: true });
  announceChange(command, key.accountId);
  return entry;
}

/** Records who is changing balances by hand and why. The entries carry the id that this returns. */
export function writeNote({ write, actor, now }: Command, accountId: string, reason: string): string {
  const id = newIdAt(now);
  write(newNote({ id, accountId, actorName: actor.name, reason }));
  return id;
}
