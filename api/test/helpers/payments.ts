import { randomUUID } from 'node:crypto';
import type { Client, TestServer } from '../harness';
import { editor } from './content';

const REWARD = '{ currencies { currencyId amount } items { itemId quantity } }';
export const PLAYER_PAYMENT = `{ id state store transactionId productId quantity amount currency sandbox received ${REWARD} }`;
const PAYMENT = `{
  ...on Payment ${PLAYER_PAYMENT} accountId characterId orderId waitReason ruleFailure acknowledgedAt
  refundedAmount refundReason takenBack ${REWARD} shortfall ${REWARD}
}`;

export const RECORD = `mutation (
  $accountId: ID!, $productId: ID!, $transactionId: ID!, $store: String! = "web", $amount: String! = "4.99",
  $currency: String! = "USD", $quantity: Int! = 1, $characterId: ID, $orderId: String, $sandbox: Boolean! = false,
  $purchasedAt: DateTime
) {
  payment: recordPayment(
    accountId: $accountId, productId: $productId, transactionId: $transactionId, store: $store, amount: $amount,
    currency: $currency, quantity: $quantity, characterId: $characterId, orderId: $orderId, sandbox: $sandbox,
    purchasedAt: $purchasedAt
  ) ${PAYMENT}
}`;

export const REFUND = `mutation ($transactionId: ID!, $reason: String! = "Chargeback") {
  payment: recordPaymentRefund(store: "web", transactionId: $transactionId, reason: $reason) ${PAYMENT}
}`;

export const sale = (player, productId: string, more = {}) => ({
  accountId: player.id,
  productId,
  transactionId: randomUUID(),
  ...more,
});

export const worth = (coins = 0, potions = 0) => ({
  currencies: coins ? [{ currencyId: 'coins', amount: coins }] : [],
  items: potions ? [{ itemId: 'life-potion', quantity: potions }] : [],
});

export const coinsOf = async (server: TestServer, { id: accountId }) =>
  Number((await server.db.wallet.findFirst({ where: { accountId, currencyId: 'coins' } }))?.balance ?? 0);

export function paymentsOf(server: TestServer, client?: Client) {
  const ask = async (source: string, variables = {}) =>
    (await (client ?? server.owner).query(source, variables)).payment;
  const act = (name: string, id: string, more = '') =>
    ask(`mutation { payment: ${name}(id: "${id}", reason: "Asked" ${more}) ${PAYMENT} }`);
  return {
    record: (player, productId: string, more = {}) => ask(RECORD, sale(player, productId, more)),
    refund: ({ transactionId }, reason?: string) => ask(REFUND, { transactionId, reason }),
    read: ({ id }) => ask(`{ payment(id: "${id}") ${PAYMENT} }`),
    reverse: ({ id }) => act('reversePaymentRefund', id),
    takeBack: ({ id }) => act('takeBackPayment', id),
    deliver: ({ id }, productId?: string) => act('deliverPayment', id, productId ? `productId: "${productId}"` : ''),
    list: async (args: string) => (await ask(`{ payment: payments(${args}) { nodes ${PAYMENT} } }`)).nodes,
    async publish(product) {
      await editor(server.owner).create('product', { name: product.id, ...product });
      await server.owner.query('mutation { publish(note: "Product", acceptWarnings: true) { version } }');
    },
  };
}
