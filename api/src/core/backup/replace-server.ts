import { setTimeout as sleep } from 'node:timers/promises';
import type { Session } from '../database/migrate';
import { claimForRestore } from '../database/presence';
import { reachServer, withOwnConnection } from '../database/server-access';
import { explainServerFailure } from '../database/server-failures';
import { StartupError, summarise } from '../errors';
import { listTables, notFromExtension, quote, runEach, select } from './catalogue';
import type { Replacement, SetAside } from './replacement';

const STAGING = 'castellan_restoring';
const OWN_TABLES = ['ContentState', 'LedgerEntry', 'ReleasedRow'];

/** An index, or a sequence that belongs to a column, moves with its table. */
const MOVES = `WITH schema AS (SELECT oid FROM pg_namespace WHERE nspname = $1)
  SELECT format('ALTER %s %s SET SCHEMA %I', kind, name, $2::text) AS sql FROM (
    SELECT 'ROUTINE' AS kind, format('%I.%I(%s)', $1, proname, pg_get_function_identity_arguments(p.oid)) AS name, 1 AS turn
    FROM pg_proc p WHERE pronamespace = (TABLE schema) AND ${notFromExtension('pg_proc', 'p.oid')}
    UNION ALL SELECT 'TABLE', format('%I.%I', $1, relname), 2 FROM pg_class c
    WHERE relnamespace = (TABLE schema) AND relkind IN ('r', 'p', 'v', 'm', 'S') AND ${notFromExtension('pg_class', 'c.oid')}
      AND NOT (relkind = 'S' AND EXISTS (
        SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype IN ('a', 'i')))
    UNION ALL SELECT 'TYPE', format('%I.%I', $1, typname), 3 FROM pg_type t
    WHERE typnamespace = (TABLE schema) AND typtype IN ('e', 'd') AND ${notFromExtension('pg_type', 't.oid')}
  ) AS objects ORDER BY turn`;

/** The connections of a server that has just stopped take a moment to go. */
async function claim(session: Session): Promise<void> {
  for (let attempt = 0; attempt < 5; attempt++) {
    if (await claimForRestore(session)) return;
    await sleep(100);
  }
  throw new StartupError('A Castellan server or command is running on this database; stop every one, then restore.');
}

/** Returns whether there is anything to replace. */
async function requireOursOrEmpty(session: Session): Promise<boolean> {
  const names = (await listTables(session)).map(({ name }) => name);
  if (names.length === 0 || names.some((name) => OWN_TABLES.includes(name))) return names.length > 0;
  throw new StartupError(`The database in DATABASE_URL holds another program's tables (${summarise(names)}).`);
}

async function requireRightToStage(session: Session): Promise<void> {
  const { rows } = await session.query(`SELECT has_database_privilege(current_database(), 'CREATE') AS granted`);
  if (rows[0]?.granted) return;
  throw new StartupError(
    'The user in DATABASE_URL may not create schemas, which a restore needs; grant it CREATE on the database.',
  );
}

async function swap(session: Session, home: string, aside: string, isKept: boolean): Promise<SetAside> {
  await session.script(`BEGIN; CREATE SCHEMA ${aside}`);
  await runEach(session, MOVES, [home, aside]);
  await runEach(session, MOVES, [STAGING, home]);
  await session.script(`DROP SCHEMA ${STAGING}`);
  const namesIn = (parameter: string) =>
    `SELECT table_name FROM information_schema.tables WHERE table_schema = ${parameter}`;
  const strays = await select(session, `${namesIn('$1')} EXCEPT ${namesIn('$2')}`, [aside, home]);
  const staysAside = !isKept || strays.length > 0;
  if (!staysAside) await session.script(`DROP SCHEMA ${aside} CASCADE`);
  await session.script('COMMIT');
  return staysAside ? `the database's schema ${aside}` : null;
}

/**
 * Builds the new tables in a schema of their own, and swaps them in with one transaction. The whole restore cannot be
 * one, because PostgreSQL refuses an enum's value in the transaction that added it.
 */
export async function replaceOnServer(databaseUrl: string, replacement: Replacement): Promise<SetAside> {
  const access = await reachServer(databaseUrl).catch((error: unknown) => {
    throw explainServerFailure(error, databaseUrl);
  });
  return withOwnConnection(access, async (session) => {
    await requireRightToStage(session);
    await claim(session);
    const isKept = !(await requireOursOrEmpty(session)) || (await replacement.keep(session));
    try {
      // The extension first, or the first migration would put it in the staging schema.
      await session.script(`CREATE EXTENSION IF NOT EXISTS pg_trgm; DROP SCHEMA IF EXISTS ${STAGING} CASCADE;
        CREATE SCHEMA ${STAGING}; SET search_path = ${quote(STAGING)}, ${access.searchPath}`);
      await replacement.fill(session);
      await session.script(`SET search_path = ${access.searchPath}`);
      return await swap(session, access.schema, `replaced_${replacement.stamp.replace(/\D/g, '')}`, isKept);
    } catch (error) {
      await session.script(`ROLLBACK; DROP SCHEMA IF EXISTS ${STAGING} CASCADE`).catch(() => undefined);
      throw error;
    }
  });
}
