import { createHash, randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { StartupError } from '../errors';
import { packagePath } from '../paths';

/** One connection, on either kind of database. */
export interface Session {
  script(sql: string): Promise<unknown>;
  query(sql: string, values?: unknown[]): Promise<{ rows: Record<string, unknown>[] }>;
}

/** The lock and the table are those of `prisma migrate`, so that either tool can follow the other. */
const LOCK_ID = 72707369;
const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY NOT NULL,
  checksum VARCHAR(64) NOT NULL,
  finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL,
  logs TEXT,
  rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
  applied_steps_count INTEGER NOT NULL DEFAULT 0
)`;

const FOLDER = packagePath('prisma/migrations');

export async function knownMigrations(folder = FOLDER): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
}

/**
 * Applies the missing migrations, or those of them in `only`, each whole or not at all. On failure the caller must
 * close the session.
 */
export async function migrate(session: Session, log: Logger, folder = FOLDER, only?: string[]): Promise<void> {
  const known = await knownMigrations(folder);

  await session.script(`SELECT pg_advisory_lock(${LOCK_ID})`);
  await session.script(CREATE_HISTORY);
  const applied = await appliedMigrations(session);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) {
    throw new StartupError(
      `The database was upgraded by a newer version of Castellan (migration ${unknown}); run that version or a later one.`,
    );
  }
  for (const name of known.filter((name) => !applied.includes(name) && (only?.includes(name) ?? true)).sort()) {
    await apply(session, name, await readFile(join(folder, name, 'migration.sql'), 'utf8'));
    log.debug({ migration: name }, 'Applied a migration');
  }
  await session.script(`SELECT pg_advisory_unlock(${LOCK_ID})`);
}

export async function appliedMigrations(session: Session): Promise<string[]> {
  const { rows } = await session.query(
    'SELECT migration_name FROM _prisma_migrations WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL',
  );
  return rows.map((row) => String(row.migration_name));
}

async function apply(session: Session, name: string, sql: string): Promise<void> {
  try {
    await session.script('BEGIN');
    await session.script(sql);
    await session.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, clock_timestamp(), 1)`,
      [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
    );
    await session.script('COMMIT');
  } catch (error) {
    await session.script('ROLLBACK').catch(() => undefined);
    const reason = error instanceof Error ? error.message : String(error);
    throw new StartupError(`The database migration ${name} failed and was undone: ${reason}.`);
  }
}
