import type { Logger } from 'pino';
import type { Database } from './database';

export interface DatabaseSettings {
  databaseUrl?: string;
  dataDir: string;
  poolSize: number;
  /** In milliseconds. */
  databaseWait?: number;
  /** Refuses where there is no Castellan database, instead of creating one. */
  mustExist?: boolean;
}

/** Reads from a PostgreSQL server without migrating it. Nothing, where Castellan has no tables. */
export async function peekAtServer(databaseUrl: string, sql: string): Promise<unknown[]> {
  const { reachServer, withOwnConnection } = await import('./server-access');
  const { explainServerFailure } = await import('./server-failures');
  try {
    const access = await reachServer(databaseUrl);
    return access.hasTables ? (await withOwnConnection(access, (session) => session.query(sql))).rows : [];
  } catch (error) {
    throw explainServerFailure(error, databaseUrl);
  }
}

/** Opens the database and migrates it. Only the driver in use is loaded. */
export async function openDatabase(
  { databaseUrl, dataDir, poolSize, databaseWait, mustExist }: DatabaseSettings,
  log: Logger,
): Promise<Database> {
  if (databaseUrl) {
    const { openServer } = await import('./server');
    return openServer(databaseUrl, poolSize, log, databaseWait, mustExist);
  }
  const { openEmbedded } = await import('./embedded');
  return openEmbedded(dataDir, log, mustExist);
}
