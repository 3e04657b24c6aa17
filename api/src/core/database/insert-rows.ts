import { Prisma } from '../../generated/prisma/client';
import type { Tx } from './database';

type Models = Prisma.TypeMap['model'];
export type Model = keyof Models;
export type NewRow<Table extends Model> = Exclude<Models[Table]['operations']['createMany']['args']['data'], unknown[]>;

/** The names are the code's own, never a caller's. */
export const columnsOf = (names: Iterable<string>) => Prisma.raw([...names].map((name) => `"${name}"`).join(', '));

/** The rows as a table with the columns of this one. */
export const recordsetOf = (table: Model, rows: object[]) =>
  Prisma.sql`jsonb_populate_recordset(null::${columnsOf([table])}, ${JSON.stringify(rows)}::jsonb)`;

function namesIn(rows: object[]): Iterable<string> {
  const names = new Set<string>();
  for (const row of rows) for (const name in row) names.add(name);
  return names;
}

/** Inserts the rows in their order. A column that only some rows have is null in the rest. */
export function insertStatement(table: Model, rows: object[], names = namesIn(rows)): Prisma.Sql {
  const columns = columnsOf(names);
  return Prisma.sql`INSERT INTO ${columnsOf([table])} (${columns}) SELECT ${columns} FROM ${recordsetOf(table, rows)}`;
}

/** `createMany` for thousands of rows, in one statement. */
export async function insertRows<Table extends Model>(tx: Tx, table: Table, rows: NewRow<Table>[]): Promise<void> {
  if (rows.length > 0) await tx.exec(insertStatement(table, rows));
}
