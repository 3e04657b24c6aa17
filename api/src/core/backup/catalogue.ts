import type { Session } from '../database/migrate';

export const quote = (name: string) => `"${name.replaceAll('"', '""')}"`;

export async function select<Row>(session: Session, sql: string, values?: unknown[]): Promise<Row[]> {
  return (await session.query(sql, values)).rows as Row[];
}

/** Runs the statements that a query spells out in its column `sql`. */
export async function runEach(session: Session, query: string, values?: unknown[]): Promise<void> {
  for (const { sql } of await select<{ sql: string }>(session, query, values)) await session.script(sql);
}

export const CURRENT_SCHEMA = '(SELECT oid FROM pg_namespace WHERE nspname = current_schema())';

/** Leaves out what an extension brought, such as pg_trgm's functions. */
export const notFromExtension = (catalogue: string, oid: string) =>
  `NOT EXISTS (SELECT FROM pg_depend WHERE classid = '${catalogue}'::regclass AND objid = ${oid} AND deptype = 'e')`;

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
  /** Some of its values are too long for its pages, so a page says nothing of their size. */
  hasLongValues: boolean;
}

/** Every table of the current schema but the record of migrations. */
export function listTables(session: Session): Promise<Table[]> {
  return select(
    session,
    `SELECT relname::text AS name,
       (SELECT json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum)
        FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '') AS columns,
       coalesce(pg_relation_size(nullif(reltoastrelid, 0)) > 0, false) AS "hasLongValues"
     FROM pg_class c
     WHERE relnamespace = ${CURRENT_SCHEMA} AND relkind = 'r' AND relname <> '_prisma_migrations'
       AND ${notFromExtension('pg_class', 'c.oid')}
     ORDER BY relname`,
  );
}

/** The last value of each sequence that has been used. */
export async function readSequences(session: Session): Promise<Record<string, string>> {
  const sequences = await select<{ name: string; value: string }>(
    session,
    `SELECT sequencename::text AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = current_schema() AND last_value IS NOT NULL`,
  );
  return Object.fromEntries(sequences.map(({ name, value }) => [name, value]));
}
