import { beforeAll, expect, it } from 'vitest';
import { useServer } from '../../../../test/harness';
import { editor } from '../../../../test/helpers/content';
import { condition, judgingOf, segment } from '../../../../test/helpers/segments';
import { estimateSize, segmentsOf } from '.';
import { Prisma } from '../../../core/database';

const server = useServer({ sample: true });
const PLAYERS = 8000;
const CONDITIONS = [
  ...['platform IS ios', 'clientVersion AT_LEAST 1.2', 'daysAway IS 0', 'tag IS vip', 'level IS 0'],
  ...['purchases IS 0', 'purchases AT_LEAST 3', 'purchases:cap MORE_THAN 1', 'balance:coins IS 0'],
];
const ids = CONDITIONS.map((_words, at) => `s${at}`);

beforeAll(async () => {
  const { db, owner } = server;
  await editor(owner).create('mallPrice', { id: 'cap', itemId: 'life-potion', currencyId: 'coins', price: 1 });
  for (const [at, id] of ids.entries()) await editor(owner).create('segment', segment(id, [CONDITIONS[at]]));
  await editor(owner).publish();
  const each = Prisma.raw(`FROM generate_series(1, ${PLAYERS}) n`);
  await db.exec`INSERT INTO "Account" (id, "supportCode", "createdAt") SELECT md5(n::text), n, now() ${each}`;
  await db.exec`
    INSERT INTO "Presence" ("accountId", "lastSeenAt", "activeUntil", "connectedUntil", platform)
    SELECT md5(n::text), now(), now(), now(), CASE WHEN n % 4 = 0 THEN 'ios' END ${each}`;
  await db.exec`INSERT INTO "PlayerTag" SELECT md5(n::text), 'vip', now() ${each}`;
  await db.exec`
    INSERT INTO "Purchase" (id, at, "accountId", "mallPriceId", quantity, "currencyId", paid, goods, "releaseVersion")
    SELECT n, now(), md5('1'), 'cap', 1, 'coins', 1, '{}', 1 ${each}`;
  await db.exec`ANALYZE`;
}, 60_000);

it('reads a few rows for a player, however many players there are and whatever they have bought', async () => {
  const statements = [];
  const reader = { sql: (strings, ...values) => (statements.push(Prisma.sql(strings, ...values)), []) };
  const { accountId: keen } = await server.db.purchase.findFirstOrThrow();
  await segmentsOf(reader, judgingOf(server), ids, [keen]);
  await segmentsOf(reader, judgingOf(server), ids, ['a', 'b', 'c']);
  expect(statements[1].text).toBe(statements[0].text);
  expect(statements[0].text).not.toContain('LIMIT $');

  const [{ 'QUERY PLAN': plans }] = await server.db.sql`EXPLAIN (ANALYZE, FORMAT JSON) ${statements[0]}`;
  const stepsOf = (step) => [step, ...(step.Plans ?? []).flatMap(stepsOf)];
  const steps = stepsOf(plans[0].Plan);
  const rowsRead = steps.map((step) => step['Actual Rows'] + (step['Rows Removed by Filter'] ?? 0));
  expect(Math.max(...rowsRead)).toBeLessThan(10);
  expect(steps.filter((step) => step['Relation Name'] === 'Purchase')).toHaveLength(2);
});

it('estimates a size from a sample', async () => {
  const criteria = { match: 'ALL', conditions: [condition('platform IS ios')] };
  const { players, ...rest } = await estimateSize(server.db, judgingOf(server), criteria);
  expect(rest).toMatchObject({ total: PLAYERS, isExact: false, sampled: 5000 });
  expect(Math.abs(players - PLAYERS / 4)).toBeLessThan(100);
});
