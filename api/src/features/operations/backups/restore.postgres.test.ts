import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import pg from 'pg';
import { pino } from 'pino';
import { beforeAll, expect, test } from 'vitest';
import { buildServer, castellan, contentsOf, rowsIn, scratchFolder } from '../../../../test/helpers/backup';
import { editor, fetchSnapshot } from '../../../../test/helpers/content';
import { startServer } from '../../../../test/harness';
import { runSql } from '../../../../test/support/postgres-sql';
import { createStorage } from '../../../../test/support/storage';
import { until } from '../../../../test/support/wait';
import { writeBackup } from '../../../core/backup';
import { systemClock } from '../../../core/clock';
import { loadConfig } from '../../../core/config';
import { knownMigrations, openDatabase } from '../../../core/database';
import { migrate } from '../../../core/database/migrate';
import { reachServer, withOwnConnection } from '../../../core/database/server-access';
import { restoreBackup } from './restore';

const log = pino({ level: 'silent' });
const restore = ({ env }, path: string, clock = systemClock) =>
  restoreBackup({ config: loadConfig(env), clock, log }, path);
const contents = ({ databaseUrl }) => contentsOf((sql) => runSql(databaseUrl, sql));
const schemas = async ({ databaseUrl }) =>
  (await runSql(databaseUrl, `SELECT nspname FROM pg_namespace WHERE nspname !~ '^pg_|^inf' ORDER BY 1`)).map(
    ({ nspname }) => nspname,
  );

async function storageHolding(sql = `INSERT INTO "Secret" VALUES ('mark', 'before')`) {
  const storage = await createStorage();
  await runSql(storage.databaseUrl, sql);
  return storage;
}

/** From before the overview existed, with one account. */
let oldBackup: string;
beforeAll(async () => {
  buildServer();
  oldBackup = join(await scratchFolder(), 'old.backup');
  const known = (await knownMigrations()).sort();
  const level = known.slice(
    0,
    known.findIndex((name) => name.endsWith('_overview')),
  );
  const { databaseUrl } = await createStorage({ migrated: false });
  await withOwnConnection(await reachServer(databaseUrl), async (session) => {
    await migrate(session, log, undefined, level);
    await session.script(`INSERT INTO "Account" (id, "supportCode", "createdAt") VALUES ('veteran', 'CODE', now());
      CREATE TABLE own_notes (note text)`);
    await writeBackup(session, oldBackup, { now: new Date() });
  });
});

/** With a checksum that fits. */
async function rewritten(change: (text: string) => string): Promise<string> {
  const text = change(
    gunzipSync(await readFile(oldBackup))
      .toString()
      .replace(/.*\n$/, ''),
  );
  const path = join(await scratchFolder(), 'changed.backup');
  await writeFile(path, gzipSync(`${text}{"sha256":"${createHash('sha256').update(text).digest('hex')}"}\n`));
  return path;
}

test('an older backup goes through the migrations, and what it replaces is kept', async () => {
  const storage = await storageHolding();
  const { kept, setAside, leftOut } = await restore(storage, oldBackup);
  expect({ setAside, leftOut }).toEqual({ setAside: null, leftOut: ['own_notes'] });
  expect((await rowsIn(kept)).Secret).toEqual([{ name: 'mark', value: 'before' }]);
  const { RollUpQueue, Secret } = await contents(storage);
  expect(RollUpQueue, "a later migration saw the backup's rows").toEqual([expect.stringContaining('veteran')]);
  expect(Secret.join()).not.toContain('before');
  expect(await schemas(storage)).toEqual(['public']);
});

test('a database that cannot be backed up stays as it was, in a schema of its own', async () => {
  const storage = await storageHolding(`INSERT INTO "Secret" VALUES ('mark', 'before'); DROP TABLE _prisma_migrations`);
  const { kept, setAside } = await restore(storage, oldBackup);
  expect(kept).toBeNull();
  expect(await runSql(storage.databaseUrl, `SELECT value FROM ${/replaced_\d+/.exec(setAside)}."Secret"`)).toEqual([
    { value: 'before' },
  ]);
});

