import { afterEach, beforeAll, expect, it } from 'vitest';
import { onPostgres, useServer } from '../../../../../test/harness';
import { coinsOf, paymentsOf, worth } from '../../../../../test/helpers/payments';
import { dumpDatabase, newGuest, tally, times } from '../../../../../test/helpers/player';
import { GooglePlayStandIn, REDEEM_GOOGLE } from '../../../../../test/helpers/stores/google-play';
import { HOUR, MINUTE } from '../../../../core/clock';

const google = new GooglePlayStandIn(() => server.clock.now());
beforeAll(() => google.open());
const server = useServer({ sample: true, env: google.env });
afterEach(() => google.trouble.clear());

const payments = paymentsOf(server);
const redeem = async (player, { token }) => (await player.query(REDEEM_GOOGLE, { token })).payment;
const refusal = (player, { token }) => player.error(REDEEM_GOOGLE, { token });
const concerns = async () => (await server.owner.query('{ attention { kind } }')).attention.map(({ kind }) => kind);

function later(time = 10 * MINUTE) {
  server.clock.advance(time);
  return server.app.services.housekeeping.runAll();
}

it('says that Google refuses the server, not that the purchase is wrong, and pays once it does not', async () => {
  const [player, bought] = [await newGuest(server), google.buy()];
  for (const [path, status] of [
    ['/oauth', 400],
    ['/tokens/', 401],
    ['/tokens/', 429],
    ['/tokens/', 500],
  ]) {
    google.trouble.set(path, status);
    const failure = await refusal(player, bought);
    expect(failure).toMatchObject({ code: 'UNAVAILABLE', storeStatus: status });
    expect(JSON.stringify(failure)).not.toContain(bought.token);
    google.trouble.clear();
  }
  google.trouble.set('/tokens/', 200);
  expect(await refusal(player, bought)).toMatchObject({ code: 'UNAVAILABLE' });
  google.trouble.clear();
  expect((await redeem(player, bought)).state).toBe('PAID');
});

it('pays a token once in any process, with the price of its order, and consumes it', async () => {
  const [player, other] = [await newGuest(server), await newGuest(server)];
  const bought = google.buy({ quantity: 3, total: { currencyCode: 'EUR', units: '3', nanos: 270_000_000 } });
  const elsewhere = onPostgres ? (await server.sibling()).game(player.token) : player;
  const sent = times(6, (at) => (at % 2 ? player : elsewhere).raw(REDEEM_GOOGLE, { token: bought.token }));
  expect(await tally(sent)).toEqual({ OK: 6 });
  const payment = await redeem(player, bought);
  expect(payment).toMatchObject({
    transactionId: bought.orderId,
    amount: '3.27',
    currency: 'EUR',
    received: worth(150),
  });
  expect(bought.isConsumed).toBe(true);
  expect(await refusal(other, bought)).toMatchObject({ code: 'CONFLICT' });

  const same = { store: 'google', transactionId: bought.orderId, quantity: 3, amount: '3.27', currency: 'EUR' };
  expect((await payments.record(player, 'coin-pouch', same)).id).toBe(payment.id);
  expect(await coinsOf(server, player)).toBe(150);
});

it('acknowledges a one-time product without consuming it, and pays a purchase that has no order once', async () => {
  const player = await newGuest(server);
  const bought = google.buy({ productId: 'starter_pack', orderId: undefined });
  const revenue = () => server.owner.query('{ revenueFigures { payingPlayers unpriced } }');
  const [before, payment] = [await revenue(), await redeem(player, bought)];
  expect(payment).toMatchObject({ state: 'MAILED', amount: null, transactionId: expect.stringMatching(/^token-/) });
  expect(await revenue()).toEqual(before);
  expect(bought).toMatchObject({ isAcknowledged: true, isConsumed: false });
  bought.orderId = 'GPA.late';
  expect((await redeem(player, bought)).id).toBe(payment.id);
  google.void(bought);
  await later();
  expect((await payments.read(payment)).state).toBe('REFUNDED');
});

it("pays nothing for what is pending, cancelled, a test, made up or another app's, and leaves it unacknowledged", async () => {
  const player = await newGuest(server);
  const pending = google.buy({ state: 'PENDING' });
  const refused = [
    [pending, { code: 'NOT_ALLOWED', reason: 'PENDING' }],
    [google.buy({ state: 'CANCELLED' }), { reason: 'CANCELLED' }],
    [google.buy({ isTest: true }), { reason: 'SANDBOX' }],
    [google.buy({ alsoBought: [{ productId: 'coin_hoard' }] }), { reason: 'BUNDLE' }],
    [google.buy({ isOfAnotherApp: true }), { code: 'BAD_USER_INPUT' }],
    ...['made-up', '..', '../../voidedpurchases'].map((token) => [{ token }, { code: 'BAD_USER_INPUT' }]),
  ];
  for (const [bought, failure] of refused) {
    expect(await refusal(player, bought)).toMatchObject(failure);
    expect(bought.isAcknowledged).toBeFalsy();
  }
  expect(await coinsOf(server, player)).toBe(0);

  pending.state = 'PURCHASED';
  expect((await redeem(player, pending)).state).toBe('PAID');
  await server.owner.query(`mutation { addMaintenanceTesters(players: ["${player.id}"]) }`);
  expect(await redeem(player, refused[2][0])).toMatchObject({ state: 'PAID', sandbox: true });
});

