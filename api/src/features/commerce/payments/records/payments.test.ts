import { expect, it } from 'vitest';
import { onPostgres, useServer } from '../../../../../test/harness';
import { editor } from '../../../../../test/helpers/content';
import { doctorsFindings, GRANT, newShopper } from '../../../../../test/helpers/economy';
import { inbox, recall } from '../../../../../test/helpers/mail';
import { coinsOf, paymentsOf, RECORD, sale, worth } from '../../../../../test/helpers/payments';
import { newGuest, tally, times } from '../../../../../test/helpers/player';
import { newApiKey, newRole } from '../../../../../test/helpers/team';
import { addWebhook } from '../../../../../test/helpers/webhook';

const server = useServer({ sample: true, env: { MODULES: 'none', RATE_LIMITS: 'off' } });
const payments = paymentsOf(server);
const chores = () => server.app.services.housekeeping.runAll();
const attention = async () =>
  (await server.owner.query('{ attention { kind count } }')).attention.find(({ kind }) => kind === 'waitingPayments');

it('pays a transaction once, whoever sends it and however often, and refuses it for another account', async () => {
  const [player, other] = [await newGuest(server), await newGuest(server)];
  const { client: key } = await newApiKey(server, ['economy.grant']);
  const senders = [server.owner, key, onPostgres ? (await server.sibling()).owner : key];
  const order = sale(player, 'coin-pouch', { quantity: 3, amount: '14.97' });

  expect(await tally(times(9, (at) => senders[at % 3].raw(RECORD, order)))).toEqual({ OK: 9 });
  const payment = await payments.record(player, 'coin-pouch', { ...order, store: 'WEB' });
  expect(payment).toMatchObject({ state: 'PAID', store: 'web', amount: '14.97', received: worth(150) });
  expect(await server.db.ledgerEntry.findMany({ where: { accountId: player.id, currencyId: 'coins' } })).toMatchObject([
    { cause: 'PAYMENT', subjectId: 'coin-pouch', recordId: payment.id, amount: 150n },
  ]);
  expect(await server.db.auditLog.count({ where: { accountId: player.id, action: 'recordPayment' } })).toBe(1);

  expect(await key.error(RECORD, { ...order, accountId: other.id })).toMatchObject({ code: 'CONFLICT' });
  for (const change of [{ productId: 'coin-hoard' }, { quantity: 2 }, { amount: '14.98' }, { currency: 'EUR' }]) {
    expect(await key.error(RECORD, { ...order, ...change })).toMatchObject({ messageKey: 'paymentDiffers' });
  }
  expect([await coinsOf(server, player), await coinsOf(server, other)]).toEqual([150, 0]);
  expect((await other.query('{ myPayments { totalCount } }')).myPayments.totalCount).toBe(0);
  expect((await player.query('{ myPayments { nodes { id } } }')).myPayments.nodes).toEqual([{ id: payment.id }]);
});

it('gives a transaction that two accounts send at once to one of them', async () => {
  const players = [await newGuest(server), await newGuest(server)];
  const sent = players.map((player) => server.owner.raw(RECORD, sale(player, 'coin-pouch', { transactionId: 'both' })));
  expect(await tally(sent)).toEqual({ OK: 1, CONFLICT: 1 });
  expect((await coinsOf(server, players[0])) + (await coinsOf(server, players[1]))).toBe(50);
});

it('does not pay again what a grant has paid under the same transaction', async () => {
  const player = await newGuest(server);
  await server.owner.query(GRANT, { accountId: player.id, reward: worth(100), requestId: 'old-order' });
  expect(await payments.record(player, 'starter-pack', { transactionId: 'old-order' })).toMatchObject({
    state: 'PAID',
  });
  expect(await coinsOf(server, player)).toBe(100);
  expect((await player.query('{ ownedProductIds }')).ownedProductIds).toEqual(['starter-pack']);
});

it.each([
  ['0.1', 'usd', '0.10'],
  ['600', 'JPY', '600'],
  ['1.5', 'KWD', '1.500'],
  ['0', 'EUR', '0.00'],
  ['999999999999.999999', 'IDR', '999999999999.999999'],
])('keeps %s %s exact', async (amount, currency, shown) => {
  const payment = await payments.record(await newGuest(server), 'coin-pouch', { amount, currency });
  expect(payment).toMatchObject({ amount: shown, currency: currency.toUpperCase() });
  expect((await payments.refund(payment)).refundedAmount).toBe(shown);
});

it('refuses what it would have to guess, and records nothing', async () => {
  const player = await newGuest(server);
  const wrong = [
    ...['4,99', '-1', '1e3', '', '1.0000001'].map((amount) => ({ amount })),
    ...[{ currency: '$' }, { transactionId: ' a' }, { transactionId: '' }, { store: 'a b' }, { quantity: 0 }],
  ];
  for (const change of wrong) {
    const { code, fields } = await server.owner.error(RECORD, sale(player, 'coin-pouch', change));
    expect([code, fields[0].path]).toEqual(['BAD_USER_INPUT', Object.keys(change)[0]]);
  }
  const stray = sale({ id: 'nobody' }, 'coin-pouch');
  expect(await server.owner.error(RECORD, stray)).toMatchObject({ code: 'NOT_FOUND' });
  expect(await payments.list(`search: "${stray.transactionId}"`)).toEqual([]);
});

