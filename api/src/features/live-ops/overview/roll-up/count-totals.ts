import { Prisma, type Tx } from '../../../../core/database';
import type { Totals } from '../../../../hooks/feature';

export const TOTALS: Record<string, Totals> = {
  currency: {
    table: 'RollUpCurrency',
    keys: { day: 'date', currencyId: 'text', cause: 'text' },
    sums: ['earned', 'spent'],
  },
  sale: {
    table: 'RollUpSale',
    keys: { day: 'date', mallPriceId: 'text', currencyId: 'text' },
    sums: ['sold', 'paid'],
  },
};

const each = (names: string[], write: (column: string) => string = String) =>
  Prisma.raw(names.map((name) => write(`"${name}"`)).join(', '));

export async function addToTotals(tx: Tx, { table, keys, sums }: Totals, facts: object[]): Promise<void> {
  const key = each(Object.keys(keys));
  const keyTypes = Prisma.raw(
    Object.entries(keys)
      .map(([name, type]) => `"${name}" ${type}`)
      .join(', '),
  );
  await tx.exec`
    INSERT INTO ${each([table])} AS total (${key}, ${each(sums)})
    SELECT ${key}, ${each(sums, (column) => `sum(${column})`)}
    FROM jsonb_to_recordset(${JSON.stringify(facts)}::jsonb)
      AS fact(${keyTypes}, ${each(sums, (column) => `${column} numeric`)})
    GROUP BY ${key}
    ON CONFLICT (${key}) DO UPDATE SET ${each(sums, (column) => `${column} = total.${column} + EXCLUDED.${column}`)}`;
}
