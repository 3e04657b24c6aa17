import { expect, it } from 'vitest';
import { useServer } from '../../../../../test/harness';
import { editor } from '../../../../../test/helpers/content';
import { ADJUST, doctorsFindings, newShopper } from '../../../../../test/helpers/economy';
import { inbox } from '../../../../../test/helpers/mail';
import { coinsOf, paymentsOf, RECORD, REFUND, sale, worth } from '../../../../../test/helpers/payments';
import { dumpDatabase, newGuest, newPlayer, tally, times } from '../../../../../test/helpers/player';
import { newApiKey, newMember, newRole } from '../../../../../test/helpers/team';
import { addWebhook } from '../../../../../test/helpers/webhook';
import { DAY, MINUTE } from '../../../../core/clock';

const server = useServer({ sample: true, env: { MODULES: 'none', RATE_LIMITS: 'off' } });
const payments = paymentsOf(server);
const chores = () => server.app.services.housekeeping.runAll();
const CLAIM = 'mutation { claimAllMail { hasMore } }';

it('takes back what is left, once, shows the shortfall, and lets the player buy again', async () => {
  const hook = await addWebhook(server, { kinds: ['PAYMENT_REFUNDED'] });
  const player = await newShopper(server);
  const payment = await payments.record(player, 'starter-pack');
  await server.owner.query(ADJUST, player.change('coins', -70));
  await server.db.bagCell.updateMany({ where: { characterId: player.characterId }, data: { quantity: 3 } });

  const { transactionId } = payment;
  expect(await tally(times(4, () => server.owner.raw(REFUND, { transactionId })))).toEqual({ OK: 4 });
  await server.owner.query(ADJUST, player.change('coins', 20));
  expect(await payments.refund(payment, 'Again')).toMatchObject({
    ...{ state: 'REFUNDED', refundedAmount: '4.99', refundReason: 'Chargeback' },
    ...{ received: worth(100, 5), takenBack: worth(30, 3), shortfall: worth(70, 2) },
  });
  expect([await coinsOf(server, player), await player.bag()]).toEqual([20, []]);
  expect(await payments.list('filter: { hasShortfall: true }')).toMatchObject([{ id: payment.id }]);
  expect(await payments.list('filter: { hasShortfall: false }')).toEqual([]);
  await chores();
  expect(hook.received.map(({ body }) => body.data.text)).toEqual([
    '4.99 USD of a payment through web was refunded. The player had spent some of what it gave.',
  ]);

  expect((await payments.record(player, 'starter-pack', { transactionId })).state).toBe('REFUNDED');
  expect((await payments.record(player, 'starter-pack')).state).toBe('PAID');
  expect(await coinsOf(server, player)).toBe(120);
});

it('takes what the payment gave, although the product has changed since', async () => {
  await payments.publish({ id: 'changing', reward: worth(10) });
  const player = await newShopper(server, 500);
  const payment = await payments.record(player, 'changing');
  await editor(server.owner).remove('product', 'changing');
  await payments.publish({ id: 'other', reward: worth(99) });
  expect(await payments.takeBack(payment)).toMatchObject({ takenBack: worth(10), shortfall: null });
  expect(await coinsOf(server, player)).toBe(500);
});

it('counts neither what refills nor what a wallet starts with, and leaves nothing to a repair', async () => {
  const lives = (amount) => ({ currencies: [{ currencyId: 'lives', amount }], items: [] });
  await payments.publish({ id: 'lives', reward: lives(20) });
  const player = await newShopper(server);
  await server.owner.query(ADJUST, player.change('lives', -10));
  server.clock.advance(10 * MINUTE);
  const payment = await payments.record(player, 'lives');
  expect(await payments.refund(payment)).toMatchObject({ received: lives(20), takenBack: lives(20) });
  expect((await player.balances()).lives).toBe(2);

  const repair = 'startRepair(reason: "Typo", input: { cause: PAYMENT, fromVersion: 1, remedy: TAKE_BACK }) { id }';
  expect((await server.owner.error(`mutation { ${repair} }`)).fields).toMatchObject([{ path: 'input.cause' }]);
});

it('wins when it comes before its payment, or at the same moment', async () => {
  const player = await newShopper(server, 5);
  const early = await payments.refund({ transactionId: 'early' });
  expect(early).toMatchObject({ state: 'REFUNDED', accountId: null, amount: null });
  expect(await payments.record(player, 'coin-pouch', { transactionId: 'early' })).toMatchObject({
    ...{ id: early.id, state: 'REFUNDED', accountId: player.id, received: worth(), refundedAmount: '4.99' },
  });

  const racing = times(6, (at) => sale(player, 'coin-pouch', { transactionId: `race-${at}` })).flatMap((order) => [
    server.owner.raw(RECORD, order),
    server.owner.raw(REFUND, order),
  ]);
  expect(await tally(racing)).toEqual({ OK: 12 });
  expect(await coinsOf(server, player)).toBe(5);

  expect(await payments.reverse(early)).toMatchObject({ state: 'PAID', received: worth(50), refundedAmount: null });
  expect(await coinsOf(server, player)).toBe(55);
});

