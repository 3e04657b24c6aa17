import { Prisma } from '../../generated/prisma/client';
import { columnsOf, insertStatement, recordsetOf, type Model, type NewRow } from './insert-rows';

interface Writer<Row> {
  rank: number;
  statement: (rows: Row[]) => Prisma.Sql;
  keyOf?: (row: Row) => unknown;
}

/** A row that is yet to be written. All of one kind share a statement. */
export interface Write {
  writer: Writer<never>;
  row: unknown;
}

let defined = 0;

/**
 * A kind of write. Kinds are written in the order in which they were defined, so define what a foreign key points to
 * first. Rows travel as JSON, so they hold no `bigint`. Of the rows with the same `keyOf`, only the last is written.
 */
export function defineWrite<Row>(statement: Writer<Row>['statement'], keyOf?: Writer<Row>['keyOf']) {
  const writer = { rank: defined++, statement, keyOf };
  return (row: Row): Write => ({ writer, row });
}

export function statementsOf(writes: Write[]): Prisma.Sql[] {
  const kinds = new Map<Writer<never>, Map<unknown, never>>();
  for (const [index, { writer, row }] of writes.entries()) {
    const rows = kinds.get(writer) ?? new Map<unknown, never>();
    kinds.set(writer, rows.set(writer.keyOf?.(row as never) ?? index, row as never));
  }
  return [...kinds].sort(([a], [b]) => a.rank - b.rank).map(([{ statement }, rows]) => statement([...rows.values()]));
}

type Column<Table extends Model> = keyof NewRow<Table> & string;
type Columns<Table extends Model, Names extends Column<Table>> = Required<Pick<NewRow<Table>, Names>>;

const assignments = (columns: string[], source: string) =>
  Prisma.raw(columns.map((name) => `"${name}" = ${source}."${name}"`).join(', '));

export const inserts = <Table extends Model>(table: Table) =>
  defineWrite<NewRow<Table>>((rows) => insertStatement(table, rows));

/** Sets these columns of a row, which is added if there is none with its keys. */
export const upserts = <Table extends Model, Names extends Column<Table>>(
  table: Table,
  keys: Names[],
  columns: Names[],
) =>
  defineWrite<Columns<Table, Names>>(
    (rows) => Prisma.sql`${insertStatement(table, rows, [...keys, ...columns])}
      ON CONFLICT (${columnsOf(keys)}) DO UPDATE SET ${assignments(columns, 'EXCLUDED')}`,
    (row) => JSON.stringify(keys.map((key) => row[key])),
  );

/** Sets these columns of rows that exist, by their id. */
export const updates = <Table extends Model, Names extends Column<Table>>(table: Table, columns: Names[]) =>
  defineWrite<{ id: string } & Columns<Table, Names>>(
    // Without `ANY`, the plan for a small table would read all of it.
    (rows) => Prisma.sql`
      UPDATE ${columnsOf([table])} stored SET ${assignments(columns, 'given')} FROM ${recordsetOf(table, rows)} given
      WHERE stored.id = given.id AND stored.id = ANY(${rows.map(({ id }) => id)}::text[])`,
    ({ id }) => id,
  );
