import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { onPostgres, OWNER, TestClock, useServer } from '../../../../test/harness';
import { ADJUST, newShopper, order, PURCHASE } from '../../../../test/helpers/economy';
import { expectSameAsRecount, settle } from '../../../../test/helpers/overview';
import { newGuest, times } from '../../../../test/helpers/player';
import { MINUTE } from '../../../core/clock';
import { packagePath } from '../../../core/paths';
import { calendarOf } from './days';

const broken = { kind: 'broken', permission: 'team.manage', find: () => Promise.reject(new Error('On purpose')) };
const failedJob = { id: '1', title: 'Job', state: 'FAILED', createdAt: new Date(), updatedAt: new Date('2031-01-01') };
const jobs = { kind: 'test', label: ['Test', '测试'], permission: 'audit.read', list: async () => [failedJob] };

// New York's clocks go back on 3 November 2030, which makes that day 25 hours long.
const server = useServer({
  sample: true,
  clock: new TestClock('2030-11-02T16:00:00Z'),
  env: { RATE_LIMITS: 'off' },
  modules: [
    { name: 'test', features: [{ attention: [broken], background: [{ name: 'test', run: async () => {}, jobs }] }] },
  ],
});

const SET_ZONE = 'mutation ($timeZone: String) { updateTeamPolicy(input: { timeZone: $timeZone }) { timeZone } }';
/** The owner's sign-in does not last for days. */
async function travelTo(time) {
  server.clock.set(time);
  server.owner = await server.signIn(OWNER.username, OWNER.password);
}
const answer = (player, text, levelId = 'level-01') =>
  player.query(`mutation { submitAnswer(levelId: "${levelId}", answer: "${text}") { correct } }`);
const hint = (player, number) => player.query(`mutation { unlockHint(levelId: "level-01", hint: ${number}) { text } }`);

test('counts players by the days of the zone, through a change of the clocks', async () => {
  await server.owner.query(SET_ZONE, { timeZone: 'America/New_York' });
  const [lingers, late, weekly] = [await newGuest(server), await newGuest(server), await newGuest(server)];
  async function visit(time, player) {
    server.clock.set(time);
    await newGuest(server, player.secret);
    await settle(server);
  }
  // One stretch of play across midnight, then 23:30 on the long day, and 00:30 a week after joining.
  await visit('2030-11-03T03:58:00Z', lingers);
  await visit('2030-11-03T04:01:00Z', lingers);
  await visit('2030-11-04T04:30:00Z', late);
  await visit('2030-11-04T04:50:00Z', late);
  await visit('2030-11-09T05:30:00Z', weekly);

  await travelTo(server.clock.now());
  const online = async () => (await server.owner.query('{ playersOnline }')).playersOnline;
  expect(await online()).toBe(1);
  expect((await expectSameAsRecount(server, 8)).playerFigures[0].returnedDay7).toBeNull();
  server.clock.advance(6 * MINUTE);
  expect(await online()).toBe(0);

  await travelTo('2030-11-10T05:36:00Z');
  const { playerFigures } = await expectSameAsRecount(server, 9);
  expect(playerFigures[0]).toEqual({ day: '2030-11-02', players: 3, newPlayers: 3, returnedDay1: 2, returnedDay7: 1 });
  expect(playerFigures.map(({ players }) => players)).toEqual([3, 2, 0, 0, 0, 0, 0, 1, 0]);
});

test('counts answers, hints, currency and sales, and takes a refund back', async () => {
  const [first, second] = [await newShopper(server, 50), await newShopper(server, 50)];
  await answer(first, 'tulip');
  await settle(server);
  for (const number of [1, 2, 2]) await hint(first, number);
  await answer(first, 'sunflower');
  await answer(first, 'sunflower');
  await hint(second, 1);
  await first.query(PURCHASE, order('three-lives', 5, { quantity: 3 }));
  const { purchase } = await second.query(PURCHASE, order('life-potion', 2));
  await second.error(PURCHASE, order('three-lives', 5, { quantity: 99 }));
  expect((await expectSameAsRecount(server)).bestSellers).toHaveLength(2);

  await server.owner.query(`mutation {
    refundPurchase(id: "${purchase.id}", reason: "Test") { id }
    setPuzzleProgress(accountId: "${second.id}", levelId: "level-05", reason: "Test") { __typename }
  }`);
  const { bestSellers, levelFunnel } = await expectSameAsRecount(server);
  expect(bestSellers).toEqual([{ mallPriceId: 'three-lives', sold: 3, paid: 15 }]);
  expect(levelFunnel[0]).toMatchObject({ started: 2, cleared: 1, hinted: 2, hints: 3, attempts: 3, wrongAnswers: 1 });
  expect(levelFunnel[1].started).toBe(0);
});

