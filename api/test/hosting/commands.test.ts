import { mkdir, readdir, readFile, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { writeBackup } from '../../src/core/backup';
import { DAY, MINUTE } from '../../src/core/clock';
import { open } from '../database/open';
import { onPostgres } from '../harness';
import { castellan, scratchFolder } from '../helpers/backup';
import { buildServer, startNode } from '../support/child';
import { runSql } from '../support/postgres-sql';
import { createStorage } from '../support/storage';
import { until } from '../support/wait';

beforeAll(buildServer);

const partialsIn = async (folder: string) => (await readdir(folder)).filter((name) => name.endsWith('.partial')).sort();

test.each([['backup backups/game.backup'], ['doctor'], ['admin reset-password']])(
  '"castellan %s" creates no database where there is none',
  async (command) => {
    const { dataDir, databaseUrl, env } = await createStorage({ migrated: false });
    await mkdir(join(dataDir, 'backups'));
    await writeFile(join(dataDir, 'backups/game.backup'), '');

    const { status, output } = await castellan(env, ...command.split(' ')).ended;
    expect(output).toMatch(/^There is no Castellan database .* as for the server\.\n$/);
    expect(status).toBe(1);
    expect(await readdir(dataDir)).toEqual(['backups']);
    expect(await readFile(join(dataDir, 'backups/game.backup'), 'utf8')).toBe('');
    if (databaseUrl) expect(await runSql(databaseUrl, 'SELECT FROM pg_stat_user_tables')).toEqual([]);
  },
);

test.runIf(onPostgres)('a backup that is interrupted removes its unfinished file', async () => {
  const { dataDir, databaseUrl, env } = await createStorage();
  const blocker = new pg.Client(databaseUrl);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  await blocker.query('BEGIN; LOCK "Picture"');

  const command = castellan({ ...env, MODULES: 'none' }, 'backup', 'game.backup');
  await until(async () => (await partialsIn(dataDir)).length > 0, { timeout: 50_000 });
  expect(await command.stop('SIGTERM')).toMatchObject({ status: 143 });
  expect(await readdir(dataDir)).toEqual([]);
});

test.runIf(onPostgres)('a backup clears away what killed ones left in its folder, and nothing else', async () => {
  const [database, folder] = [await open(await createStorage()), await scratchFolder()];
  const backUp = () =>
    database.withSession((session) => writeBackup(session, join(folder, 'game.backup'), { now: new Date() }));
  await backUp();
  const cutShort = (await readFile(join(folder, 'game.backup'))).subarray(0, -20);
  const ages = {
    'game.backup.ABC234.partial': MINUTE,
    'monday.backup.ABC234.partial': 2 * DAY,
    'under-way.backup.ABC234.partial': MINUTE,
    'film.mp4.ABC234.partial': 2 * DAY,
  };
  for (const [name, age] of Object.entries(ages)) {
    await writeFile(join(folder, name), { film: 'Not a backup at all', game: '' }[name.slice(0, 4)] ?? cutShort);
    await utimes(join(folder, name), new Date(), new Date(Date.now() - age));
  }
  await backUp();
  expect(await partialsIn(folder)).toEqual(['film.mp4.ABC234.partial', 'under-way.backup.ABC234.partial']);
});

test.skipIf(onPostgres)('the tables that a killed backup had copied aside are gone at the next start', async () => {
  const storage = await createStorage();
  const copies = async () =>
    (await readdir(join(storage.dataDir, 'database/base'), { recursive: true })).filter((path) =>
      /t\d+_\d+/.test(path),
    );
  const script = fileURLToPath(new URL('endless-backup.ts', import.meta.url));
  const backup = startNode(['--import', 'tsx', script, storage.dataDir]);
  await backup.waitFor(/copied/);
  await backup.stop('SIGKILL');
  expect(await copies()).not.toEqual([]);

  const { client } = await open(storage);
  expect(await copies()).toEqual([]);
  expect(await client.$queryRaw`SELECT relname::text FROM pg_class WHERE relpersistence = 't'`).toEqual([]);
});
