import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { onPostgres, OWNER, TestClock, useServer } from '../../../../test/harness';
import { rowsIn, scratchFolder } from '../../../../test/helpers/backup';
import { offer, passTime } from '../../../../test/helpers/change-set';
import { createMutation, PUBLISH } from '../../../../test/helpers/content';
import { newShopper, order, PURCHASE } from '../../../../test/helpers/economy';
import { times } from '../../../../test/helpers/player';
import { everyPermission, newApiKey } from '../../../../test/helpers/team';
import { readBackup } from '../../../core/backup';
import { HOUR } from '../../../core/clock';
import { backUpIfDue } from './schedule';

const server = useServer({
  sample: true,
  clock: new TestClock('2031-03-01T12:00:00Z'),
  env: { BACKUP_EVERY_HOURS: '2', BACKUP_KEEP: '2', RATE_LIMITS: 'off' },
});
const folder = () => server.app.services.config.backupDir;
const backUp = (path: string) => server.app.runTask('backup', path);
const status = async () =>
  (await server.owner.query('{ backups { percent lastGoodAt failure nextAt files { name kind bytes } } }')).backups;
const concerns = async () =>
  (await server.owner.query('{ attention { kind severity } }')).attention.map(({ kind, severity }) =>
    kind === 'lastBackup' ? `${kind} ${severity}` : kind,
  );

test('the schedule makes one backup for each slot, and retention deletes only its own oldest', async () => {
  const sibling = onPostgres ? await server.sibling() : server;
  await passTime(server, HOUR - 1);
  expect(await status()).toMatchObject({ files: [], lastGoodAt: null, nextAt: '2031-03-01T13:00:00.000Z' });

  server.clock.advance(1);
  await Promise.all([server, sibling].map(({ app }) => app.services.housekeeping.runAll()));
  if (onPostgres) await sibling.close();
  const [first, ...others] = await readdir(folder());
  expect(others).toEqual([]);
  expect((await stat(join(folder(), first))).mode & 0o777).toBe(0o600);

  const strangers = ['notes.txt', 'scheduled-2001-01-01-000000-abcd-0123456789.backup'];
  for (const name of strangers) await writeFile(join(folder(), name), 'not written by this installation');
  await passTime(server, 2 * HOUR);
  await passTime(server, 2 * HOUR);
  const names = await readdir(folder());
  expect(names).toHaveLength(4);
  expect(names).toEqual(expect.arrayContaining(strangers));
  expect(names).not.toContain(first);
  expect(await status()).toMatchObject({ lastGoodAt: '2031-03-01T17:00:00.000Z', nextAt: '2031-03-01T19:00:00.000Z' });
});

test('a failing backup is reported, deletes nothing, and is tried again', async () => {
  const now = server.clock.now();
  const hook = { id: 'hook', name: 'Chat', address: '', secret: '', kinds: ['JOB_FAILED'], createdAt: now };
  await server.db.webhook.create({ data: hook });
  const before = await readdir(folder());
  await rename(folder(), `${folder()}.away`);
  await writeFile(folder(), 'in the way');

  server.clock.advance(4 * HOUR);
  await backUpIfDue(server.app.services, new AbortController().signal);
  expect((await status()).failure).toContain('a file stands where a folder should be');
  expect(await concerns()).toEqual(expect.arrayContaining(['lastBackup WARNING', 'failedJobs']));
  expect(await server.db.webhookDelivery.findMany()).toMatchObject([{ kind: 'JOB_FAILED', path: '/backups' }]);
  await server.db.webhook.deleteMany();
  expect(await readdir(`${folder()}.away`)).toEqual(before);

  await rm(folder());
  await rename(`${folder()}.away`, folder());
  await passTime(server, HOUR);
  expect(await status()).toMatchObject({ failure: null, lastGoodAt: server.clock.now().toISOString() });
  expect(await concerns()).toContain('lastBackup INFO');
  expect(await concerns()).not.toContain('failedJobs');
});

