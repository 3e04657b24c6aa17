import type { Logger } from 'pino';
import type { Database } from './database';

export interface DatabaseSettings {
  databaseUrl?: string;
  dataDir: string;
  poolSize: number;
  /** In milliseconds. */
  databaseWait?: number;
}

/** Opens the database and migrates it. Only the driver in use is loaded. */
export async function openDatabase(
  { databaseUrl, dataDir, poolSize, databaseWait }: DatabaseSettings,
  log: Logger,
): Promise<Database> {
  if (databaseUrl) {
    const { openServer } = await import('./server');
    return openServer(databaseUrl, poolSize, log, databaseWait);
  }
  const { openEmbedded } = await import('./embedded');
  return openEmbedded(dataDir, log);
}
