import type { PrismaClient } from '../../src/core/database';

/** Without the roll-ups and the runs of backups, which change by themselves some seconds after a request. */
async function watchedTables(db: PrismaClient): Promise<string[]> {
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public' AND tablename !~ '^(AuditLog$|BackupRun$|RollUp)' ORDER BY 1`;
  return tables.map(({ name }) => name);
}

/** A digest of every table but the audit log. It reads them all, so it is too slow to follow each request. */
export async function fingerprintTables(db: PrismaClient) {
  const digests = (await watchedTables(db)).map(
    (name) => `(SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM "${name}" t) AS "${name}"`,
  );
  return db.$queryRawUnsafe(`SELECT ${digests.join(', ')}`);
}

/** From now on, triggers note each committed change to a table other than the audit log. */
export async function watchTables(db: PrismaClient): Promise<void> {
  const triggers = (await watchedTables(db)).map(
    (name) => `
      CREATE TRIGGER watch_rows AFTER INSERT OR UPDATE OR DELETE ON "${name}" FOR EACH ROW EXECUTE FUNCTION watch.note();
      CREATE TRIGGER watch_truncate AFTER TRUNCATE ON "${name}" EXECUTE FUNCTION watch.note();`,
  );
  await db.$executeRawUnsafe(`DO $setup$ BEGIN
    CREATE SCHEMA watch;
    CREATE TABLE watch.changes (name text);
    CREATE FUNCTION watch.note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      IF TG_OP <> 'UPDATE' OR OLD::text <> NEW::text THEN INSERT INTO watch.changes VALUES (TG_TABLE_NAME); END IF;
      RETURN NULL;
    END $$;
    ${triggers.join('')}
  END $setup$`);
}

/** The tables that have changed since the last call. */
export async function takeChangedTables(db: PrismaClient): Promise<string[]> {
  const changes = await db.$queryRaw<{ name: string }[]>`DELETE FROM watch.changes RETURNING name`;
  return [...new Set(changes.map(({ name }) => name))];
}
