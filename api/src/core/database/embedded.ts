import { join, resolve } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import type { Logger } from 'pino';
import { PrismaClient, type Prisma } from '../../generated/prisma/client';
import { NoDatabase, StartupError } from '../errors';
import { runWithClosing } from './closing';
import type { Database, OwnSession, PlainSql } from './database';
import { txAfter } from './deferred-tx';
import { holdsCluster } from './durable-pglite';
import { EmbeddedAdapter } from './embedded-adapter';
import { hasCode } from './failures';
import { finishRestore, RESTORED_FOLDER } from './finish-restore';
import { lockFolder } from './folder-lock';
import { migrate, type Session } from './migrate';
import { openRevivingPGlite, requireRoom } from './reviving-pglite';
import { TRANSACTION_TIMEOUT_MS, withRetries } from './transaction';

const UPKEEP_INTERVAL_MS = 30 * 60_000;

/** A session's first temporary table drops those that a killed one left. */
const DROP_ABANDONED_TABLES = 'CREATE TEMPORARY TABLE first_of_session (); DISCARD TEMPORARY';

export async function openEmbedded(dataDir: string, log: Logger, mustExist = false): Promise<Database> {
  if (mustExist && !['database', RESTORED_FOLDER].some((name) => holdsCluster(join(dataDir, name)))) {
    throw new NoDatabase(
      `There is no Castellan database in ${dataDir}; set DATA_DIR or DATABASE_URL as for the server.`,
    );
  }
  const { pglite, unlock } = await openFolder(resolve(dataDir), log);
  return databaseOver(pglite, log, () => pglite.close().finally(unlock));
}

const plainSession = (over: Pick<PGlite, 'exec' | 'query'>): Session => ({
  script: (sql) => over.exec(sql),
  query: (sql, values) => over.query(sql, values),
});

export function sessionOn(pglite: PGlite): OwnSession {
  return { ...plainSession(pglite), alone: (work) => pglite.transaction((tx) => work(plainSession(tx))) };
}

const sqlThrough = (prisma: Prisma.TransactionClient): PlainSql => ({
  sql: (...statement) => prisma.$queryRaw(...statement),
  exec: (...statement) => prisma.$executeRaw(...statement),
});

const asTx = (tx: Prisma.TransactionClient) => txAfter(() => Promise.resolve(tx), sqlThrough(tx));

/** `release` ends the use of a migrated `pglite` when the database closes. */
export function databaseOver(pglite: PGlite, log: Logger, release: () => Promise<void>): Database {
  const client = new PrismaClient({
    adapter: new EmbeddedAdapter(pglite),
    // Transactions queue for the one connection, so each must be able to outwait the longest.
    transactionOptions: { maxWait: 2 * TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
  });
  const upkeep = setInterval(() => void tidy(pglite, log), UPKEEP_INTERVAL_MS).unref();
  let closing: Promise<void> | undefined;

  async function close(): Promise<void> {
    clearInterval(upkeep);
    await client.$disconnect();
    await release();
  }

  return {
    kind: 'embedded',
    client: Object.assign(client, sqlThrough(client)),
    transaction: (work) => withRetries(() => client.$transaction((tx) => runWithClosing(asTx(tx), work))),
    withSession: (work) => work(sessionOn(pglite)),
    async listen(channel, onMessage) {
      await pglite.listen(`"${channel}"`, onMessage);
    },
    close: () => (closing ??= close()),
  };
}

async function openFolder(dataDir: string, log: Logger): Promise<{ pglite: PGlite; unlock: () => void }> {
  let unlock: (() => void) | undefined;
  let pglite: PGlite | undefined;
  try {
    unlock = lockFolder(dataDir);
    finishRestore(dataDir);
    const folder = join(dataDir, 'database');
    pglite = await openRevivingPGlite(folder, log).catch(async (error: unknown) => {
      // The engine does not say why it could not start.
      await requireRoom(folder);
      throw error;
    });
    const abandoned = await pglite.query(`SELECT FROM pg_class WHERE relpersistence = 't' LIMIT 1`);
    if (abandoned.rows.length > 0) await pglite.exec(DROP_ABANDONED_TABLES);
    await migrate(sessionOn(pglite), log);
    return { pglite, unlock };
  } catch (error) {
    await pglite?.close();
    unlock?.();
    throw explain(error, dataDir);
  }
}

function explain(error: unknown, dataDir: string): unknown {
  if (hasCode(error, /^(EACCES|EPERM|EROFS|ENOTDIR|EEXIST|ENOENT)$/)) {
    return new StartupError(`The data folder ${dataDir} cannot be written to; set DATA_DIR to a folder that can.`);
  }
  if (hasCode(error, /^(ENOSPC|EDQUOT)$/)) {
    return new StartupError(`The disk that holds the data folder ${dataDir} is full.`);
  }
  return error;
}

/** PGlite runs no background workers, so nothing else reclaims dead rows, updates statistics or trims the log. */
async function tidy(pglite: PGlite, log: Logger): Promise<void> {
  try {
    await pglite.exec('VACUUM (ANALYZE)');
    await pglite.exec('CHECKPOINT');
  } catch (error) {
    log.warn({ err: error }, 'Could not tidy the embedded database');
  }
}
