import { expect, onTestFinished, test, vi } from 'vitest';
import { isUnavailable } from '../../src/core/database';
import { Listener } from '../../src/core/database/listener';
import { requireSupported } from '../../src/core/database/server-access';
import { StartupError } from '../../src/core/errors';
import { freePort } from '../support/free-port';
import { runSql } from '../support/postgres-sql';
import { startRelay } from '../support/relay';
import { createStorage } from '../support/storage';
import { eventually, until } from '../support/wait';
import { open, silent } from './open';

const END_OTHER_CONNECTIONS = `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
  WHERE datname = current_database() AND pid <> pg_backend_pid()`;

const changed = (url: string, parts: object) => Object.assign(new URL(url), parts).href;

test('a failure to connect is one sentence that does not hold the password', async () => {
  const storage = await createStorage();
  const cases = [
    [{ password: 'not-the-password' }, /refused the user name or password/],
    [{ password: '' }, /refused the user name or password/],
    [{ pathname: '/absent' }, /database "absent" does not exist; create it/],
    [{ port: await freePort() }, /^Cannot connect to PostgreSQL at 127\.0\.0\.1:\d+;/],
  ] as const;
  for (const [parts, sentence] of cases) {
    const databaseUrl = changed(storage.databaseUrl, parts);
    const error = await open({ ...storage, databaseUrl }).catch((error) => error);
    expect(error).toBeInstanceOf(StartupError);
    expect(error.message).toMatch(sentence);
    expect(error.message).not.toContain(new URL(databaseUrl).password || '\n');
  }
});

test('an old or non-Unicode server is refused', () => {
  expect(() => requireSupported({ major: 14, encoding: 'UTF8' })).toThrow(/PostgreSQL 14, but Castellan needs 15/);
  expect(() => requireSupported({ major: 15, encoding: 'LATIN1' })).toThrow(/encoding LATIN1/);
});

test('both sides of a real deadlock commit', async () => {
  const database = await open(await createStorage());
  let holders = 0;
  const update = (first, second) =>
    database.transaction(async (tx) => {
      await tx.role.update({ where: { id: first }, data: { permissions: { push: first } } });
      holders++;
      await until(() => holders >= 2);
      await tx.role.update({ where: { id: second }, data: { permissions: { push: first } } });
    });

  await Promise.all([update('owner', 'viewer'), update('viewer', 'owner')]);

  expect(holders).toBe(3);
  const { permissions } = await database.client.role.findUniqueOrThrow({ where: { id: 'owner' } });
  expect(permissions.sort()).toEqual(['owner', 'viewer']);
});

test('an exhausted pool is reported as unavailable, and recovers', async () => {
  const database = await open({ ...(await createStorage()), poolSize: 1, databaseWait: 2000 });
  const failures = await database.transaction(() =>
    Promise.allSettled([database.client.role.count(), database.transaction((tx) => tx.role.count())]),
  );
  expect(failures.map((result) => result.status === 'rejected' && isUnavailable(result.reason))).toEqual([true, true]);
  expect(await database.transaction((tx) => tx.role.count())).toBe(4);
});

test('a transaction whose failure was swallowed is not taken for committed', async () => {
  const database = await open(await createStorage());
  const careless = database.transaction((tx) => tx.exec`SELECT 1 / 0`.catch(() => 0));
  await expect(careless).rejects.toThrow(/rolled back/);
});

test('when the server ends every connection, the work in progress fails and the rest carries on', async () => {
  const storage = await createStorage();
  const database = await open(storage);
  const [onMessage, onReconnect] = [vi.fn(), vi.fn()];
  await database.listen('news', onMessage, onReconnect);
  await Promise.all([1, 2, 3].map(() => database.transaction((tx) => tx.role.count())));
  expect(onReconnect).not.toHaveBeenCalled();

  const interrupted = database.transaction(async (tx) => {
    await runSql(storage.databaseUrl, END_OTHER_CONNECTIONS);
    await tx.role.count();
  });
  await expect(interrupted).rejects.toSatisfy(isUnavailable);

  await eventually(() => expect(onReconnect).toHaveBeenCalledOnce());
  await database.transaction((tx) => tx.exec`SELECT pg_notify('news', 'back')`);
  await eventually(() => expect(onMessage).toHaveBeenCalledWith('back'));
});

test('a listening connection that falls silent is replaced', async () => {
  const { databaseUrl } = await createStorage();
  const relay = await startRelay(databaseUrl);
  const listener = new Listener({ connectionString: relay.url }, silent, 500);
  onTestFinished(() => listener.close());
  const [onMessage, onReconnect] = [vi.fn(), vi.fn()];
  await listener.add({ channel: 'news', onMessage, onReconnect });

  relay.set('silent');
  relay.set('open');

  await eventually(() => expect(onReconnect).toHaveBeenCalled());
  await runSql(databaseUrl, `NOTIFY news, 'back'`);
  await eventually(() => expect(onMessage).toHaveBeenCalledWith('back'));
});
