import { afterEach, beforeAll, expect, it } from 'vitest';
import { onPostgres, useServer } from '../../../../../test/harness';
import { coinsOf, paymentsOf, worth } from '../../../../../test/helpers/payments';
import { dumpDatabase, newGuest, outcomeOf, tally, times } from '../../../../../test/helpers/player';
import { AppStoreStandIn, REDEEM_APPLE } from '../../../../../test/helpers/stores/app-store';
import { newChain } from '../../../../../test/helpers/stores/certificates';
import { MINUTE } from '../../../../core/clock';

const apple = new AppStoreStandIn();
beforeAll(() => apple.open());
const server = useServer({ sample: true, env: apple.env });
afterEach(() => apple.trouble.clear());

const payments = paymentsOf(server);
const staff = (call: string) => server.owner.query(`mutation { result: ${call} }`);
const redeem = async (player, bought) => (await player.query(REDEEM_APPLE, { signed: apple.sign(bought) })).payment;
const refusal = (player, bought) => player.error(REDEEM_APPLE, { signed: apple.sign(bought) });
const tokenOf = async (player) => (await player.query('{ storeAccountToken }')).storeAccountToken;
const NO_ADS = { productId: 'no_ads', type: 'Non-Consumable' };

async function post(signedPayload: unknown): Promise<number> {
  const [headers, body] = [{ 'content-type': 'application/json' }, JSON.stringify({ signedPayload })];
  return (await fetch(`${server.url}/stores/apple/notifications`, { method: 'POST', headers, body })).status;
}
const notify = async (type: string, bought) => expect(await post(apple.notification(type, bought))).toBe(200);

function catchUp() {
  server.clock.advance(10 * MINUTE);
  return server.app.services.housekeeping.runAll();
}

// First, since a chain that has passed is remembered.
it('pays nothing while Apple cannot say that its certificates stand, or says that they do not', async () => {
  const [player, bought] = [await newGuest(server), apple.buy()];
  apple.trouble.set('/ocsp', 503);
  expect(await refusal(player, bought)).toMatchObject({ code: 'UNAVAILABLE' });
  expect(await post(apple.notification('REFUND', bought))).toBe(503);
  apple.trouble.clear();
  apple.isRevoked = true;
  expect(await refusal(player, bought)).toMatchObject({ code: 'BAD_USER_INPUT' });
  apple.isRevoked = false;
  expect((await redeem(player, bought)).state).toBe('PAID');
});

it('pays a signed transaction once, in any process and during maintenance, and keeps no copy of it', async () => {
  const [player, other] = [await newGuest(server), await newGuest(server)];
  const signed = apple.sign(apple.buy({ quantity: 2, price: 1980 }));
  const elsewhere = onPostgres ? (await server.sibling()).game(player.token) : player;
  await staff('startMaintenance(input: { title: "Upgrade", body: "Back soon" }) { id }');
  const sent = times(6, (at) => (at % 2 ? player : elsewhere).raw(REDEEM_APPLE, { signed }));
  expect(await tally(sent)).toEqual({ OK: 6 });
  await staff('endMaintenance { __typename }');

  const { payment } = await player.query(REDEEM_APPLE, { signed });
  expect(payment).toMatchObject({ store: 'apple', productId: 'coin-pouch', amount: '1.98', received: worth(100) });
  expect(await other.error(REDEEM_APPLE, { signed })).toMatchObject({ code: 'CONFLICT' });
  expect([await coinsOf(server, player), await coinsOf(server, other)]).toEqual([100, 0]);
  expect((await dumpDatabase(server)) + JSON.stringify(server.logs)).not.toContain(signed.split('.')[2]);
});

it("refuses what is forged, unsigned, another app's or a subscription", async () => {
  const [player, bought] = [await newGuest(server), apple.buy()];
  const [header, , signature] = apple.sign(bought).split('.');
  const withBody = (changes) =>
    `${header}.${Buffer.from(JSON.stringify({ ...bought, ...changes })).toString('base64url')}.`;
  const forged = [
    'nonsense',
    apple.sign(bought, newChain(`${apple.url}/ocsp`)),
    withBody({ quantity: 99 }) + signature,
    ...['Xcode', 'LocalTesting'].flatMap((environment) => [
      withBody({ environment }),
      apple.sign({ ...bought, environment }),
    ]),
  ];
  await staff(`addMaintenanceTesters(players: ["${player.id}"])`);
  for (const signed of forged) {
    expect((await player.error(REDEEM_APPLE, { signed })).message).toBe(
      'signedTransaction is not signed by the App Store.',
    );
  }
  expect((await refusal(player, apple.buy({ bundleId: 'com.other' }))).message).toMatch(/another app/);
  expect(await refusal(player, apple.buy({ type: 'Auto-Renewable Subscription' }))).toMatchObject({
    reason: 'SUBSCRIPTION',
  });
  expect(await server.db.payment.count({ where: { accountId: player.id } })).toBe(0);
});

