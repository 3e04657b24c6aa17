import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { worth } from '../../api/test/helpers/payments';
import { newDevice, newGuest, until } from './device';
import { proofOf } from './identity.cases';

const coinsOf = async (game) => (await game.balances()).find(({ currencyId }) => currencyId === 'coins').amount;

export function paymentCases(server, { providers, apple, google }) {
  test('a guest links Apple, buys once however often the receipt is sent, and loses the rest on a refund', async () => {
    const [{ game, account, proxy }, subject] = [await newGuest(server), randomUUID()];
    await game.auth.linkIdentity(await proofOf(game, providers, 'apple', subject));
    const { tables } = await game.loadContent();
    const { appleProductId: productId } = tables.products.find(({ id }) => id === 'coin-pouch');
    const bought = apple.buy({ productId, appAccountToken: await game.payments.accountToken() });
    const receipt = { signedTransaction: apple.sign(bought) };
    const before = await coinsOf(game);

    proxy.planned.redeemApplePurchase = ['dropResponse', 'repeat'];
    const payment = await game.payments.redeemApple(receipt);
    expect(payment).toMatchObject({ state: 'PAID', productId: 'coin-pouch', received: worth(50) });
    const tablet = (await newDevice(server)).launch();
    expect(await tablet.auth.signInWithIdentity(await proofOf(tablet, providers, 'apple', subject))).toEqual(account);
    expect(await tablet.payments.redeemApple(receipt)).toEqual(payment);
    await expect((await newGuest(server)).game.payments.redeemApple(receipt)).rejects.toMatchObject({
      code: 'CONFLICT',
    });
    expect(await coinsOf(game)).toBe(before + 50);

    const spend = `accountId: "${account.id}", currencyId: "coins", amount: ${20 - before - 50}, reason: "Spent"`;
    await server.owner.query(`mutation { adjustBalance(${spend}, requestId: "${randomUUID()}") { __typename } }`);
    game.connect();
    await game.online();
    const body = JSON.stringify({ signedPayload: apple.notification('REFUND', bought) });
    const headers = { 'content-type': 'application/json' };
    await fetch(`${server.url}/stores/apple/notifications`, { method: 'POST', headers, body });
    await until(() => game.heard.event.some(({ kind }) => kind === 'WALLET_CHANGED'));
    expect(await game.payments.redeemApple(receipt)).toMatchObject({ id: payment.id, state: 'REFUNDED' });
    expect(await coinsOf(game)).toBe(0);
    expect((await game.payments.list()).nodes).toMatchObject([{ id: payment.id, state: 'REFUNDED' }]);

    const page = await (
      await server.staff('support')
    ).query(`{
      accounts(search: "${subject}") { nodes { id } }
      timeline(accountId: "${account.id}") { nodes { kind } }
      payment(id: "${payment.id}") { takenBack { currencies { amount } } shortfall { currencies { amount } } }
    }`);
    expect(page.accounts.nodes).toEqual([{ id: account.id }]);
    expect(page.timeline.nodes.map(({ kind }) => kind).reverse()).toEqual([
      'register',
      'linkIdentity',
      'payment',
      'signInWithIdentity',
      'adjustBalance',
      'paymentRefunded',
    ]);
    expect(page.payment).toEqual({
      takenBack: { currencies: [{ amount: 20 }] },
      shortfall: { currencies: [{ amount: 30 }] },
    });
  });

  test('a purchase on Google Play says that it is pending, and is owned once it is paid', async () => {
    const { game } = await newGuest(server);
    const { tables } = await game.loadContent();
    const product = tables.products.find(({ kind }) => kind === 'ONE_TIME');
    const bought = google.buy({ productId: product.googleProductId, state: 'PENDING' });
    const redeem = () => game.payments.redeemGoogle({ purchaseToken: bought.token });
    await expect(redeem()).rejects.toMatchObject({ code: 'NOT_ALLOWED', details: { reason: 'PENDING' } });
    expect(await game.payments.owned()).toEqual([]);
    bought.state = 'PURCHASED';
    await redeem();
    expect(await game.payments.owned()).toEqual([product.id]);
  });
}
