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
