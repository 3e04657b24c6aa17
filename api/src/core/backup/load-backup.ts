import { isDeepStrictEqual } from 'node:util';
import { migrate, type Session } from '../database/migrate';
import { StartupError } from '../errors';
import type { Logger } from '../log';
import { CURRENT_SCHEMA, listTables, quote, runEach, select, type Table } from './catalogue';
import { RETIRED_TABLE, type Header, type SavedTable } from './format';
import { readBackup } from './read-backup';

/** Types come from the database, and names are checked against it, so nothing in the file is ever run as SQL. */
function insertInto(target: Table, saved: SavedTable): string {
  const columns = target.columns.filter(({ name }) => saved.columns.includes(name));
  return `INSERT INTO ${quote(target.name)} (${columns.map(({ name }) => quote(name)).join(', ')}) OVERRIDING SYSTEM VALUE
    SELECT ${columns.map(({ name, type }) => `(saved ->> ${saved.columns.indexOf(name)})::${type}`).join(', ')}
    FROM jsonb_array_elements($1::text::jsonb) AS saved`;
}

/**
 * With foreign keys out of the way, tables load in any order, cycles included; putting them back checks every row.
 * Triggers are off, since what they would write is in the backup too. A table's owner may do both.
 */
async function withoutRules(session: Session, tables: Table[], load: () => Promise<void>): Promise<void> {
  const constraints = await select<{ drop: string; add: string }>(
    session,
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS drop,
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS add
     FROM pg_constraint WHERE connamespace = ${CURRENT_SCHEMA} AND conrelid <> 0 AND (contype = 'f' OR NOT convalidated)`,
  );
  const triggers = (verb: string) => tables.map(({ name }) => `ALTER TABLE ${quote(name)} ${verb} TRIGGER USER`);
  await session.script([...constraints.map(({ drop }) => drop), ...triggers('DISABLE')].join(';'));
  await load();
  await session.script([...constraints.map(({ add }) => add), ...triggers('ENABLE')].join(';'));
}

/** Tables and columns that someone added by hand, and that the migrations therefore do not make. */
function findStrays({ tables }: Header, targets: Map<string, Table>): string[] {
  return tables.flatMap(({ name, columns }) => {
    if (name === RETIRED_TABLE) return [];
    const known = targets.get(name)?.columns.map((column) => column.name);
    return known ? columns.filter((column) => !known.includes(column)).map((column) => `${name}.${column}`) : [name];
  });
}

/** Fills an empty schema: migrates to the backup's own level, loads, and migrates on. Returns what it left out. */
export async function loadBackup(session: Session, path: string, header: Header, log: Logger): Promise<string[]> {
  await migrate(session, log, undefined, header.migrations);
  const tables = (await listTables(session)).filter(({ name }) => header.tables.some((saved) => saved.name === name));
  const targets = new Map(tables.map((table) => [table.name, table]));

  await session.script('BEGIN');
  await withoutRules(session, tables, async () => {
    // Some migrations add rows.
    await session.script(tables.map(({ name }) => `DELETE FROM ${quote(name)}`).join(';'));
    const read = await readBackup(path, async (saved, rows) => {
      const target = targets.get(saved.name);
      if (target) await session.query(insertInto(target, saved), [rows]);
    });
    if (!isDeepStrictEqual(read, header)) throw new StartupError(`${path} changed while it was being read.`);
  });
  await runEach(
    session,
    `SELECT format('SELECT setval(%L, %L)', oid::regclass, value) AS sql
     FROM pg_class JOIN json_each_text($1::text::json) ON key = relname
     WHERE relkind = 'S' AND relnamespace = ${CURRENT_SCHEMA}`,
    [JSON.stringify(header.sequences)],
  );
  await session.script('COMMIT');

  await migrate(session, log);
  await session.script((await listTables(session)).map(({ name }) => `ANALYZE ${quote(name)}`).join(';'));
  return findStrays(header, targets);
}
