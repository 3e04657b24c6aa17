import { randomUUID } from 'node:crypto';
import { beforeEach, expect, it } from 'vitest';
import { onPostgres, TestClock, useServer } from '../../../../test/harness';
import { editor } from '../../../../test/helpers/content';
import { doctorsFindings, newShopper } from '../../../../test/helpers/economy';
import { newGuest, tally, times } from '../../../../test/helpers/player';
import { DAY, HOUR } from '../../../core/clock';

const clock = new TestClock();
clock.set(new Date('2031-03-03T12:00:00Z'));
const server = useServer({ sample: true, clock, env: { RATE_LIMITS: 'off' } });
beforeEach(() => server.signOwnerInAgain());

const CLAIM = `mutation ($calendarId: ID!, $requestId: ID!) { claim: claimCalendarReward(calendarId: $calendarId, requestId: $requestId) {
  day mailed reward { currencies { amount } } standing { claimedDays canClaim nextClaimAt } } }`;
const coins = (amount) => ({ currencies: [{ currencyId: 'coins', amount }] });
const request = (calendarId) => ({ calendarId, requestId: randomUUID() });

async function publish(id, fields = '', days = [1, 2, 3].map(coins)) {
  const input = `{ id: "${id}", name: "Gift", days: $days, ${fields} }`;
  await server.owner.query(`mutation ($days: [RewardInput!]!) { createRewardCalendar(input: ${input}) { id } }`, {
    days,
  });
  return editor(server.owner).publish();
}

async function claim(player, calendarId) {
  const { body } = await player.raw(CLAIM, request(calendarId));
  return body.errors?.[0].extensions.code ?? body.data.claim.day;
}

async function standing(player, id) {
  const { calendarStandings } = await player.query('{ calendarStandings { calendarId claimedDays canClaim } }');
  return calendarStandings.find(({ calendarId }) => calendarId === id);
}

it('follows each way of counting and ending, through a missed day', async () => {
  const kinds = ['COUNT', 'STREAK'].flatMap((counting) =>
    ['START_OVER', 'REPEAT_LAST', 'STOP'].map((ending) => [
      `${counting}-${ending}`,
      `counting: ${counting}, afterLastDay: ${ending}`,
    ]),
  );
  for (const [id, fields] of kinds) await publish(id, fields);
  const device = randomUUID();
  const claimed = Object.fromEntries(kinds.map(([id]) => [id, []]));
  for (const daysLater of [0, 1, 2, 1, 1, 1, 2]) {
    clock.advance(daysLater * DAY);
    const player = await newGuest(server, device);
    for (const [id] of kinds) claimed[id].push(await claim(player, id));
  }
  expect(claimed).toEqual({
    'COUNT-START_OVER': [1, 2, 3, 1, 2, 3, 1],
    'COUNT-REPEAT_LAST': [1, 2, 3, 3, 3, 3, 3],
    'COUNT-STOP': [1, 2, 3, 'CONFLICT', 'CONFLICT', 'CONFLICT', 'CONFLICT'],
    'STREAK-START_OVER': [1, 2, 1, 2, 3, 1, 1],
    'STREAK-REPEAT_LAST': [1, 2, 1, 2, 3, 3, 1],
    'STREAK-STOP': [1, 2, 1, 2, 3, 'CONFLICT', 'CONFLICT'],
  });
  const paid = Object.values(claimed).flat().filter(Number.isInteger);
  const { _sum } = await server.db.ledgerEntry.aggregate({
    where: { cause: 'CALENDAR_REWARD' },
    _sum: { amount: true },
  });
  expect(Number(_sum.amount)).toBe(paid.reduce((sum, day) => sum + day));
  expect(await doctorsFindings(server)).toEqual([]);
});

it('is open only in its window, and runs again from a later start', async () => {
  const at = (hours) => new Date(+clock.now() + hours * HOUR).toISOString();
  await publish('event', `startsAt: "${at(1)}", endsAt: "${at(2)}"`);
  const player = await newShopper(server);
  expect([await standing(player, 'event'), await claim(player, 'event')]).toEqual([undefined, 'NOT_ALLOWED']);
  clock.advance(HOUR);
  expect((await player.query(CLAIM, request('event'))).claim.standing).toEqual({
    claimedDays: 1,
    canClaim: false,
    nextClaimAt: null,
  });
  clock.advance(DAY);
  await server.signOwnerInAgain();
  expect(await claim(player, 'event')).toBe('NOT_ALLOWED');

  await editor(server.owner).update('rewardCalendar', 'event', { startsAt: at(0), endsAt: null });
  await editor(server.owner).publish();
  expect([await standing(player, 'event'), await claim(player, 'event')]).toMatchObject([{ claimedDays: 0 }, 1]);
});

it('mails a reward that the bag has no room for, and counts the day', async () => {
  await publish('sword', '', [{ ...coins(5), items: [{ itemId: 'iron-sword', quantity: 1 }] }]);
  const player = await newShopper(server);
  await player.give(['iron-sword', 100]);
  expect((await player.query(CLAIM, request('sword'))).claim).toMatchObject({ day: 1, mailed: true });
  expect([(await player.balances()).coins, await claim(player, 'sword')]).toEqual([0, 'CONFLICT']);
  const { inbox } = await player.query('{ inbox { nodes { title reward { currencies { amount } } } } }');
  expect(inbox.nodes).toEqual([{ title: 'Gift', reward: { currencies: [{ amount: 5 }] } }]);
});