it('pays a sandbox purchase only to a tester, or on a version that this store is reviewing', async () => {
  const [player, tester] = [await newGuest(server), await newGuest(server)];
  const send = (version: string, bought = apple.buy({ environment: 'Sandbox' })) =>
    player.raw(REDEEM_APPLE, { signed: apple.sign(bought) }, { 'x-client-version': version }).then(outcomeOf);
  await staff('addReviewVersion(store: GOOGLE, version: "1.0") { id }');
  const { result } = await staff('addReviewVersion(store: APPLE, version: "2.0") { id }');
  const reviewed = apple.buy({ environment: 'Sandbox' });
  expect([await send(''), await send('1.0'), await send('2.0', reviewed)]).toEqual([
    'NOT_ALLOWED',
    'NOT_ALLOWED',
    'OK',
  ]);
  await staff(`removeReviewVersion(id: "${result.id}")`);
  expect([await send('2.0'), await send('2.0', reviewed)]).toEqual(['NOT_ALLOWED', 'OK']);
  await notify('ONE_TIME_CHARGE', apple.buy({ environment: 'Sandbox', appAccountToken: await tokenOf(player) }));
  expect(await coinsOf(server, player)).toBe(50);

  await staff(`addMaintenanceTesters(players: ["${tester.id}"])`);
  const test = apple.buy({ environment: 'Sandbox' });
  expect(await redeem(tester, test)).toMatchObject({ state: 'PAID', sandbox: true });
  expect(await redeem(player, { ...test, environment: 'Production' })).toMatchObject({ state: 'PAID', sandbox: false });
  await notify('REFUND', test);
  expect([await coinsOf(server, tester), await coinsOf(server, player)]).toEqual([0, 100]);
});

it('pays the account that a purchase names, whether Apple or another player tells of it first', async () => {
  const [buyer, other] = [await newGuest(server), await newGuest(server)];
  const appAccountToken = await tokenOf(buyer);
  expect(appAccountToken).toMatch(/^[\da-f]{8}-[\da-f]{4}-8[\da-f]{3}-8[\da-f]{3}-[\da-f]{12}$/);
  const [told, passedOn] = [
    apple.buy({ appAccountToken: appAccountToken.toUpperCase() }),
    apple.buy({ appAccountToken }),
  ];
  await notify('ONE_TIME_CHARGE', told);
  expect(await coinsOf(server, buyer)).toBe(50);
  expect((await redeem(buyer, told)).state).toBe('PAID');
  expect(await refusal(other, passedOn)).toMatchObject({ code: 'CONFLICT' });
  expect([await coinsOf(server, buyer), await coinsOf(server, other)]).toEqual([100, 0]);
});

it('follows refunds and their reversal by when they were signed, however they are repeated', async () => {
  const [player, bought] = [await newGuest(server), apple.buy()];
  await redeem(player, bought);
  const [refund, reversal, again] = ['REFUND', 'REFUND_REVERSED', 'REFUND'].map((type) =>
    apple.notification(type, bought),
  );
  const balances = [];
  for (const signed of [refund, refund, reversal, refund, reversal, again, reversal]) {
    expect(await post(signed)).toBe(200);
    balances.push(await coinsOf(server, player));
  }
  expect(balances).toEqual([0, 0, 50, 50, 50, 0, 0]);
  const { timeline } = await server.owner.query(`{ timeline(accountId: "${player.id}", first: 4) { nodes { kind } } }`);
  expect(timeline.nodes.map(({ kind }) => kind)).toEqual([
    'paymentRefunded',
    'paymentRefundReversed',
    'paymentRefunded',
    'payment',
  ]);
});

it('lets a refund win over a receipt that comes later, unless its reversal overtook it', async () => {
  const [player, refunded, reversed] = [await newGuest(server), apple.buy(), apple.buy()];
  await notify('REFUND', refunded);
  expect((await redeem(player, refunded)).state).toBe('REFUNDED');
  expect((await redeem(player, apple.buy({ revocationDate: apple.now() }))).state).toBe('REFUNDED');

  const late = apple.notification('REFUND', reversed);
  await notify('REFUND_REVERSED', reversed);
  await post(late);
  expect((await redeem(player, reversed)).state).toBe('PAID');
  expect(await coinsOf(server, player)).toBe(50);
});

