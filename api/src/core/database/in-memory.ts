import { PGlite } from '@electric-sql/pglite';
import type { Logger } from 'pino';
import type { Database } from './database';
import { PGLITE_OPTIONS } from './durable-pglite';
import { databaseOver, sessionOn } from './embedded';
import { migrate } from './migrate';

/** A new embedded database that is gone once it is closed. */
export async function openInMemory(log: Logger): Promise<Database> {
  const pglite = await PGlite.create(PGLITE_OPTIONS);
  await migrate(sessionOn(pglite), log);
  return databaseOver(pglite, log, () => pglite.close());
}