it('warns of a day that jumps, and repairs that day alone', async () => {
  const edit = editor(server.owner);
  await publish('typo', '', [10, 20].map(coins));
  await edit.update('rewardCalendar', 'typo', { days: [10, 2000].map(coins) });
  const { pendingChanges } = await server.owner.query('{ pendingChanges { warnings { message } } }');
  expect(pendingChanges.warnings).toEqual([{ message: expect.stringContaining('2,000') }]);
  const fromVersion = await edit.publish();
  const player = await newShopper(server);
  await claim(player, 'typo');
  clock.advance(DAY);
  await server.signOwnerInAgain();
  await claim(player, 'typo');

  const START = 'mutation ($input: RepairInput!) { startRepair(input: $input, reason: "Typo") { id } }';
  const scope = { cause: 'CALENDAR_REWARD', subjectId: 'typo', fromVersion, currencyId: 'coins' };
  const input = { ...scope, remedy: 'CORRECT_REWARD', rightAmount: 20 };
  expect(await server.owner.error(START, { input })).toMatchObject({ fields: [{ path: 'input.paidEach' }] });
  await server.owner.query(START, { input: { ...input, paidEach: 2000 } });
  await server.app.services.housekeeping.runAll();
  expect((await player.balances()).coins).toBe(30);

  const seen = await server.owner.query(
    `{ calendarStandings(accountId: "${player.id}") { nodes { calendarId claimedDays } } }`,
  );
  expect(seen.calendarStandings.nodes).toContainEqual({ calendarId: 'typo', claimedDays: 2 });
});

it.runIf(onPostgres)('pays once on each side of the turn of the day, across two processes', async () => {
  await publish('midnight');
  const sibling = await server.sibling();
  const player = await newShopper(server);
  const clients = [player, sibling.game(player.token)];
  const attempts = (requestOf) => tally(clients.flatMap((client) => times(6, () => client.raw(CLAIM, requestOf()))));
  const turn = Math.ceil(+clock.now() / DAY) * DAY;

  const first = request('midnight');
  clock.set(new Date(turn - 1));
  expect(await attempts(() => first)).toEqual({ OK: 12 });
  clock.set(new Date(turn));
  expect([await attempts(() => first), (await player.balances()).coins]).toEqual([{ OK: 12 }, 1]);
  expect(await attempts(() => request('midnight'))).toEqual({ OK: 1, CONFLICT: 11 });
  // As on a process whose clock is a little behind.
  clock.set(new Date(turn - 1));
  expect(await attempts(() => request('midnight'))).toEqual({ CONFLICT: 12 });
  await sibling.close();
  expect((await player.balances()).coins).toBe(3);
});

it("turns at the game's hour, with the mall, and a new hour breaks no streak", async () => {
  await publish('streak', 'counting: STREAK');
  clock.set(new Date('2031-04-01T00:30:00Z'));
  const [early, late] = await Promise.all(times(2, () => newGuest(server)));
  await claim(early, 'streak');
  clock.set(new Date('2031-04-01T23:30:00Z'));
  await claim(late, 'streak');

  await server.signOwnerInAgain();
  const edit = editor(server.owner);
  await expect(edit.update('gameSettings', 'default', { dayTimeZone: 'Paris' })).rejects.toThrow(/name of a time zone/);
  await edit.update('gameSettings', 'default', { dayStartsAtHour: 5, dayTimeZone: 'Asia/Shanghai' });
  await edit.publish();
  const { mallOffers } = await late.query('{ mallOffers { mallPriceId resetsAt } }');
  expect(mallOffers).toContainEqual({ mallPriceId: 'daily-lives', resetsAt: '2031-04-02T21:00:00.000Z' });
  expect(await late.error(CLAIM, request('streak'))).toMatchObject({ nextClaimAt: '2031-04-02T21:00:00.000Z' });

  clock.set(new Date('2031-04-02T22:00:00Z'));
  expect(await claim(early, 'streak')).toBe(2);
  clock.set(new Date('2031-04-03T20:00:00Z'));
  expect(await tally(times(5, () => late.raw(CLAIM, request('streak'))))).toEqual({ OK: 1, CONFLICT: 4 });
  expect(await standing(late, 'streak')).toMatchObject({ claimedDays: 2, canClaim: false });
});

it('pays a date once when a publish moves its turn to later, and keeps the streak', async () => {
  const edit = editor(server.owner);
  await edit.update('gameSettings', 'default', { dayStartsAtHour: 0, dayTimeZone: 'UTC' });
  await publish('moved', 'counting: STREAK');
  const player = await newGuest(server);
  clock.set(new Date('2031-04-03T21:00:00Z'));
  expect(await claim(player, 'moved')).toBe(1);
  await edit.update('gameSettings', 'default', { dayStartsAtHour: 22 });
  await edit.publish();
  clock.advance(HOUR);
  expect(await player.error(CLAIM, request('moved'))).toMatchObject({ nextClaimAt: '2031-04-04T22:00:00.000Z' });
  clock.set(new Date('2031-04-05T21:59:00Z'));
  expect(await claim(player, 'moved')).toBe(2);
});
