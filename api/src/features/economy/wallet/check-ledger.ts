import type { Tx } from '../../../core/database';
import type { HealthCheck } from '../../../hooks/feature';

const ACCOUNTS_PER_QUERY = 2000;

interface Discrepancy {
  accountId: string;
  characterId: string;
  currencyId: string;
  balance: bigint | null;
  total: bigint | null;
}

/** One statement, so that it sees one moment even while players go on playing. */
function discrepanciesBetween(reader: Tx, after: string, upTo: string): Promise<Discrepancy[]> {
  return reader.sql`
    WITH entries AS (
      SELECT *, sum(amount) OVER (PARTITION BY "accountId", "characterId", "currencyId" ORDER BY sequence) AS running
      FROM "LedgerEntry" WHERE "accountId" > ${after} AND "accountId" <= ${upTo}
    ), sums AS (
      SELECT "accountId", "characterId", "currencyId", sum(amount)::bigint AS total,
        bool_and(running = "balanceAfter") AS "addsUp"
      FROM entries GROUP BY 1, 2, 3
    )
    SELECT "accountId", "characterId", "currencyId", balance, total
    FROM (SELECT * FROM "Wallet" WHERE "accountId" > ${after} AND "accountId" <= ${upTo}) wallets
    FULL JOIN sums USING ("accountId", "characterId", "currencyId")
    WHERE balance IS DISTINCT FROM coalesce(total, 0) OR NOT "addsUp"`;
}

function describe({ accountId, characterId, currencyId, balance, total }: Discrepancy): string {
  const wallet = `Account ${accountId}${characterId && `, character ${characterId}`}, ${currencyId}`;
  if (balance === total) return `${wallet}: an entry's balance does not follow from the entries before it.`;
  return `${wallet}: the balance is ${balance ?? 'missing'}, but the ledger adds up to ${total ?? 0}.`;
}

export const ledgerCheck: HealthCheck = {
  name: 'Every balance equals the sum of its ledger',
  async *problems(reader) {
    for (let after = ''; ;) {
      const accounts = await reader.account.findMany({
        where: { id: { gt: after } },
        select: { id: true },
        orderBy: { id: 'asc' },
        take: ACCOUNTS_PER_QUERY,
      });
      const upTo = accounts.at(-1)?.id;
      if (upTo === undefined) return;
      yield* (await discrepanciesBetween(reader, after, upTo)).map(describe);
      after = upTo;
    }
  },
};