it('goes by mail when there is no room or no character, and the claim is booked on the payment', async () => {
  const [full, bare] = [await newShopper(server), await newGuest(server)];
  const { bagCells } = (await server.owner.query('{ gameSettings { bagCells } }')).gameSettings;
  await full.give(['iron-sword', bagCells]);
  const payment = await payments.record(full, 'starter-pack');
  expect(payment).toMatchObject({ state: 'MAILED', received: worth() });
  expect(await coinsOf(server, full)).toBe(0);
  const [mailId] = await inbox(full);
  expect(await server.owner.error(recall(mailId))).toMatchObject({ messageKey: 'mailIsPaidFor' });

  const mailed = await payments.record(bare, 'starter-pack');
  const characterId = await bare.createCharacter('Late');
  await bare.query('mutation { claimAllMail { hasMore } }');
  expect(await payments.read(mailed)).toMatchObject({ state: 'PAID', characterId, received: worth(100, 5) });
  expect(await server.db.ledgerEntry.findMany({ where: { recordId: mailed.id } })).toMatchObject([
    { cause: 'PAYMENT' },
  ]);
});

it('mails more than a bag holds in parts, each of which can be claimed', async () => {
  const player = await newShopper(server);
  const { bagCells } = (await server.owner.query('{ gameSettings { bagCells } }')).gameSettings;
  const swords = (quantity) => [{ itemId: 'iron-sword', quantity }];
  await payments.publish({ id: 'armoury', reward: { ...worth(1), items: swords(bagCells * 0.6) } });
  const payment = await payments.record(player, 'armoury', { quantity: 2 });
  const claim = () => player.query('mutation { claimAllMail { hasMore } }').then(() => payments.read(payment));
  expect(await claim()).toMatchObject({ state: 'MAILED', received: { ...worth(2), items: swords(bagCells) } });
  await server.db.bagCell.deleteMany({ where: { characterId: player.characterId } });
  expect(await claim()).toMatchObject({ state: 'PAID', received: { ...worth(2), items: swords(bagCells * 1.2) } });
});

it('pays a player who has been banned since they paid', async () => {
  const player = await newGuest(server);
  await server.owner.query(`mutation { banPlayer(accountId: "${player.id}", reason: "Cheating") { id } }`);
  expect(await payments.record(player, 'coin-pouch')).toMatchObject({ state: 'PAID', received: worth(50) });
});

it("pays a character's currency to the one that is named, and mails it when that is in doubt", async () => {
  await payments.publish({ id: 'gold-bar', reward: { currencies: [{ currencyId: 'gold', amount: 7 }] } });
  const player = await newShopper(server);
  const second = await player.createCharacter('Second');
  const named = await payments.record(player, 'gold-bar', { characterId: second });
  expect(named).toMatchObject({ state: 'PAID', characterId: second });
  expect((await payments.record(player, 'gold-bar')).state).toBe('MAILED');
  expect((await payments.record(player, 'gold-bar', { characterId: 'gone' })).state).toBe('MAILED');

  const gold = async (characterId) =>
    Number((await server.db.wallet.findFirst({ where: { characterId, currencyId: 'gold' } })).balance);
  expect([await gold(second), (await player.balances()).gold]).toEqual([107, 100]);
  await payments.refund(named);
  expect([await gold(second), (await player.balances()).gold]).toEqual([100, 100]);
});

it('waits for a product that is not published, tells the team, and pays once it is', async () => {
  const hook = await addWebhook(server, { kinds: ['PAYMENT_WAITING'] });
  const player = await newGuest(server);
  const payment = await payments.record(player, 'later');
  expect(payment).toMatchObject({ state: 'WAITING', waitReason: 'UNKNOWN_PRODUCT' });
  await chores();
  expect(await attention()).toMatchObject({ count: 1 });
  expect(hook.received.map(({ body }) => body.type)).toEqual(['payment_waiting']);

  await payments.publish({ id: 'later', reward: worth(9) });
  await Promise.all([chores(), payments.record(player, 'later', { transactionId: payment.transactionId })]);
  expect(await payments.read(payment)).toMatchObject({ state: 'PAID', waitReason: null });
  expect(await coinsOf(server, player)).toBe(9);
  expect(await attention()).toBeUndefined();
});

it('lets staff give another product for one that was removed, once', async () => {
  const player = await newGuest(server);
  const payment = await payments.record(player, 'removed');
  await expect(payments.deliver(payment)).rejects.toThrow(/productId/);
  expect(await payments.deliver(payment, 'coin-pouch')).toMatchObject({ state: 'PAID', productId: 'coin-pouch' });
  await expect(payments.deliver(payment, 'coin-pouch')).rejects.toThrow(/does not wait/);
  await payments.record(player, 'removed', { transactionId: payment.transactionId });
  expect(await coinsOf(server, player)).toBe(50);
});

