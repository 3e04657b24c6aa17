import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { Prisma, type Database } from '../../src/core/database';
import { HOUR } from '../../src/core/clock';
import { onPostgres } from '../harness';
import { createStorage } from '../support/storage';
import { open } from './open';

let database: Database;
beforeAll(async () => {
  database = await open(await createStorage());
});

test('raw queries give the same types on both databases', async () => {
  const at = new Date('2031-07-01T23:30:00.123Z');
  const query = Prisma.sql`
    SELECT ${2n ** 60n}::bigint AS big, ${7}::int AS small, 1.5::numeric AS exact, ${at}::timestamptz AS at,
      '2031-07-01'::date AS day, ${['a"', 'b,']}::text[] AS list, ${'{"a":[1]}'}::jsonb AS json, ${null}::text AS nothing`;
  const row = {
    big: 2n ** 60n,
    small: 7,
    exact: new Prisma.Decimal('1.5'),
    at,
    day: new Date('2031-07-01'),
    list: ['a"', 'b,'],
    json: { a: [1] },
    nothing: null,
  };
  expect(await database.client.sql(query)).toEqual([row]);
  expect(await database.transaction((tx) => tx.sql(query))).toEqual([row]);
});

test('models and raw SQL share their own transaction and no other, when many run at once', async () => {
  const names = Array.from({ length: 60 }, (_, index) => `shared ${index}`);
  const isKept = (_name, index) => index % 2 === 0;
  await Promise.allSettled(
    names.map((name, index) =>
      database.transaction(async (tx) => {
        await tx.secret.create({ data: { name, value: 'model' } });
        await tx.exec`UPDATE "Secret" SET value = value || ' and raw' WHERE name = ${name}`;
        if (!isKept(name, index)) throw new Error('No.');
      }),
    ),
  );
  const stored = await database.client.secret.findMany({ where: { name: { in: names } } });
  expect(stored.map(({ name, value }) => `${name}: ${value}`).sort()).toEqual(
    names
      .filter(isKept)
      .map((name) => `${name}: model and raw`)
      .sort(),
  );
});

test('a transaction that has ended takes no more work', async () => {
  const { tx } = await database.transaction((tx) => Promise.resolve({ tx }));
  await expect(tx.exec`INSERT INTO "Secret" (name, value) VALUES ('late', '')`).rejects.toThrow();
  await expect(tx.secret.create({ data: { name: 'late', value: '' } })).rejects.toThrow();
  expect(await database.client.secret.count({ where: { name: 'late' } })).toBe(0);
});

test('a statement still works after a migration has added a column', async () => {
  const { client } = database;
  const read = (reader) => reader.sql`SELECT * FROM growing`;
  await client.exec`CREATE TABLE growing AS SELECT 1 AS a`;
  expect(await read(client)).toEqual([{ a: 1 }]);
  await client.exec`ALTER TABLE growing ADD b int DEFAULT 2`;
  expect(await database.transaction(read)).toEqual([{ a: 1, b: 2 }]);
  await client.exec`ALTER TABLE growing ADD c int DEFAULT 3`;
  expect(await read(client)).toEqual([{ a: 1, b: 2, c: 3 }]);
});

test.runIf(onPostgres)('old statements make way for new ones after an hour, and not before', async () => {
  const isPrepared = (number) =>
    database.transaction(async (tx) => {
      const [{ found }] = await tx.sql`
        SELECT ${Prisma.raw(String(number))}, EXISTS (
          SELECT FROM pg_prepared_statements WHERE statement = current_query()) AS found`;
      return found;
    });
  for (let number = 0; number < 200; number++) await isPrepared(number);
  expect(await isPrepared(200)).toBe(false);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + HOUR + 1000 });
  onTestFinished(() => void vi.useRealTimers());
  expect(await isPrepared(200)).toBe(true);
});