it('pays although Google will not confirm or name the price, warns, and finishes by itself', async () => {
  const [player, bought] = [await newGuest(server), google.buy()];
  google.trouble.set(':consume', 503).set('/orders/', 403);
  const payment = await redeem(player, bought);
  expect(payment).toMatchObject({ state: 'PAID', amount: null });
  await later(HOUR + MINUTE);
  expect(await concerns()).toContain('unacknowledgedPayments');
  const kept = (await dumpDatabase(server)) + JSON.stringify(server.logs);
  for (const secret of [bought.token, google.accessToken, 'PRIVATE KEY']) expect(kept).not.toContain(secret);

  google.trouble.clear();
  await later(HOUR);
  expect(bought.isConsumed).toBe(true);
  expect(await payments.read(payment)).toMatchObject({ amount: '1.09', acknowledgedAt: expect.any(String) });
  expect(await server.db.payment.findUnique({ where: { id: payment.id } })).toMatchObject({ storeToken: null });
  expect(await concerns()).not.toContain('unacknowledgedPayments');
});

it('keeps the money of an unknown product by acknowledging it, and consumes it once it is delivered', async () => {
  const [player, bought] = [await newGuest(server), google.buy({ productId: 'new_thing' })];
  expect(await redeem(player, bought)).toMatchObject({ state: 'WAITING', productId: null });
  expect(bought).toMatchObject({ isAcknowledged: true, isConsumed: false });
  await payments.publish({ id: 'new-thing', googleProductId: 'new_thing', reward: worth(3) });
  await later();
  expect([await coinsOf(server, player), bought.isConsumed]).toEqual([3, true]);
});

it('pays and consumes for the account that a purchase names, when another sends it', async () => {
  const [buyer, other] = [await newGuest(server), await newGuest(server)];
  const bought = google.buy({ accountToken: (await buyer.query('{ storeAccountToken }')).storeAccountToken });
  expect(await refusal(other, bought)).toMatchObject({ code: 'CONFLICT' });
  await later();
  expect([await coinsOf(server, buyer), await coinsOf(server, other), bought.isConsumed]).toEqual([50, 0, true]);
});

it('takes back voided purchases from every page, once, and misses none while Google is away', async () => {
  const player = await newGuest(server);
  const bought = times(5, () => google.buy());
  const [payment] = await Promise.all(bought.slice(0, 4).map((each) => redeem(player, each)));
  for (const each of [...bought.slice(0, 3), bought[4]]) google.void(each);
  google.trouble.set('/voidedpurchases', 500);
  await expect(later(2 * HOUR)).rejects.toThrow();
  google.trouble.clear();
  await later();
  await later();
  expect(await coinsOf(server, player)).toBe(50);
  expect(await payments.read(payment)).toMatchObject({ state: 'REFUNDED', refundReason: 'CHARGEBACK' });

  // As when Google's answer about the purchase is older than its list.
  bought[4].state = 'PURCHASED';
  expect((await redeem(player, bought[4])).state).toBe('REFUNDED');
  bought[3].state = 'CANCELLED';
  expect((await redeem(player, bought[3])).state).toBe('REFUNDED');
  expect(await coinsOf(server, player)).toBe(0);
});

it('takes back a part of a quantity for each partial refund, and leaves alone what staff have reversed', async () => {
  const player = await newGuest(server);
  const bought = google.buy({ quantity: 3, total: { currencyCode: 'JPY', units: '480' } });
  const payment = await redeem(player, bought);
  const steps = [];
  for (const quantity of [1, 1, undefined]) {
    google.void(bought, quantity);
    await later();
    const { state, refundedAmount } = await payments.read(payment);
    steps.push([state, refundedAmount, await coinsOf(server, player)]);
  }
  expect(steps).toEqual([
    ['PAID', '160', 100],
    ['PAID', '320', 50],
    ['REFUNDED', '480', 0],
  ]);
  await payments.reverse(payment);
  await later();
  await redeem(player, bought);
  expect(await coinsOf(server, player)).toBe(150);
});

it('takes back the later voided purchases while one cannot be looked up, and that one afterwards', async () => {
  const player = await newGuest(server);
  const [stuck, ...others] = [google.buy({ quantity: 2 }), ...times(3, () => google.buy())];
  for (const each of [stuck, ...others]) await redeem(player, each);
  google.void(stuck, 1);
  for (const each of others) google.void(each);
  google.trouble.set(stuck.token, 500);
  await expect(later(2 * HOUR)).rejects.toThrow();
  expect(await coinsOf(server, player)).toBe(100);
  google.trouble.clear();
  await later();
  expect(await coinsOf(server, player)).toBe(50);
});