test('a file that cannot be restored changes nothing', async () => {
  const storage = await storageHolding();
  const before = await contents(storage);
  const [empty, foreign, cut, altered] = ['empty', 'foreign', 'cut', 'altered'].map((name) =>
    join(storage.dataDir, name),
  );
  const good = await readFile(oldBackup);
  await writeFile(empty, '');
  await writeFile(foreign, 'PGDMP and so on');
  await writeFile(cut, good.subarray(0, -20));
  await writeFile(altered, gzipSync(gunzipSync(good).toString().replace('veteran', 'villain')));
  const cases = [
    [join(storage.dataDir, 'missing'), 'no such file'],
    [storage.dataDir, 'it is a folder'],
    [empty, 'is empty'],
    [foreign, 'not a Castellan backup'],
    [cut, 'ends too early'],
    [altered, 'checksum does not match'],
    [
      await rewritten((text) => text.replace('"migrations":[', '$&"29990101000000_later",')),
      'newer version of Castellan',
    ],
    [await rewritten((text) => text.replace('"CODE"', 'null')), 'nothing was replaced'],
  ];
  for (const [path, message] of cases) await expect(restore(storage, path)).rejects.toThrow(message);
  expect(await contents(storage)).toEqual(before);
  expect(await schemas(storage)).toEqual(['public']);

  const other = await createStorage({ migrated: false });
  await runSql(other.databaseUrl, 'CREATE TABLE invoices (id int)');
  await expect(restore(other, oldBackup)).rejects.toThrow("another program's tables (invoices)");
});

test('no server starts during a restore, and one that is killed in its last step changes nothing', async () => {
  const storage = await storageHolding();
  const before = await contents(storage);
  const reader = new pg.Client(storage.databaseUrl);
  await reader.connect();
  await reader.query('BEGIN; LOCK "Wallet" IN ACCESS SHARE MODE');
  const command = castellan(storage.env, 'restore', oldBackup);
  const BLOCKED = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  await until(async () => (await runSql(storage.databaseUrl, BLOCKED)).length, {
    timeout: 50_000,
    interval: 100,
  });

  await expect(openDatabase(storage, log)).rejects.toThrow('A backup is being restored');
  await command.stop('SIGKILL');
  await reader.end();
  expect(await contents(storage)).toEqual(before);
  await restore(storage, oldBackup);
  expect(await schemas(storage)).toEqual(['public']);
});

test('a process that was cut off during a restore does not carry on with the old keys', async () => {
  const storage = await storageHolding();
  const cutOff = await openDatabase(storage, log);
  await restore(storage, oldBackup);
  await expect(cutOff.client.$queryRaw`SELECT 1`).rejects.toThrow('restart this process');
  await cutOff.close();
});

test('a running server is refused, and two restores in one second never reuse a version', async () => {
  const storage = await createStorage();
  const path = join(storage.dataDir, 'game.backup');
  const versions = [];
  for (const round of [0, 1, 2]) {
    const server = await startServer({ env: storage.env });
    if (round === 0) {
      await server.app.runTask('backup', path);
      await expect(restore(storage, path)).rejects.toThrow('is running on this database');
    }
    for (const held of versions) expect(await fetchSnapshot(server, held)).toMatchObject({ full: true });
    const { version } = await fetchSnapshot(server);
    await editor(server.owner).create('currency', { id: `token-${round}`, name: 'Token' });
    versions.push(version, await editor(server.owner).publish());
    expect(await fetchSnapshot(server, version)).toMatchObject({ full: false });
    await server.close();
    if (round < 2) await restore(storage, path, { now: () => new Date('2031-01-01') });
  }
  expect(versions).toEqual([...new Set(versions)].sort((a, b) => a - b));
});
