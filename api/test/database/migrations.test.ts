import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { openDurablePGlite } from '../../src/core/database/durable-pglite';
import { migrate } from '../../src/core/database/migrate';
import { packagePath } from '../../src/core/paths';
import { createStorage, onPostgres, type Storage } from '../support/storage';
import { open, silent } from './open';

const FOLDER = packagePath('prisma/migrations');

async function connect({ databaseUrl, dataDir }: Storage) {
  if (!databaseUrl) {
    const pglite = await openDurablePGlite(join(dataDir, 'database'));
    onTestFinished(() => pglite.close());
    return { script: (sql) => pglite.exec(sql), query: (sql, values?) => pglite.query(sql, values) };
  }
  const client = new pg.Client(databaseUrl);
  await client.connect();
  onTestFinished(() => client.end());
  return { script: (sql) => client.query(sql), query: (sql, values?) => client.query(sql, values) };
}

test('each migration is recorded as Prisma records it, and a database from a newer version is refused', async () => {
  const storage = await createStorage();
  const database = await open(storage);
  const expected = readdirSync(FOLDER)
    .filter((name) => /^\d{14}_/.test(name))
    .sort()
    .map((name) => ({
      name,
      checksum: createHash('sha256')
        .update(readFileSync(join(FOLDER, name, 'migration.sql')))
        .digest('hex'),
    }));
  expect(
    await database.client.$queryRaw`SELECT migration_name AS name, checksum FROM _prisma_migrations ORDER BY 1`,
  ).toEqual(expected);

  await database.client.$executeRaw`
    INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('x', '', '29990101000000_later', now())`;
  await database.close();
  await expect(open(storage)).rejects.toThrow(/newer version of Castellan \(migration 29990101000000_later\)/);
});

test('a migration that fails leaves nothing behind, and runs once it is mended', async () => {
  const storage = await createStorage();
  const session = await connect(storage);
  const folder = join(storage.dataDir, 'migrations');
  cpSync(FOLDER, folder, { recursive: true });
  mkdirSync(join(folder, '29990101000000_next'));
  const write = (sql) => writeFileSync(join(folder, '29990101000000_next/migration.sql'), sql);

  write('CREATE TABLE added (id int); SELECT 1 / 0;');
  await expect(migrate(session, silent, folder)).rejects.toThrow(/_next failed and was undone: division by zero/);

  write('CREATE TABLE added (id int); INSERT INTO added VALUES (1);');
  await migrate(session, silent, folder);
  await migrate(session, silent, folder);
  expect((await session.query('SELECT id FROM added')).rows).toEqual([{ id: 1 }]);
});

if (onPostgres) {
  test('processes that start together on an empty database migrate it once', async () => {
    const storage = await createStorage({ migrated: false });
    const [first] = await Promise.all([open(storage), open(storage), open(storage)]);
    expect(await first.client.role.count()).toBe(4);
  });
}
