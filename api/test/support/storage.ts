import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { embeddedTemplate } from './embedded-template';
import { closeWithFile } from './open-resources';
import { runSql, TEMPLATE_DATABASE, withDatabase } from './postgres-sql';

const postgresUrl = inject('postgresUrl');

/** True in the project that runs against a PostgreSQL server. */
export const onPostgres = postgresUrl !== undefined;

/** A database and a data folder of one's own. It can be passed to `openDatabase` as it is. */
export interface Storage {
  dataDir: string;
  databaseUrl?: string;
  poolSize: number;
  /** The same, as settings for a server. */
  env: Record<string, string>;
  close(): Promise<void>;
}

/** Copies a migrated template, unless `migrated` is false. Whatever is not closed sooner goes with the test file. */
export async function createStorage({ migrated = true } = {}): Promise<Storage> {
  const dataDir = await mkdtemp(join(tmpdir(), 'castellan-test-'));
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const databaseUrl = postgresUrl && withDatabase(postgresUrl, name);
  let closing: Promise<void> | undefined;

  async function remove() {
    await rm(dataDir, { recursive: true, force: true });
    if (postgresUrl) await runSql(postgresUrl, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
  }

  const storage = {
    dataDir,
    databaseUrl,
    poolSize: 10,
    env: { DATA_DIR: dataDir, ...(databaseUrl && { DATABASE_URL: databaseUrl }) },
    close: () => (closing ??= remove()),
  };
  closeWithFile(storage);

  if (postgresUrl) {
    await runSql(postgresUrl, `CREATE DATABASE ${name} TEMPLATE ${migrated ? TEMPLATE_DATABASE : 'template0'}`);
  } else if (migrated) {
    await cp(join(await embeddedTemplate(), 'database'), join(dataDir, 'database'), { recursive: true });
  }
  return storage;
}