it('ends the wait of a payment, which then never pays', async () => {
  const player = await newGuest(server);
  const payment = await payments.record(player, 'soon');
  await payments.refund(payment);
  await payments.publish({ id: 'soon', reward: worth(5) });
  await chores();
  await expect(payments.deliver(payment)).rejects.toThrow(/does not wait/);
  expect(await coinsOf(server, player)).toBe(0);
});

it('withdraws unclaimed mail, which a reversal brings back, and takes from whoever claimed it', async () => {
  const player = await newGuest(server);
  const payment = await payments.record(player, 'starter-pack');
  expect(await payments.refund(payment)).toMatchObject({ state: 'REFUNDED', takenBack: null, shortfall: null });
  await player.createCharacter('Hero');
  await player.query(CLAIM);
  expect([await inbox(player), await coinsOf(server, player)]).toEqual([[], 0]);

  expect((await payments.reverse(payment)).state).toBe('MAILED');
  await player.query(CLAIM);
  expect(await coinsOf(server, player)).toBe(100);
  expect(await payments.refund(payment)).toMatchObject({ takenBack: worth(100, 5), shortfall: null });
});

it('leaves nothing when it meets the claim of its mail', async () => {
  for (let round = 0; round < 4; round++) {
    const player = await newGuest(server);
    const payment = await payments.record(player, 'starter-pack');
    await player.createCharacter('Hero');
    await Promise.all([player.query(CLAIM), payments.refund(payment)]);
    expect([await coinsOf(server, player), (await payments.read(payment)).state]).toEqual([0, 'REFUNDED']);
  }
});

it('is reversed by giving back what it took, and can then come again', async () => {
  const player = await newShopper(server);
  const payment = await payments.record(player, 'starter-pack');
  await expect(payments.reverse(payment)).rejects.toThrow(/has not been refunded/);
  await server.owner.query(ADJUST, player.change('coins', -70));
  await payments.refund(payment);

  expect(await payments.reverse(payment)).toMatchObject({ state: 'PAID', received: worth(100, 5), shortfall: null });
  expect([await coinsOf(server, player), await player.bag()]).toEqual([30, [[0, 'life-potion', 5]]]);
  expect((await player.query('{ ownedProductIds }')).ownedProductIds).toEqual(['starter-pack']);
  expect(await payments.refund(payment)).toMatchObject({ takenBack: worth(30, 5), shortfall: worth(70) });
});

it('is on the timeline for those who may read the economy', async () => {
  const player = await newGuest(server);
  const payment = await payments.record(player, 'starter-pack');
  await player.createCharacter('Hero');
  await player.query(CLAIM);
  await payments.refund(payment);
  const story = async (client) =>
    (await client.query(`{ timeline(accountId: "${player.id}") { nodes { kind targetId } } }`)).timeline.nodes
      .filter(({ targetId }) => targetId === payment.id)
      .map(({ kind }) => kind);
  expect(await story(await server.staff('support'))).toEqual([
    'recordPaymentRefund',
    'paymentDelivered',
    'recordPayment',
  ]);
  expect(await story((await newMember(server, await newRole(server, ['players.read']))).client)).toEqual([]);
});

it('keeps an erased player’s payments without their text, and those never pay again', async () => {
  const [player, heir] = [await newPlayer(server, 'quillonby'), await newGuest(server)];
  const [kept, refunded] = [await payments.record(player, 'coin-pouch'), await payments.record(player, 'coin-pouch')];
  const waiting = await payments.record(player, 'never');
  await payments.refund(refunded, 'Card ending 4242 was stolen');
  await payments.refund(await payments.record(heir, 'coin-pouch'), 'Same card as quillonby');
  const exported = await server.owner.query(`mutation { exportPlayerData(accountId: "${player.id}") }`);
  expect(JSON.stringify(exported)).toContain(kept.transactionId);

  await server.owner.query(`mutation { scheduleErasure(accountId: "${player.id}", reason: "Asked") { id } }`);
  const key = paymentsOf(server, (await newApiKey(server, ['economy.grant', 'economy.read'])).client);
  server.clock.advance(31 * DAY);
  await chores();
  expect(await dumpDatabase(server)).not.toMatch(/quillonby|ending 4242/);
  expect(await key.read(kept)).toMatchObject({ state: 'PAID', amount: '4.99' });
  expect(await key.read(waiting)).toMatchObject({ waitReason: 'NO_PLAYER' });
  await expect(key.record(heir, 'coin-pouch', { transactionId: kept.transactionId })).rejects.toThrow(
    /another account/,
  );
  await expect(key.record(player, 'coin-pouch')).rejects.toThrow(/NOT_FOUND/);
  expect(await key.refund(kept)).toMatchObject({ state: 'REFUNDED', refundReason: null, refundedAmount: '4.99' });
  expect(await doctorsFindings(server)).toEqual([]);
});