test.runIf(onPostgres)('counts once with two processes, and counts a transaction that commits late', async () => {
  const sibling = await server.sibling();
  const [slow, ...players] = await Promise.all(times(5, () => newGuest(server)));
  await server.database.transaction(async (tx) => {
    await tx.levelRecord.create({ data: { accountId: slow.id, levelId: 'level-09', hint1At: server.clock.now() } });
    const play = async ({ id }) => {
      for (const amount of [7, -3, 5]) {
        await server.owner.query(ADJUST, { accountId: id, currencyId: 'coins', amount, requestId: randomUUID() });
        await Promise.all([settle(server), settle(sibling)]);
      }
    };
    await Promise.all(players.map(play));
  });
  expect((await expectSameAsRecount(server)).levelFunnel[8].started).toBe(1);
  await sibling.close();
});

test('an upgrade counts the records that were there before it', async () => {
  await settle(server);
  const migration = readFileSync(packagePath('prisma/migrations/20261225141127_overview/migration.sql'), 'utf8');
  const tables = ['Day', 'PlayerDay', 'Level', 'Currency', 'Sale'].map((name) => `DELETE FROM "RollUp${name}";`);
  const backfill = migration.slice(migration.indexOf('-- The records so far'));
  await server.db.$executeRawUnsafe(`DO $$ BEGIN ${tables.join('')} ${backfill} END $$`);
  expect((await expectSameAsRecount(server)).bestSellers).toHaveLength(1);
});

test('keeps counted days when the zone changes and when old records are pruned', async () => {
  const PAST = '{ playerFigures(days: 9, to: "2030-11-10") { day players newPlayers } }';
  await settle(server);
  const before = await server.owner.query(PAST);
  await server.owner.query(SET_ZONE, { timeZone: 'Asia/Kathmandu' });
  await travelTo('2030-11-14T18:15:00Z');
  await newGuest(server);
  await server.db.activePeriod.deleteMany();
  await server.app.services.housekeeping.runAll();

  expect(await server.owner.query(PAST)).toEqual(before);
  expect((await server.owner.query('{ playerFigures(days: 1) { day newPlayers } }')).playerFigures).toEqual([
    { day: '2030-11-15', newPlayers: 1 },
  ]);
  const { _min } = await server.db.rollUpPlayerDay.aggregate({ _min: { day: true } });
  expect(_min.day).toEqual(new Date('2030-11-09'));
});

test.each([
  ['America/Santiago', '2030-09-08T03:59:59Z', '2030-09-07'],
  ['America/Santiago', '2030-09-08T04:00:00Z', '2030-09-08'],
  ['Pacific/Kiritimati', '2030-01-01T10:00:00Z', '2030-01-02'],
])('in %s, %s is on %s', (zone, instant, day) => {
  expect(calendarOf(zone)(new Date(instant))).toBe(day);
});

test('names what is wrong with a zone or a range', async () => {
  for (const timeZone of ['Mars/Olympus', '+08:00', ''])
    expect((await server.owner.error(SET_ZONE, { timeZone })).message).toContain('name of a time zone');
  expect((await server.owner.error('{ dayRange(to: "2030-02-31") { to } }')).message).toContain('must be a date');
  expect((await server.owner.error('{ dayRange(days: 367) { to } }')).message).toContain('366');
  const { dayRange } = await server.owner.query('{ dayRange(days: 2, to: "2999-01-01") { from to today } }');
  expect(dayRange).toEqual({ from: '2030-11-14', to: '2030-11-15', today: '2030-11-15' });
});

test('lists what needs attention, worst first, for those who may see it, and marks releases', async () => {
  const edit = (answer) => server.owner.query(`mutation { createCurrency(input: { name: "${answer}" }) { id } }`);
  const kinds = async (client) => (await client.query('{ attention { kind count } }')).attention;
  await edit('Gems');
  const now = server.clock.now();
  const mail = { address: 'a@example.com', addressKey: 'a', typed: true, subject: '', maskedSubject: '', body: '' };
  const failure = { ...mail, senderName: '', messageId: '', state: 'FAILED', triesLeft: 0, createdAt: now };
  await server.db.emailDelivery.createMany({
    data: [now, new Date('2030-10-01')].map((queuedAt) => ({ ...failure, id: randomUUID(), queuedAt })),
  });

  const own = ({ kind }) => ['failedJobs', 'failedEmail', 'broken', 'unpublishedChanges'].includes(kind);
  const [failedEmail, unpublished] = [
    { kind: 'failedEmail', count: 1 },
    { kind: 'unpublishedChanges', count: 1 },
  ];
  expect((await kinds(server.owner)).filter(own)).toEqual([
    { kind: 'failedJobs', count: 1 },
    failedEmail,
    { kind: 'broken', count: null },
    unpublished,
  ]);
  expect((await kinds(await server.staff('operator'))).filter(own)).toEqual([failedEmail, unpublished]);

  await server.owner.query('mutation { publish(note: "Gems") { version } }');
  await edit('Stars');
  await server.owner.query('mutation { publish(note: "Stars") { version } }');
  expect(await kinds(server.owner)).not.toContainEqual(unpublished);
  expect((await server.owner.query('{ releaseMarks(days: 3) { day version note count } }')).releaseMarks).toEqual([
    { day: '2030-11-15', version: 4, note: 'Stars', count: 2 },
  ]);
});