it('takes back a prorated refund by its share, also from mail that is claimed afterwards', async () => {
  const player = await newGuest(server);
  const bought = apple.buy({ productId: 'com.example.game.starter_pack', type: 'Non-Consumable', price: 4990 });
  const payment = await redeem(player, bought);
  await notify('REFUND', { ...bought, revocationType: 'REFUND_PRORATED', revocationPercentage: 40_000 });
  await player.createCharacter('Hero');
  await player.query('mutation { claimAllMail { hasMore } }');
  expect(await payments.read(payment)).toMatchObject({
    state: 'PAID',
    refundedAmount: '2.00',
    takenBack: worth(40, 2),
  });
  await notify('REFUND', bought);
  expect(await payments.read(payment)).toMatchObject({
    refundedAmount: '4.99',
    takenBack: worth(100, 5),
    shortfall: null,
  });
});

it('knows a restored one-time product, and one that is bought again after its refund', async () => {
  await payments.publish({ id: 'no-ads', kind: 'ONE_TIME', appleProductId: 'no_ads', reward: worth(7) });
  const [player, other, bought] = [await newGuest(server), await newGuest(server), apple.buy(NO_ADS)];
  const anew = () => apple.buy({ ...NO_ADS, originalTransactionId: bought.transactionId });
  const first = await redeem(player, bought);
  expect((await redeem(player, anew())).id).toBe(first.id);
  expect(await refusal(other, anew())).toMatchObject({ code: 'CONFLICT' });

  const refund = apple.notification('REFUND', bought);
  await post(refund);
  const second = await redeem(player, anew());
  await post(refund);
  expect((await redeem(player, bought)).state).toBe('REFUNDED');
  expect(await redeem(player, anew())).toMatchObject({ id: second.id, state: 'PAID' });
  expect(await refusal(other, anew())).toMatchObject({ code: 'CONFLICT' });
  expect(await coinsOf(server, player)).toBe(7);

  const shared = apple.buy({ ...NO_ADS, inAppOwnershipType: 'FAMILY_SHARED' });
  expect((await redeem(other, shared)).amount).toBe('0.00');
  await notify('REVOKE', shared);
  expect((await other.query('{ ownedProductIds }')).ownedProductIds).toEqual([]);
});

it("heeds no notification that is forged or another app's, and accepts those that it has no use for", async () => {
  const [player, bought] = [await newGuest(server), apple.buy()];
  await redeem(player, bought);
  const signedTransactionInfo = apple.sign({ ...bought, revocationDate: 1 }, newChain(`${apple.url}/ocsp`));
  const wrong = [{ appAppleId: 1 }, { bundleId: 'com.other' }, { environment: 'Xcode' }, { signedTransactionInfo }];
  for (const signed of [undefined, 5, 'a.b.c', ...wrong.map((more) => apple.notification('REFUND', bought, more))]) {
    expect(await post(signed)).toBe(400);
  }
  for (const type of ['TEST', 'CONSUMPTION_REQUEST', 'REFUND_DECLINED']) await notify(type, bought);
  expect(await coinsOf(server, player)).toBe(50);
});

it('fetches the notifications that it missed, and after a restore those that had arrived too', async () => {
  const player = await newGuest(server);
  const bought = times(4, () => apple.buy());
  for (const each of bought) await redeem(player, each);
  apple.history.push(
    { signedPayload: 'a.b.c', hasFailed: true },
    ...bought.map((each, at) => ({ signedPayload: apple.notification('REFUND', each), hasFailed: at > 0 })),
  );
  apple.trouble.set('/history', 429);
  await expect(catchUp()).rejects.toThrow();
  apple.trouble.clear();
  await catchUp();
  expect(await coinsOf(server, player)).toBe(50);

  const now = server.clock.now();
  await server.db.restore.create({ data: { fileName: 'backup', backupAt: now, restoredAt: now, audited: true } });
  await catchUp();
  expect(await coinsOf(server, player)).toBe(0);
});

it("finds a payment by the order ID on the player's receipt, and says when Apple cannot be asked", async () => {
  const bought = apple.buy();
  const { id } = await redeem(await newGuest(server), bought);
  apple.orders.set('MK5TTTVWJH', [bought]);
  expect(await payments.list('search: "mk5tttvwjh"')).toMatchObject([{ id }]);
  expect(await payments.list('search: "MK5TTTVWJX"')).toEqual([]);
  apple.trouble.set('/lookup', 401);
  await expect(payments.list('search: "MK5TTTVWJH"')).rejects.toThrow(/App Store refused .*HTTP 401/);
});