it('gives a one-time product once, and keeps a second payment for it waiting until the first is refunded', async () => {
  await payments.publish({ id: 'no-ads', kind: 'ONE_TIME' });
  const player = await newGuest(server);
  const owned = async () => (await player.query('{ ownedProductIds }')).ownedProductIds;
  const first = await payments.record(player, 'no-ads');
  const second = await payments.record(player, 'no-ads');
  expect([first.state, second.waitReason, await owned()]).toEqual(['PAID', 'ALREADY_OWNED', ['no-ads']]);

  await payments.refund(first);
  expect(await owned()).toEqual([]);
  server.clock.advance(10 * 60_000);
  await chores();
  expect([(await payments.read(second)).state, await owned()]).toEqual(['PAID', ['no-ads']]);
});

it("holds to the role's ceiling, also for a product that is published afterwards", async () => {
  const roleId = await newRole(server, ['economy.grant', 'economy.read']);
  await server.owner.query(`mutation { setGrantCeiling(id: "${roleId}", grantCeiling: 60) { id } }`);
  const [staff, player] = [await server.staff(roleId), await newGuest(server)];
  const junior = paymentsOf(server, staff);
  const tooMuch = await junior.record(player, 'coin-pouch', { quantity: 2 });
  expect(tooMuch).toMatchObject({ state: 'WAITING', waitReason: 'OVER_CEILING' });
  const refundedFirst = sale(player, 'coin-hoard');
  await payments.refund(refundedFirst);
  const reversed = await junior.reverse(await payments.record(player, 'coin-hoard', refundedFirst));

  const early = await junior.record(player, 'vault');
  await payments.publish({ id: 'vault', reward: worth(61) });
  await chores();
  expect(await payments.read(early)).toMatchObject({ state: 'WAITING', waitReason: 'OVER_CEILING' });
  await expect(junior.deliver(early)).rejects.toThrow(/60/);
  await payments.deliver(early);
  await expect(junior.takeBack(early)).rejects.toThrow(/60/);
  await expect(junior.refund(early)).rejects.toThrow(/60/);
  expect((await payments.read(reversed)).waitReason).toBe('OVER_CEILING');
  expect(await coinsOf(server, player)).toBe(61);
});

it("loses neither a payment nor a chargeback to the ceiling of the studio's key", async () => {
  const [key, player] = [await newApiKey(server, ['economy.grant', 'economy.read']), await newGuest(server)];
  const setCeiling = (grantCeiling) => server.db.apiKey.update({ where: { id: key.id }, data: { grantCeiling } });
  const [studio, order] = [paymentsOf(server, key.client), sale(player, 'coin-hoard')];
  const send = () => studio.record(player, 'coin-hoard', order);
  await setCeiling(60);
  const payment = await send();
  expect([payment.waitReason, (await send()).waitReason]).toEqual(['OVER_CEILING', 'OVER_CEILING']);
  await setCeiling(300);
  expect((await send()).state).toBe('PAID');

  await setCeiling(60);
  await expect(studio.takeBack(payment)).rejects.toThrow(/60/);
  expect(await studio.refund(payment)).toMatchObject({ state: 'REFUNDED', takenBack: worth(300) });
  await expect(studio.reverse(payment)).rejects.toThrow(/60/);
  expect(await coinsOf(server, player)).toBe(0);
});

it('does not take a real payment for the repeat of a test with its number', async () => {
  const player = await newGuest(server);
  const { transactionId } = await payments.record(player, 'coin-pouch', { sandbox: true });
  expect(await server.owner.error(RECORD, sale(player, 'coin-pouch', { transactionId }))).toMatchObject({
    code: 'CONFLICT',
  });
});

it('finds a payment by its order number or its transaction, whole or in part', async () => {
  const { id } = await payments.record(await newGuest(server), 'coin-pouch', {
    transactionId: 'pi_77x',
    orderId: 'A-1001',
  });
  await payments.record(await newGuest(server), 'coin-pouch', { orderId: 'A-10010' });
  for (const search of [' a-1001 ', 'pi_77x', 'I_77X']) {
    expect((await payments.list(`search: "${search}"`)).map((found) => found.id)).toEqual([id]);
  }
  expect(await payments.list('search: "A-100"')).toHaveLength(2);
  expect(await payments.list('search: "%"')).toEqual([]);
});

it("refuses a consumable that gives nothing, and two products with one store's id", async () => {
  await expect(editor(server.owner).create('product', { id: 'air', name: 'Air' })).rejects.toThrow(
    /must give something/,
  );
  const twin = { id: 'twin', name: 'Twin', reward: worth(1), googleProductId: 'coin_pouch' };
  await expect(editor(server.owner).create('product', twin)).rejects.toThrow(/googleProductId|Google Play id/);
  expect(await doctorsFindings(server)).toEqual([]);
});
