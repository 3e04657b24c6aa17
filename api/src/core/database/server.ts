import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import type { Logger } from 'pino';
import { PrismaClient } from '../../generated/prisma/client';
import { SECOND } from '../clock';
import { StartupError } from '../errors';
import type { Database, PlainSql } from './database';
import { directSql, PREPARED_FOR } from './direct-sql';
import { Listener } from './listener';
import { migrate, type Session } from './migrate';
import { ModelLender } from './model-lender';
import { announcePresence } from './presence';
import { CONNECTION_WAIT_MS, reachServer, withOwnConnection } from './server-access';
import { explainServerFailure } from './server-failures';
import { ServerPool } from './server-pool';
import { transactOnServer } from './server-transaction';
import { TRANSACTION_TIMEOUT_MS, withRetries } from './transaction';

/** Prisma's own timeout cannot stop a running statement, nor free the locks of a process whose machine has vanished. */
const TIME_LIMITS = `SET statement_timeout = ${TRANSACTION_TIMEOUT_MS};
  SET idle_in_transaction_session_timeout = ${TRANSACTION_TIMEOUT_MS}`;

export async function openServer(
  databaseUrl: string,
  poolSize: number,
  log: Logger,
  waitMs = CONNECTION_WAIT_MS,
  mustExist = false,
): Promise<Database> {
  function explain(error: unknown): never {
    throw explainServerFailure(error, databaseUrl);
  }
  const access = await reachServer(databaseUrl, waitMs).catch(explain);
  const { config: connection, schema } = access;
  if (mustExist && !access.hasTables) {
    throw new StartupError('There is no Castellan database where DATABASE_URL points; set it as for the server.');
  }
  const mark = await withOwnConnection(access, (session) => prepare(session, log)).catch(explain);

  async function onConnect(session: pg.ClientBase): Promise<void> {
    await session.query(`${access.settings}; ${TIME_LIMITS}`);
    await announcePresence(session, mark);
  }
  // A connection's statements go only with it.
  const maxLifetimeSeconds = PREPARED_FOR / SECOND;
  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits onConnect; its types lag behind.
  const pool = new ServerPool({ ...connection, max: poolSize, maxLifetimeSeconds, pipeline: true, onConnect });
  pool.on('error', (error) => {
    log.warn({ reason: error.message }, 'Lost an idle database connection');
  });
  const client = new PrismaClient({
    adapter: new PrismaPg(pool, { schema }),
    transactionOptions: { maxWait: waitMs, timeout: TRANSACTION_TIMEOUT_MS },
  });
  const lender = new ModelLender(schema);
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
    client: Object.assign(client, sqlOver(pool)),
    transaction: (work) => withRetries(() => transactOnServer(pool, lender, work)),
    listen: (channel, onMessage, onReconnect) => listener.add({ channel, onMessage, onReconnect }),
    withSession: (work) =>
      withOwnConnection(access, async (session) => {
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

function sqlOver(pool: pg.Pool): PlainSql {
  const { sql, exec } = directSql((query) => pool.query(query));
  return {
    sql: (...statement) => withRetries(() => sql(...statement)),
    exec: (...statement) => withRetries(() => exec(...statement)),
  };
}

async function prepare(session: Session, log: Logger): Promise<unknown> {
  await announcePresence(session);
  await migrate(session, log);
  // Again, since a new database has had no mark until now.
  return announcePresence(session);
}