test('an owner backs up and downloads, which is audited, and nobody else can', async () => {
  await Promise.all(times(2, () => server.owner.query('mutation { startBackup }')));
  await passTime(server, 0);
  const { files, percent } = await status();
  const [{ name, bytes }, ...more] = files.filter(({ kind }) => kind === 'MANUAL');
  expect({ more, percent }).toEqual({ more: [], percent: null });

  const download = (file: string, token = server.owner.token) =>
    fetch(`${server.url}/admin/backup-file?name=${encodeURIComponent(file)}`, {
      headers: { authorization: `Bearer ${token}` },
    });
  const received = Buffer.from(await (await download(name)).arrayBuffer());
  expect(received).toHaveLength(bytes);
  expect(received.equals(await readFile(join(folder(), name)))).toBe(true);
  expect(await server.db.auditLog.findMany({ where: { action: 'downloadBackup' } })).toMatchObject([
    { actorName: OWNER.username, outcome: 'SUCCEEDED', searchText: expect.stringContaining(name) },
  ]);

  await writeFile(join(folder(), '..', 'outside.backup'), 'private');
  expect((await download('../outside.backup')).status).toBe(404);
  expect((await download('notes.txt')).status).toBe(404);
  expect((await download(name, (await newApiKey(server, everyPermission(server))).token)).status).toBe(403);
});

test('a backup among purchases holds one moment', async () => {
  await server.owner.query(createMutation('MallPrice'), { input: offer('bundle', 1) });
  await server.owner.query(PUBLISH);
  const shoppers = await Promise.all(times(3, () => newShopper(server, 5000)));
  const path = join(await scratchFolder(), 'busy.backup');
  const buy = (shopper) => shopper.query(PURCHASE, order('bundle', 1));
  await Promise.all(shoppers.map(buy));

  let isDone = false;
  const shopping = shoppers.map(async (shopper) => {
    while (!isDone) await buy(shopper);
  });
  await backUp(path).finally(() => (isDone = true));
  await Promise.all(shopping);

  const { LedgerEntry, Purchase, Wallet } = await rowsIn(path);
  expect(await server.db.purchase.count(), 'purchases went on during the backup').toBeGreaterThan(Purchase.length + 3);
  const sum = (rows, column) =>
    rows.filter(({ currencyId }) => currencyId === 'coins').reduce((total, row) => total + Number(row[column]), 0);
  expect(sum(Wallet, 'balance')).toBe(sum(LedgerEntry, 'amount'));
  expect(LedgerEntry.filter(({ amount }) => amount === '-1')).toHaveLength(Purchase.length);
});

test('a backup replaces an earlier one, but no other file', async () => {
  const scratch = await scratchFolder();
  await writeFile(join(scratch, 'thesis.txt'), 'years of work');
  await mkdir(join(scratch, 'folder'));
  await expect(backUp(join(scratch, 'thesis.txt'))).rejects.toThrow('exists and is not a backup');
  await expect(backUp(join(scratch, 'folder'))).rejects.toThrow('is not a file');
  await expect(backUp(join(scratch, 'missing', 'a.backup'))).rejects.toThrow('no such file or folder');
  await backUp(join(scratch, 'a.backup'));
  await backUp(join(scratch, 'a.backup'));
  expect(await readdir(scratch)).toEqual(['a.backup', 'folder', 'thesis.txt']);
  expect(await readFile(join(scratch, 'thesis.txt'), 'utf8')).toBe('years of work');
});

test.runIf(!onPostgres)('the reader names what is wrong with a file', async () => {
  const path = join(await scratchFolder(), 'file');
  await backUp(path);
  const good = await readFile(path);
  const text = gunzipSync(good).toString();
  const flipped = Buffer.from(good);
  flipped[good.length >> 1] ^= 1;
  const cases = [
    [Buffer.alloc(0), 'is empty'],
    [Buffer.from('id,name\n1,Pip\n'), 'is not a Castellan backup'],
    [Buffer.from(text), 'is not a Castellan backup'],
    [gzipSync('-- PostgreSQL database dump\n'), 'is not a Castellan backup'],
    [good.subarray(0, good.length >> 1), 'ends too early'],
    [good.subarray(0, -1), 'ends too early'],
    [flipped, 'is damaged'],
    [Buffer.concat([good, good]), 'something follows its end'],
    [gzipSync(text.replace('"5000"', '"9000"').replace('"owner"', '"other"')), 'checksum does not match'],
    [gzipSync(text.replace(/.*\n$/, '')), 'ends too early'],
    [gzipSync(text.replace('"version":1', '"version":2')), 'newer version of Castellan'],
  ];
  for (const [bytes, message] of cases) {
    await writeFile(path, bytes);
    await expect(readBackup(path)).rejects.toThrow(message);
  }
});
