import type { Command } from '../../../core/command';
import type { Tx } from '../../../core/database';
import type { Cause } from '../wallet';

/** So much of one currency or item, in one wallet or bag. */
export interface Amount {
  kind: 'currency' | 'item';
  id: string;
  /** Empty for a wallet of the account's own. */
  characterId: string;
  amount: number;
}

/** The items in the account's bags, and what the record has moved in its wallets since an entry of the ledger. */
function totalsOf(reader: Tx, accountId: string, recordId: string | null, since: bigint): Promise<Amount[]> {
  return reader.sql`
    SELECT 'currency' AS kind, "currencyId" AS id, "characterId", sum(amount)::float8 AS amount FROM "LedgerEntry"
    WHERE "accountId" = ${accountId} AND sequence > ${since} AND "recordId" = ${recordId} GROUP BY 2, 3
    UNION ALL
    SELECT 'item', "itemId", "characterId", sum(quantity)::float8 FROM "BagCell"
    WHERE "characterId" IN (SELECT id FROM "Character" WHERE "accountId" = ${accountId}) GROUP BY 2, 3
    ORDER BY 1, 2, 3`;
}

const placeOf = ({ kind, id, characterId }: Amount) => `${kind} ${characterId} ${id}`;

/** One line for each wallet and item, without those that come to nothing. */
export function addAmounts(amounts: Amount[], more: Amount[], times = 1): Amount[] {
  const sums = new Map(amounts.map((line) => [placeOf(line), line]));
  for (const line of more) {
    sums.set(placeOf(line), { ...line, amount: (sums.get(placeOf(line))?.amount ?? 0) + line.amount * times });
  }
  return [...sums.values()].filter(({ amount }) => amount !== 0);
}

/**
 * What `work` really gave a locked account under a record's id, or took, as a negative amount. A reward's declaration
 * does not tell that, since it may hold a draw, and a rule may add to it.
 */
export async function measureChanges(
  command: Command,
  accountId: string,
  { recordId }: Pick<Cause, 'recordId'>,
  work: () => Promise<unknown>,
): Promise<Amount[]> {
  const { _max } = await command.tx.ledgerEntry.aggregate({ where: { accountId }, _max: { sequence: true } });
  const totals = () => totalsOf(command.tx, accountId, recordId ?? null, _max.sequence ?? 0n);
  const before = await totals();
  await work();
  return addAmounts(await totals(), before, -1);
}
