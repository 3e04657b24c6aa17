import { beforeAll, expect, test } from 'vitest';
import { paymentsOf } from '../helpers/payments';
import { AT_FIRST, gems, scripts, swords, useGame } from './game';

const { server, newHero } = useGame();
const payments = paymentsOf(server);
const fame = (amount) => ({ currencies: [{ currencyId: 'fame', amount }] });
beforeAll(() => payments.publish({ id: 'gems', reward: gems(50) }));

test('a hook hears of a payment once, and a refund takes back its bonus too', async () => {
  const [hero, heard] = [await newHero(), []];
  scripts.set('paymentDelivered', async ({ player }, payment) => {
    heard.push(payment);
    await player.reward({ ...fame(5), ...swords(1) });
  });
  scripts.set('paymentRefunded', (_context, { share }) => void heard.push(share));
  const payment = await payments.record(hero, 'gems');
  await payments.record(hero, 'gems', { transactionId: payment.transactionId });
  const paid = { ...AT_FIRST, gems: 150, fame: 5, swords: 1 };
  expect(await hero.holdings()).toEqual(paid);

  await payments.refund(payment);
  expect(await hero.holdings()).toEqual(AT_FIRST);
  await payments.reverse(payment);
  expect(await hero.holdings()).toEqual(paid);
  const facts = { store: 'web', productId: 'gems', quantity: 1, amount: '4.99', currency: 'USD', sandbox: false };
  expect(heard).toEqual([{ id: payment.id, ...facts }, 1, -1]);
});

test('a hook that fails makes a payment wait whole, and cannot stop a refund', async () => {
  const hero = await newHero();
  const failing = async ({ player }) => {
    await player.reward(fame(1));
    throw new Error('Out of order');
  };
  scripts.set('paymentDelivered', failing).set('paymentRefunded', failing);
  const payment = await payments.record(hero, 'gems');
  expect(payment).toMatchObject({ waitReason: 'RULE_FAILED', ruleFailure: expect.stringContaining('Out of order') });
  await expect(payments.deliver(payment)).rejects.toThrow(/Out of order/);
  expect(await hero.holdings()).toEqual(AT_FIRST);

  scripts.delete('paymentDelivered');
  expect(await payments.deliver(payment)).toMatchObject({ state: 'PAID', ruleFailure: null });
  expect(await payments.refund(payment)).toMatchObject({
    state: 'REFUNDED',
    ruleFailure: expect.stringContaining('order'),
  });
  expect(await hero.holdings()).toEqual(AT_FIRST);
});
