import pg from 'pg';
import { StartupError } from '../errors';
import { hasCode } from './failures';
import type { Session } from './migrate';
import { isUntrusted } from './server-failures';
import { waysToConnect } from './server-tls';

export const CONNECTION_WAIT_MS = 10_000;
const OLDEST_MAJOR_VERSION = 15;

/** How to use a server that has been found fit. */
export interface ServerAccess {
  config: pg.ClientConfig;
  /** Where Castellan's tables are, or will be. */
  schema: string;
  hasTables: boolean;
  /** That schema and pg_trgm's, as SQL. */
  searchPath: string;
  /** SQL that every connection runs first. */
  settings: string;
}

/** The drivers read values in these spellings only, and the locking counts on this isolation. */
const FIXED_SETTINGS = `SET TimeZone = 'UTC'; SET DateStyle = 'ISO, MDY'; SET IntervalStyle = 'postgres';
  SET bytea_output = 'hex'; SET extra_float_digits = 1; SET standard_conforming_strings = on;
  SET default_transaction_isolation = 'read committed'`;

/** From the catalogue, since not every version has them all. */
const NO_TIME_LIMITS = `SELECT set_config(name, '0', false) FROM pg_settings WHERE name IN
  ('statement_timeout', 'lock_timeout', 'transaction_timeout', 'idle_session_timeout', 'idle_in_transaction_session_timeout')`;

/** Tables that exist come first, so that a schema which is added to the role's path later does not hide them. */
const FACTS = `SELECT current_setting('server_version_num')::int / 10000 AS major,
  current_setting('server_encoding') AS encoding, current_schema()::text AS first,
  (SELECT nspname::text FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
   WHERE c.oid = to_regclass('"ContentState"') AND has_table_privilege(c.oid, 'SELECT')) AS home,
  (SELECT nspname::text FROM pg_extension JOIN pg_namespace n ON n.oid = extnamespace WHERE extname = 'pg_trgm') AS trigrams`;

interface ServerFacts {
  major: number;
  encoding: string;
}

type Schemas = Record<'first' | 'home' | 'trigrams', string | null>;

async function withClient<T>(config: pg.ClientConfig, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client(config);
  // The query in progress rejects with the same error.
  client.on('error', () => undefined);
  try {
    await client.connect();
    return await work(client);
  } finally {
    await client.end();
  }
}

/** For long work: the connection has no time limit, whatever the role's own settings say. */
export function withOwnConnection<T>(access: ServerAccess, work: (session: Session) => Promise<T>): Promise<T> {
  return withClient(access.config, async (client) => {
    await client.query(`${access.settings}; ${NO_TIME_LIMITS}`);
    return work({ script: (sql) => client.query(sql), query: (sql, values) => client.query(sql, values) });
  });
}

const backendOf = async (client: pg.Client) =>
  (await client.query<{ id: number }>('SELECT pg_backend_pid() AS id')).rows[0]?.id;

/** Settings, locks, prepared statements and LISTEN all belong to a session, which such a pooler passes around. */
async function refuseTransactionPooler(client: pg.Client, config: pg.ClientConfig): Promise<void> {
  const own = await backendOf(client);
  // A pooler greets its clients with an id of its own invention.
  if (own === Reflect.get(client, 'processID')) return;
  const keepsSession = async (other: pg.Client) =>
    (await backendOf(other)) !== own && (await backendOf(client)) === own;
  if ((await backendOf(client)) === own && (await withClient(config, keepsSession))) return;
  throw new StartupError(
    "DATABASE_URL leads to a pooler in transaction mode, such as PgBouncer; use session mode, or the database's direct address.",
  );
}

export function requireSupported({ major, encoding }: ServerFacts): void {
  if (major < OLDEST_MAJOR_VERSION) {
    throw new StartupError(
      `DATABASE_URL names PostgreSQL ${major}, but Castellan needs ${OLDEST_MAJOR_VERSION} or later.`,
    );
  }
  if (encoding !== 'UTF8') {
    throw new StartupError(
      `The database in DATABASE_URL has the encoding ${encoding}; create it with ENCODING 'UTF8'.`,
    );
  }
}

async function examine(client: pg.Client, config: pg.ClientConfig): Promise<ServerAccess> {
  await refuseTransactionPooler(client, config);
  const [facts] = (await client.query<ServerFacts & Schemas>(FACTS)).rows;
  const schema = facts?.home ?? facts?.first;
  if (!facts || !schema) throw new StartupError('The user in DATABASE_URL has no schema to create tables in.');
  requireSupported(facts);
  const searchPath = [...new Set([schema, facts.trigrams ?? schema])].map(pg.escapeIdentifier).join(', ');
  const settings = `${FIXED_SETTINGS}; SET search_path = ${searchPath}`;
  return { config, schema, hasTables: facts.home !== null, searchPath, settings };
}

const lacksTls = (error: unknown) => error instanceof Error && error.message.includes('does not support SSL');
/** By pg_hba.conf, whose rules may be for connections with TLS or without. */
const isTurnedAway = (error: unknown) => hasCode(error, /^28000$/);

/** Finds the way to connect that the server takes, which then holds for every connection. It changes nothing. */
export async function reachServer(databaseUrl: string, waitMs = CONNECTION_WAIT_MS): Promise<ServerAccess> {
  const common = { connectionTimeoutMillis: waitMs, fallback_application_name: 'castellan', keepAlive: true };
  const failures: unknown[] = [];
  for (const way of waysToConnect(databaseUrl)) {
    const config = { ...common, ...way };
    try {
      return await withClient(config, (client) => examine(client, config));
    } catch (error) {
      if (!(lacksTls(error) || isTurnedAway(error) || isUntrusted(error) || hasCode(error, /^ERR_SSL_/))) throw error;
      failures.push(error);
    }
  }
  throw failures.find((error) => !lacksTls(error)) ?? failures[0];
}
