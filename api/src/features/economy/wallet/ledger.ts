import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import {
  defineRead,
  defineWrite,
  inserts,
  insertStatement,
  Prisma,
  type LedgerEntry,
  type Wallet,
} from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { notifyPlayer } from '../../players/accounts';
import type { Cause } from './causes';

export type WalletKey = Omit<Wallet, 'balance'>;

/** The `characterId` of a wallet that belongs to the account itself. */
export const NO_CHARACTER = '';

/** An entry that is on its way to the ledger. */
export type NewEntry = Omit<LedgerEntry, 'sequence' | 'amount' | 'balanceAfter'> & {
  amount: number;
  balanceAfter: number;
};

const storedWallets = defineRead(async (tx, owners: readonly [accountId: string, characterId: string][]) => {
  const [accountIds, characterIds] = [0, 1].map((part) => owners.map((owner) => owner[part]));
  const rows = await tx.sql<{ balances: [string, number][] | null }[]>`
    SELECT (SELECT json_agg(json_build_array("currencyId", balance)) FROM "Wallet"
      WHERE "accountId" = owner.account AND "characterId" = owner.character) AS balances
    FROM unnest(${accountIds}::text[], ${characterIds}::text[]) WITH ORDINALITY AS owner(account, character, place)
    ORDER BY place`;
  return rows.map(({ balances }) => new Map(balances));
});

/** The balances of an account's open wallets, or of a character's, by currency. */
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

export async function readBalance({ read }: Command, key: WalletKey): Promise<number | undefined> {
  return (await read(walletsOf(key.accountId, key.characterId))).get(key.currencyId);
}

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

/** Changes the balance of an open wallet. `amount` is not zero, and the caller has locked the account. */
export async function postEntry(command: Command, key: WalletKey, amount: number, why: Cause): Promise<NewEntry> {
  const { accountId, characterId, currencyId } = key;
  const balances = await command.read(walletsOf(accountId, characterId));
  const balance = balances.get(currencyId);
  if (balance === undefined) throw new Error(`The wallet of ${currencyId} is not open.`);
  const balanceAfter = balance + amount;
  if (balanceAfter < 0 || !Number.isSafeInteger(balanceAfter)) throw outOfRange(key, balance, amount);

  const { cause, subjectId = null, recordId = null, noteId = null } = why;
  const entry = {
    ...{ id: newId(), at: command.now, accountId, characterId, currencyId, amount, balanceAfter },
    ...{ cause, subjectId, recordId, noteId, releaseVersion: command.release.version },
  };
  balances.set(currencyId, balanceAfter);
  command.write(newEntry(entry));
  command.describe({ movedValue: true });
  announceChange(command, accountId);
  return entry;
}

/** Records who is changing balances by hand and why. The entries carry the id that this returns. */
export function writeNote({ write, actor }: Command, accountId: string, reason: string): string {
  const id = newId();
  write(newNote({ id, accountId, actorName: actor.name, reason }));
  return id;
}
