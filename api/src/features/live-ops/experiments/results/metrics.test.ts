import { afterEach, expect, test } from 'vitest';
import { useServer } from '../../../../../test/harness';
import { campaigns } from '../../../../../test/helpers/campaigns';
import { passTime } from '../../../../../test/helpers/change-set';
import { ADJUST, newShopper, order, PURCHASE } from '../../../../../test/helpers/economy';
import { experiments, renameOffer } from '../../../../../test/helpers/experiments';
import { paymentsOf } from '../../../../../test/helpers/payments';
import { newGuest } from '../../../../../test/helpers/player';
import { DAY, HOUR, SECOND } from '../../../../core/clock';
import { Level } from '../../../../modules/puzzle/level';

const server = useServer({ sample: true, env: { NEW_ACCOUNTS_PER_ADDRESS: '200' } });
let id: string;

async function start(metric: string, more = {}) {
  server.clock.advance(SECOND);
  await renameOffer(server.owner);
  ({ id } = await experiments(server.owner).do('start', { input: { name: metric, metric, ...more } }));
}
const read = () => experiments(server.owner).do('read', { id });
const end = () => campaigns(server.owner).do('end', { id });
afterEach(async () => void ((await read()).state === 'ENDED' || (await end())));

/** Over all arms, so that it does not matter who is in which. */
async function totals() {
  const { arms } = await read();
  const sum = (of) => Math.round(arms.reduce((total, arm) => total + of(arm), 0));
  return {
    players: sum((arm) => arm.players),
    measured: sum((arm) => arm.measuredPlayers),
    sum: sum((arm) => arm.mean * arm.measuredPlayers),
  };
}
const visit = (player) => player.query('{ me { id } mallPrices { id } }');
const comeBack = async ({ secret }) => visit(await newGuest(server, secret));
const buy = async (player) => (await player.query(PURCHASE, order('three-lives', 5))).purchase;
const refund = (purchase) =>
  server.owner.query(`mutation { refundPurchase(id: "${purchase.id}", reason: "Asked") { id } }`);
async function later(milliseconds: number) {
  server.clock.advance(milliseconds);
  await server.signOwnerInAgain();
}

test('PURCHASED counts a buyer once and at once, from when they were first served, unless refunded', async () => {
  const [early, twice, refunded, absent] = await Promise.all([1, 2, 3, 4].map(() => newShopper(server, 50)));
  await Promise.all([buy(early), buy(absent)]);
  await start('PURCHASED');
  await visit(early);
  expect(await totals()).toEqual({ players: 1, measured: 1, sum: 0 });

  await Promise.all([buy(twice), buy(twice)]);
  const regretted = await buy(refunded);
  expect(await totals()).toEqual({ players: 3, measured: 3, sum: 2 });
  await refund(regretted);
  expect(await totals()).toEqual({ players: 3, measured: 3, sum: 1 });
});

test('CURRENCY_SPENT adds up what players chose to spend of one currency', async () => {
  const player = await newShopper(server, 50);
  await buy(player);
  await start('CURRENCY_SPENT', { currencyId: 'coins' });
  await Promise.all([buy(player), buy(player), player.query(PURCHASE, order('iron-sword', 40))]);
  await refund(await buy(player));
  await server.owner.query(ADJUST, player.change('coins', -7));
  expect(await totals()).toEqual({ players: 1, measured: 1, sum: 10 });
});

test('PAID leaves out sandbox, free and refunded payments', async () => {
  await start('PAID');
  const payments = paymentsOf(server);
  const [payer, other] = [await newGuest(server), await newGuest(server)];
  await Promise.all([visit(payer), visit(other)]);
  await payments.record(payer, 'coin-pouch');
  await payments.record(other, 'coin-pouch', { sandbox: true });
  await payments.record(other, 'coin-pouch', { amount: '0' });
  await payments.refund(await payments.record(other, 'coin-pouch'));
  expect(await totals()).toEqual({ players: 2, measured: 2, sum: 1 });
});

test('LEVELS_CLEARED counts first clears, and goes on being measured with its module off', async () => {
  const player = await newGuest(server);
  const levels = server.app.services.content.live.all(Level);
  const clear = (at: number) =>
    player.query(`mutation { submitAnswer(levelId: "${levels[at].id}", answer: "${levels[at].answer}") { correct } }`);
  await clear(0);
  await start('LEVELS_CLEARED');
  for (const at of [0, 1, 2]) await clear(at);
  expect(await totals()).toEqual({ players: 1, measured: 1, sum: 2 });

  await server.restart({ env: { MODULES: 'adventure' } });
  expect([(await read()).metric, (await totals()).sum]).toEqual(['OTHER', 2]);
  const refusal = await experiments(server.owner).refusal('start', { input: { name: 'Off', metric: 'OTHER' } });
  expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT', message: expect.stringContaining('module') });
});

test('a finished result outlasts later purchases, refunds and the loss of its records', async () => {
  await start('PURCHASED');
  const [buyer, late] = [await newShopper(server, 50), await newShopper(server, 50)];
  const purchase = await buy(buyer);
  await end();
  server.clock.advance(SECOND);
  await Promise.all([buy(late), refund(purchase), newGuest(server).then(visit)]);
  await passTime(server, SECOND);
  await server.db.enrolment.deleteMany();
  expect(await totals()).toEqual({ players: 2, measured: 2, sum: 1 });
});

test('a large experiment is counted again in under a minute, and not for every request', async () => {
  await start('PURCHASED');
  await server.db.$executeRaw`
    INSERT INTO "Enrolment" SELECT 'many-' || n, ${id}, (n % 5 < 2)::int, ${server.clock.now()}
    FROM generate_series(1, 6000) n`;
  expect(await read()).toMatchObject({ players: 6000, isUneven: true });
  await buy(await newShopper(server, 50));
  expect(await totals()).toMatchObject({ players: 6000, sum: 0 });
  server.clock.advance(50 * SECOND);
  expect(await totals()).toMatchObject({ players: 6001, sum: 1 });
});

test.each([1, 7])('day-%i retention measures only those whose day has passed', async (day) => {
  await start(`RETAINED_DAY_${day}`);
  const [tooSoon, onTheDay, tooLate] = await Promise.all([1, 2, 3].map(() => newGuest(server)));
  await Promise.all([tooSoon, onTheDay, tooLate].map(visit));
  await later(day * DAY - HOUR);
  await comeBack(tooSoon);
  await later(2 * HOUR);
  await Promise.all([comeBack(onTheDay), newGuest(server).then(visit)]);
  expect(await totals()).toEqual({ players: 4, measured: 0, sum: 0 });
  await later(DAY);
  await comeBack(tooLate);
  expect(await totals()).toEqual({ players: 4, measured: 3, sum: 1 });

  // Their activity is deleted, which must not read as their having stayed away.
  await later(400 * DAY);
  expect(await totals()).toEqual({ players: 4, measured: 0, sum: 0 });
});
