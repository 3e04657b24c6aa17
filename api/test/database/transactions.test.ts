import pg from 'pg';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { isDuplicateKey, isUnavailable, Prisma, type Database } from '../../src/core/database';
import { hasCode } from '../../src/core/database/failures';
import { createStorage, onPostgres } from '../support/storage';
import { open } from './open';

let database: Database;
beforeAll(async () => {
  database = await open(await createStorage());
});

const failureOf = (promise: Promise<unknown>) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );
const raise = (state: string) => `DO $$ BEGIN RAISE EXCEPTION 'on purpose' USING ERRCODE = '${state}'; END $$`;

test('100 concurrent transactions all commit, and timers run meanwhile', async () => {
  let finished = 0;
  const seenByTimer = new Set<number>();
  const timer = setInterval(() => seenByTimer.add(finished), 1);

  await Promise.all(
    Array.from({ length: 100 }, async () => {
      await database.transaction(async (tx) => {
        const [row] = await tx.sql<{ n: number }[]>`SELECT "lastVersion" AS n FROM "ContentState" FOR UPDATE`;
        await tx.contentState.updateMany({ data: { lastVersion: row.n + 1 } });
      });
      finished++;
    }),
  ).finally(() => clearInterval(timer));

  expect(await database.client.contentState.findFirst()).toMatchObject({ lastVersion: 100 });
  expect([...seenByTimer].filter((count) => count > 0 && count < 100)).not.toEqual([]);
});

test.each(['40001', '40P01'])('a transaction that fails with %s runs again from its start', async (state) => {
  let attempts = 0;
  await database.transaction(async (tx) => {
    await tx.secret.create({ data: { name: state, value: String(++attempts) } });
    if (attempts < 3) await tx.$executeRawUnsafe(raise(state));
  });
  expect(await database.client.secret.findUnique({ where: { name: state } })).toMatchObject({ value: '3' });
});

test('any other failure rolls back and is not retried', async () => {
  const work = vi.fn(async (tx) => {
    await tx.secret.create({ data: { name: 'undone', value: '' } });
    throw new Error('No.');
  });
  await expect(database.transaction(work)).rejects.toThrow('No.');
  expect(work).toHaveBeenCalledOnce();
  expect(await database.client.secret.count({ where: { name: 'undone' } })).toBe(0);
});

test.runIf(onPostgres)("Prisma's models share a transaction, and neither begin nor end it", async () => {
  const sent = vi.spyOn(pg.Client.prototype, 'query');
  onTestFinished(() => sent.mockRestore());
  const name = 'lent';
  await database.transaction(async (tx) => {
    await tx.secret.create({ data: { name, value: 'model' } });
    expect(await tx.exec`UPDATE "Secret" SET value = 'plain' WHERE name = ${name}`).toBe(1);
    expect(await tx.secret.findUnique({ where: { name } })).toMatchObject({ value: 'plain' });
    expect(await database.client.secret.count({ where: { name } })).toBe(0);
  });
  await database.client.secret.delete({ where: { name } });
  const texts = sent.mock.calls.map(([query]) => query.text ?? query);
  expect(texts.filter((text) => !/^(SELECT|INSERT|UPDATE|DELETE)/.test(text))).toEqual(['BEGIN', 'COMMIT']);
});

test('a failure of the commit itself reaches the caller', async () => {
  await database.client.$executeRaw`CREATE TABLE deferred (id int UNIQUE DEFERRABLE INITIALLY DEFERRED)`;
  const error = await failureOf(database.transaction((tx) => tx.exec`INSERT INTO deferred VALUES (1), (1)`));
  expect(hasCode(error, /^(P2002|23505)$/)).toBe(true);
  expect(await database.transaction((tx) => tx.sql`SELECT * FROM deferred`)).toEqual([]);
});

test('failures are told apart', async () => {
  const { client } = database;
  const failures = {
    duplicate: await failureOf(client.role.create({ data: { id: 'owner', name: 'Again' } })),
    rawDuplicate: await failureOf(client.$executeRaw`INSERT INTO "TeamPolicy" (id) VALUES (1)`),
    secondRow: await failureOf(client.teamPolicy.create({ data: { id: 2 } })),
    diskFull: await failureOf(client.$executeRawUnsafe(raise('53100'))),
    timeout: await failureOf(
      client.$transaction(
        (tx) => tx.exec`SELECT pg_sleep(0.1)`.then(() => new Promise((done) => setTimeout(done, 50))),
        { timeout: 20 },
      ),
    ),
  };
  const matching = (is) => Object.keys(failures).filter((name) => is(failures[name]));
  expect(matching(isUnavailable)).toEqual(['diskFull', 'timeout']);
});

test('the database and the server agree on an instant', async () => {
  const at = new Date('2031-07-01T23:30:00.123Z');
  await database.client.throttle.create({ data: { key: 'instant', attempts: [at], expiresAt: at } });
  expect(
    await database.client.$queryRaw`
      SELECT attempts, extract(epoch FROM "expiresAt")::float8 AS seconds FROM "Throttle" WHERE "expiresAt" = ${at}`,
  ).toEqual([{ attempts: [at], seconds: at.getTime() / 1000 }]);
});

test('a notification arrives only if its transaction commits', async () => {
  const messages: string[] = [];
  await database.listen('News', (message) => messages.push(message), vi.fn());
  await failureOf(
    database.transaction(async (tx) => {
      await tx.exec`SELECT pg_notify('News', 'undone')`;
      throw new Error('No.');
    }),
  );
  await database.transaction((tx) => tx.exec`SELECT pg_notify('News', 'done')`);
  await expect.poll(() => messages).toEqual(['done']);
});

test('a closing statement that fails undoes the work and those around it, and the connection stays usable', async () => {
  const add = (key: string) =>
    Prisma.sql`INSERT INTO "Throttle" (key, attempts, "expiresAt") VALUES (${key}, '{}', now())`;
  const stamp = Prisma.sql`UPDATE "ContentState" SET "draftStamp" = 'closed'`;
  const transact = (key: string) =>
    database.transaction(async (tx, closing) => {
      await tx.exec(add('work'));
      closing.push(add(key), stamp);
    });
  const stored = async () => [
    await database.client.throttle.count({ where: { key: { in: ['work', 'closing'] } } }),
    await database.client.contentState.count({ where: { draftStamp: 'closed' } }),
  ];

  expect(isDuplicateKey(await failureOf(transact('work')))).toBe(true);
  expect(await stored()).toEqual([0, 0]);
  await transact('closing');
  expect(await stored()).toEqual([2, 1]);
});
