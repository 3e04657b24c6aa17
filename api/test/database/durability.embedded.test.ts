import fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { StartupError } from '../../src/core/errors';
import { startNode } from '../support/child';
import { createStorage } from '../support/storage';
import { until } from '../support/wait';
import { open } from './open';

const startWriter = (dataDir: string) =>
  startNode(['--import', 'tsx', fileURLToPath(new URL('writer.ts', import.meta.url)), dataDir]);

test('a second process is kept out, and after kill -9 the folder opens at once with every commit', async () => {
  const storage = await createStorage();
  const writer = startWriter(storage.dataDir);
  await writer.waitFor(/committed 25\n/);
  await expect(open(storage)).rejects.toThrow(/is in use by another Castellan process/);

  const { output } = await writer.stop('SIGKILL');
  const { client } = await open(storage);

  const acknowledged = [...output.matchAll(/committed (\d+)\n/g)].map(([, number]) => `row-${number}`);
  expect(await client.secret.count({ where: { name: { in: acknowledged } } })).toBe(acknowledged.length);
});

test('of two simultaneous starts exactly one wins', async () => {
  const storage = await createStorage();
  const results = await Promise.allSettled([open(storage), open(storage)]);
  expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
});

test('a first start that is killed half way leaves a folder that opens', { timeout: 180_000 }, async () => {
  const storage = await createStorage({ migrated: false });
  const writer = startWriter(storage.dataDir);
  await until(() => fs.existsSync(join(storage.dataDir, 'database.new/base')), { timeout: 90_000, interval: 2 });
  await writer.stop('SIGKILL');

  const { client } = await open(storage);
  expect(await client.role.count()).toBe(4);
  expect(fs.readdirSync(storage.dataDir).sort()).toEqual(['database', 'database.lock']);
});

test('a commit syncs the write-ahead log to the disk before it returns', async () => {
  const storage = await createStorage();
  const database = await open(storage);
  const synced: number[] = [];
  const { fsyncSync } = fs;
  const spy = vi.spyOn(fs, 'fsyncSync').mockImplementation((descriptor) => {
    synced.push(fs.fstatSync(descriptor).ino);
    fsyncSync(descriptor);
  });
  onTestFinished(() => spy.mockRestore());

  await database.transaction((tx) => tx.secret.create({ data: { name: 'kept', value: '' } }));

  const wal = join(storage.dataDir, 'database/pg_wal');
  const walFiles = fs.readdirSync(wal).map((name) => fs.statSync(join(wal, name)).ino);
  expect(synced.filter((inode) => walFiles.includes(inode))).not.toEqual([]);
});

test('a folder that cannot be used is explained, and nothing in it is removed', async () => {
  const storage = await createStorage({ migrated: false });
  const file = join(storage.dataDir, 'database/notes.txt');
  fs.mkdirSync(join(storage.dataDir, 'database'));
  fs.writeFileSync(file, 'mine');

  await expect(open(storage)).rejects.toThrow(/holds files but no database/);
  const underAFile = open({ ...storage, dataDir: join(file, 'data') });
  await expect(underAFile).rejects.toThrow(/cannot be written to/);
  await expect(underAFile).rejects.toBeInstanceOf(StartupError);
  expect(fs.readFileSync(file, 'utf8')).toBe('mine');
});
