import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeBackup } from '../../src/core/backup';
import { systemClock } from '../../src/core/clock';
import { loadConfig } from '../../src/core/config';
import { restoreBackup } from '../../src/features/operations/backups';
import { open, silent } from '../database/open';
import { startServer } from '../harness';
import { newGuest } from '../helpers/player';
import { runSql } from '../support/postgres-sql';
import { createStorage } from '../support/storage';
import { startPooler } from './pooler';

/** An empty database and a user who is no superuser. In `sql`, $ROLE and $BASE stand for their names. */
async function provide(sql: string) {
  const storage = await createStorage({ migrated: false });
  const role = `role_${randomUUID().slice(0, 8)}`;
  const url = Object.assign(new URL(storage.databaseUrl), { username: role, password: 'secret' });
  const administer = (text: string) =>
    runSql(storage.databaseUrl, text.replace(/\$ROLE/g, role).replace(/\$BASE/g, url.pathname.slice(1)));
  await administer(`CREATE ROLE $ROLE LOGIN PASSWORD 'secret'; ${sql}`);
  return { ...storage, role, administer, databaseUrl: url.href, env: { ...storage.env, DATABASE_URL: url.href } };
}

const OWNS = 'ALTER DATABASE $BASE OWNER TO $ROLE';
const HOME = `SELECT schemaname::text FROM pg_tables WHERE tablename = 'Account'`;
const restore = (env, path: string) =>
  restoreBackup({ config: loadConfig(env), clock: systemClock, log: silent }, path);

test.each([
  ['a schema of its own', 'CREATE SCHEMA $ROLE AUTHORIZATION $ROLE'],
  [
    'pg_trgm in another schema',
    'CREATE SCHEMA "Add-ons"; CREATE EXTENSION pg_trgm SCHEMA "Add-ons"; GRANT USAGE ON SCHEMA "Add-ons" TO $ROLE',
  ],
  [
    'other spellings of values',
    `ALTER ROLE $ROLE SET DateStyle = 'SQL, DMY'; ALTER ROLE $ROLE SET bytea_output = 'escape'`,
  ],
])('a role with %s can play, back up and restore', async (_what, sql) => {
  const { env, dataDir } = await provide(`${OWNS}; ${sql}`);
  const server = await startServer({ env: { ...env, MODULES: 'none' } });
  const guest = await newGuest(server);
  const now = server.clock.now();
  expect((await guest.query('{ me { createdAt } }')).me.createdAt).toBe(now.toISOString());
  const path = join(dataDir, 'game.backup');
  await server.app.runTask('backup', path);
  await server.close();

  expect(await restore(env, path)).toMatchObject({ kept: expect.any(String), setAside: null });
  const { client } = await open(loadConfig(env));
  expect(await client.account.findMany()).toMatchObject([{ createdAt: now }]);
});

test('the tables stay where they are when their role is given a schema later', async () => {
  const provided = await provide(OWNS);
  await (await open(provided)).client.secret.create({ data: { name: 'earlier', value: '' } });
  await provided.administer('CREATE SCHEMA $ROLE AUTHORIZATION $ROLE');
  expect(await (await open(provided)).client.secret.count({ where: { name: 'earlier' } })).toBe(1);
  expect(await provided.administer(HOME)).toEqual([{ schemaname: 'public' }]);
});

test('a role that may create tables but no schema runs, and is told what a restore needs', async () => {
  const provided = await provide('CREATE EXTENSION pg_trgm; CREATE SCHEMA $ROLE AUTHORIZATION $ROLE');
  const path = join(provided.dataDir, 'game.backup');
  const database = await open(provided);
  expect(await database.client.role.count()).toBe(4);
  await database.withSession((session) => writeBackup(session, path, { now: new Date() }));
  await database.close();
  await expect(restore(provided.env, path)).rejects.toThrow(/may not create schemas.*CREATE on the database/);
});

test("a backup runs under none of the provider's time limits", async () => {
  const provided = await provide(OWNS);
  // PostgreSQL 17 added transaction_timeout.
  const limits = `FROM pg_settings WHERE name ~ '^(statement|lock|transaction|idle_.*session)_timeout$'`;
  for (const { name } of await provided.administer(`SELECT name ${limits}`)) {
    await provided.administer(`ALTER ROLE $ROLE SET ${name} = '50s'`);
  }
  const database = await open(provided);
  const { rows } = await database.withSession((session) => session.query(`SELECT name ${limits} AND setting <> '0'`));
  expect(rows).toEqual([]);
});

test('a pooler works in session mode, and in transaction mode gets one sentence before anything is written', async () => {
  const storage = await createStorage({ migrated: false });
  const through = async (mode) => open({ ...storage, databaseUrl: await startPooler(storage.databaseUrl, mode) });
  await expect(through('transaction')).rejects.toThrow(
    /^DATABASE_URL leads to a pooler in transaction mode.*session mode/,
  );
  expect(await runSql(storage.databaseUrl, HOME)).toEqual([]);

  const database = await through('session');
  expect(await database.client.role.count()).toBe(4);
  await database.close();
});
