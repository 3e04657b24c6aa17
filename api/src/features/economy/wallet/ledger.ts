import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { LedgerEntry, Tx, Wallet } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { notifyPlayer } from '../../players/accounts';
import type { Cause } from './causes';

export type WalletKey = Omit<Wallet, 'balance'>;

/** The `characterId` of a wallet that belongs to the account itself. */
export const NO_CHARACTER = '';

export async function readBalance(reader: Tx, key: WalletKey): Promise<number | undefined> {
  const wallet = await reader.wallet.findUnique({ where: { accountId_characterId_currencyId: key } });
  return wallet ? Number(wallet.balance) : undefined;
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

/**
 * The only statement that changes a balance, and it writes the ledger row as well. `amount` is not zero, and the
 * caller has locked the account. Undefined when the wallet has not been opened.
 */
export async function postEntry(
  command: Command,
  key: WalletKey,
  amount: number,
  why: Cause,
): Promise<LedgerEntry | undefined> {
  const { tx, now, release } = command;
  const { accountId, characterId, currencyId } = key;
  const [entry] = await tx.$queryRaw<LedgerEntry[]>`
    WITH moved AS (
      UPDATE "Wallet" SET balance = balance + ${amount}::bigint
      WHERE "accountId" = ${accountId} AND "characterId" = ${characterId} AND "currencyId" = ${currencyId}
        AND balance + ${amount}::bigint BETWEEN 0 AND ${Number.MAX_SAFE_INTEGER}::bigint
      RETURNING *
    )
    INSERT INTO "LedgerEntry" (id, at, "accountId", "characterId", "currencyId", amount, "balanceAfter", cause,
      "subjectId", "recordId", "noteId", "releaseVersion")
    SELECT ${newId()}, ${now}, "accountId", "characterId", "currencyId", ${amount}::bigint, balance, ${why.cause},
      ${why.subjectId ?? null}, ${why.recordId ?? null}, ${why.noteId ?? null}, ${release.version}
    FROM moved RETURNING *`;
  if (entry) {
    command.describe({ movedValue: true });
    announceChange(command, accountId);
    return entry;
  }
  const balance = await readBalance(tx, key);
  if (balance === undefined) return undefined;
  throw outOfRange(key, balance, amount);
}

/** Records who is changing balances by hand and why. The entries carry the id that this returns. */
export async function writeNote({ tx, actor }: Command, accountId: string, reason: string): Promise<string> {
  const id = newId();
  await tx.$executeRaw`
    INSERT INTO "LedgerNote" (id, "accountId", "actorName", reason) VALUES (${id}, ${accountId}, ${actor.name}, ${reason})`;
  return id;
}
