import { randomUUID } from 'node:crypto';
import type { TestServer } from '../harness';
import { newGuest } from './player';

export const ADJUST = `mutation ($accountId: ID!, $currencyId: ID!, $amount: SafeInt!, $requestId: ID!, $characterId: ID) {
  entry: adjustBalance(
    accountId: $accountId, currencyId: $currencyId, amount: $amount, characterId: $characterId, reason: "Test", requestId: $requestId
  ) { id balanceAfter }
}`;

export const GRANT = `mutation ($accountId: ID!, $reward: RewardInput, $experience: SafeInt, $requestId: ID!) {
  grantReward(accountId: $accountId, reward: $reward, experience: $experience, reason: "Test", requestId: $requestId) { id }
}`;

export const PURCHASE = `mutation ($mallPriceId: ID!, $expectedPrice: SafeInt!, $requestId: ID!, $quantity: Int = 1, $characterId: ID) {
  purchase(mallPriceId: $mallPriceId, expectedPrice: $expectedPrice, requestId: $requestId, quantity: $quantity, characterId: $characterId) { id paid }
}`;

export const order = (mallPriceId: string, expectedPrice: number, more = {}) => ({
  mallPriceId,
  expectedPrice,
  requestId: randomUUID(),
  ...more,
});

const byCurrency = (balances) => Object.fromEntries(balances.map(({ currencyId, amount }) => [currencyId, amount]));

/** A guest with one character and some coins, and ways to look at what they hold. */
export async function newShopper(server: TestServer, coins = 0) {
  const player = await newGuest(server);
  const characterId = await player.createCharacter('Hero');
  const change = (currencyId: string, amount: number) => ({
    accountId: player.id,
    currencyId,
    amount,
    requestId: randomUUID(),
  });
  if (coins > 0) await server.owner.query(ADJUST, change('coins', coins));

  const character = async (fields: string) =>
    (await player.query(`{ character(id: "${characterId}") { ${fields} } }`)).character;
  return Object.assign(player, {
    characterId,
    change,
    character,
    give: (...items: [itemId: string, quantity: number][]) =>
      server.owner.query(GRANT, {
        accountId: player.id,
        reward: { items: items.map(([itemId, quantity]) => ({ itemId, quantity })) },
        requestId: randomUUID(),
      }),
    balances: async () => ({
      ...byCurrency(
        (await player.query('{ playerSnapshot { balances { currencyId amount } } }')).playerSnapshot.balances,
      ),
      ...byCurrency((await character('balances { currencyId amount }')).balances),
    }),
    /** As [slot, item, quantity]. */
    bag: async () => (await character('bag { slot itemId quantity }')).bag.map(Object.values),
  });
}

export async function doctorsFindings(server: TestServer): Promise<string[]> {
  return (await server.app.runTask('doctor', null)).flatMap(({ problems }) => problems);
}
