import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { Logger } from 'pino';
import { PrismaClient } from '../../generated/prisma/client';
import { StartupError } from '../errors';
import type { Database } from './database';
import { directSql, type DirectSql } from './direct-sql';
import { Listener } from './listener';
import { migrate, type Session } from './migrate';
import { ModelLender } from './model-lender';
import { announcePresence } from './presence';
import { explainServerFailure } from './server-failures';
import { ServerPool } from './server-pool';
import { transactOnServer } from './server-transaction';
import { TRANSACTION_TIMEOUT_MS, withRetries } from './transaction';

const CONNECTION_WAIT_MS = 10_000;
const OLDEST_MAJOR_VERSION = 15;

/**
 * Prisma's adapter reads every timestamp as UTC. Its own timeout cannot stop a statement that is already running, nor
 * free the locks of a process whose machine has vanished.
 */
const SESSION_SETTINGS = `SET TIME ZONE 'UTC'; SET statement_timeout = ${TRANSACTION_TIMEOUT_MS};
  SET idle_in_transaction_session_timeout = ${TRANSACTION_TIMEOUT_MS}`;

export const connectionTo = (databaseUrl: string, waitMs = CONNECTION_WAIT_MS): pg.ClientConfig => ({
  connectionString: databaseUrl,
  connectionTimeoutMillis: waitMs,
  fallback_application_name: 'castellan',
  keepAlive: true,
});

export async function openServer(
  databaseUrl: string,
  poolSize: number,
  log: Logger,
  waitMs = CONNECTION_WAIT_MS,
): Promise<Database> {
  const connection = connectionTo(databaseUrl, waitMs);
  const mark = await withOwnConnection(connection, (session) => prepare(session, log)).catch((error: unknown) => {
    throw explainServerFailure(error, databaseUrl);
  });

  async function onConnect(session: pg.ClientBase): Promise<void> {
    await session.query(SESSION_SETTINGS);
    await announcePresence(session, mark);
  }
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits onConnect; its types lag behind.
  const pool = new ServerPool({ ...connection, max: poolSize, pipeline: true, onConnect });
  pool.on('error', (error) => {
    log.warn({ reason: error.message }, 'Lost an idle database connection');
  });
  const client = new PrismaClient({
    adapter: new PrismaPg(pool),
    transactionOptions: { maxWait: waitMs, timeout: TRANSACTION_TIMEOUT_MS },
  });
  const lender = new ModelLender();
  const listener = new Listener(connection, log, waitMs, (isSilent) => pool.setSilent(isSilent));
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    await listener.close();
    await client.$disconnect();
    await lender.close();
    await pool.end();
  }

  return {
    kind: 'server',
    client: withDirectSql(client, pool),
    transaction: (work) => withRetries(() => transactOnServer(pool, lender, work)),
    listen: (channel, onMessage, onReconnect) => listener.add({ channel, onMessage, onReconnect }),
    withSession: (work) =>
      withOwnConnection(connection, async (session) => {
        await announcePresence(session, mark);
        return work(session);
      }),
    poolUse: () => ({
      busy: pool.totalCount - pool.idleCount,
      idle: pool.idleCount,
      waiting: pool.waitingCount,
      limit: poolSize,
    }),
    close: () => (closing ??= close()),
  };
}

function withDirectSql(client: PrismaClient, pool: pg.Pool): PrismaClient {
  const { $queryRaw, $executeRaw } = directSql((query) => pool.query(query));
  const direct: DirectSql = {
    $queryRaw: (...args) => withRetries(() => $queryRaw(...args)),
    $executeRaw: (...args) => withRetries(() => $executeRaw(...args)),
  };
  return new Proxy(client, {
    get: (_client, name): unknown => Reflect.get(Object.hasOwn(direct, name) ? direct : client, name),
  });
}

export async function withOwnConnection<T>(
  connection: pg.ClientConfig,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const client = new pg.Client(connection);
  // The query in progress rejects with the same error.
  client.on('error', () => undefined);
  try {
    await client.connect();
    return await work({ script: (sql) => client.query(sql), query: (sql, values) => client.query(sql, values) });
  } finally {
    await client.end();
  }
}

async function prepare(session: Session, log: Logger): Promise<unknown> {
  await requireSupportedServer(session);
  await announcePresence(session);
  await migrate(session, log);
  // Again, since a new database has had no mark until now.
  return announcePresence(session);
}

export async function requireSupportedServer(session: Session): Promise<void> {
  const { rows } = await session.query(
    `SELECT current_setting('server_version_num')::int / 10000 AS major, current_setting('server_encoding') AS encoding`,
  );
  for (const { major, encoding } of rows) requireSupported({ major: Number(major), encoding: String(encoding) });
}

interface ServerFacts {
  major: number;
  encoding: string;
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
