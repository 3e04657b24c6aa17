import type { PGlite } from '@electric-sql/pglite';

/** Objects from this number on are not PostgreSQL's own. */
const FIRST_USER_OID = 16384;

/** Differs once a table, column, index, constraint, trigger, function or type has been added, altered or dropped. */
const STRUCTURE = `SELECT md5(string_agg(part, ',' ORDER BY part)) AS value FROM (
  SELECT oid || relname FROM pg_class WHERE oid >= ${FIRST_USER_OID}
  UNION ALL SELECT xmin::text FROM pg_attribute WHERE attrelid >= ${FIRST_USER_OID}
  ${['pg_constraint', 'pg_trigger', 'pg_proc', 'pg_enum', 'pg_rewrite']
    .map((catalog) => `UNION ALL SELECT xmin::text FROM ${catalog} WHERE oid >= ${FIRST_USER_OID}`)
    .join(' ')}
) AS parts (part)`;

const USED_TABLES = `SELECT oid::regclass::text AS value FROM pg_class
  WHERE oid >= ${FIRST_USER_OID} AND relkind = 'r' AND pg_relation_size(oid) > 0`;

const SCHEMAS = `SELECT quote_ident(nspname) AS value FROM pg_namespace WHERE nspname !~ '^pg_'`;

const SEQUENCE_RESETS = `SELECT format('SELECT setval(%L, %s, %L)',
  format('%I.%I', schemaname, sequencename), coalesce(last_value, start_value), last_value IS NOT NULL) AS value
  FROM pg_sequences`;

const insertsOf = (table: string) => `
  SELECT format('INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, %L)', json_agg(t)) AS value
  FROM ${table} t HAVING count(*) > 0`;

/**
 * Notes what the database holds, and returns the function that restores it. That function drops added schemas, and
 * returns false if the structure has changed in any other way, since the database is then fit for no other test.
 */
export async function prepareReset(pglite: PGlite): Promise<() => Promise<boolean>> {
  const list = async (sql: string) => (await pglite.query<{ value: string }>(sql)).rows.map(({ value }) => value);
  const [structure] = await list(STRUCTURE);
  const schemas = await list(SCHEMAS);
  const refill = await list(SEQUENCE_RESETS);
  for (const table of await list(USED_TABLES)) refill.push(...(await list(insertsOf(table))));

  return async () => {
    await pglite.exec('DISCARD ALL');
    const added = (await list(SCHEMAS)).filter((name) => !schemas.includes(name));
    if (added.length > 0) await pglite.exec(`DROP SCHEMA ${added.join(', ')} CASCADE`);
    if ((await list(STRUCTURE))[0] !== structure) return false;

    const used = await list(USED_TABLES);
    // A replica fires no triggers, so neither foreign keys nor the ledger's guard object.
    await pglite.exec('SET session_replication_role = replica');
    await pglite.exec(used.map((table) => `DELETE FROM ${table}`).join(';'));
    await pglite.exec(`VACUUM ${used.join(', ')}`);
    await pglite.exec([...refill, 'RESET session_replication_role'].join(';'));
    return true;
  };
}
