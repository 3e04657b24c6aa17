import { randomInt, randomUUID } from 'node:crypto';
import { graphql } from './castellan.mjs';

const PRICE = 10;
const AT_ONCE = 8;

const SNAPSHOT = `query PlayerSnapshot {
  playerSnapshot {
    balances { currencyId amount }
    puzzle { currentLevelId completedLevelIds }
    adventure { level experience health maxHealth enrolledChapterIds completedChapterIds battle { id turn hearts } }
  }
}`;
const ADJUST = `mutation AdjustBalance($accountId: ID!, $currencyId: ID!, $amount: SafeInt!, $requestId: ID!) {
  adjustBalance(accountId: $accountId, currencyId: $currencyId, amount: $amount, reason: "Compensation", requestId: $requestId) { balanceAfter }
}`;
const PURCHASE = `mutation Purchase($characterId: ID!, $mallPriceId: ID!, $expectedPrice: SafeInt!, $requestId: ID!) {
  purchase(characterId: $characterId, mallPriceId: $mallPriceId, quantity: 1, expectedPrice: $expectedPrice, requestId: $requestId) { id }
}`;

const grant = (accountId, amount) => ({ accountId, currencyId: 'coins', amount, requestId: randomUUID() });

/** `count` results of `make`, a few at a time. */
export async function makeMany(count, make) {
  const made = [];
  let started = 0;
  const work = async () => {
    while (started < count) made.push(await make(++started));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return made;
}

export async function newGuest(url) {
  const { signInWithDevice } = await graphql(`${url}/graphql`)(
    'mutation ($secret: String!) { signInWithDevice(deviceSecret: $secret) { token account { id } } }',
    { secret: randomUUID() },
  );
  return signInWithDevice;
}

async function newPlayer(url, gameServer, number) {
  const { token, account } = await newGuest(url);
  const { createCharacter } = await graphql(`${url}/graphql`, token)(
    'mutation ($name: String!) { createCharacter(input: { name: $name }) { id } }',
    { name: `Hero ${number}` },
  );
  await gameServer(ADJUST, grant(account.id, 1_000_000));
  return { token, accountId: account.id, characterId: createCharacter.id };
}

/** Publishes a bundle of lives, and makes an API key and `count` players who each have a character and coins. */
export async function openShop({ url, admin }, count) {
  const bundle = { price: PRICE, currencyId: 'coins', reward: { currencies: [{ currencyId: 'lives', amount: 5 }] } };
  const { createMallPrice, createApiKey } = await admin(
    `mutation ($bundle: CreateMallPriceInput!) {
      createMallPrice(input: $bundle) { id }
      publish(note: "Benchmark", acceptWarnings: true) { version }
      createApiKey(input: { name: "Benchmark", permissions: ["economy.grant"] }) { token }
    }`,
    { bundle },
  );
  const gameServer = graphql(`${url}/admin/graphql`, createApiKey.token);
  const players = await makeMany(count, (number) => newPlayer(url, gameServer, number));
  return { players, apiKey: createApiKey.token, mallPriceId: createMallPrice.id };
}

/** The operations to measure. Each request is for a player picked at random. */
export function operationsOf({ players, apiKey, mallPriceId }) {
  const anyPlayer = () => players[randomInt(players.length)];
  return [
    {
      name: 'playerSnapshot',
      target: 0.75,
      path: '/graphql',
      query: SNAPSHOT,
      next: anyPlayer,
      isRight: ({ playerSnapshot }) => playerSnapshot.balances.length >= 2,
    },
    {
      name: 'adjustBalance',
      target: 0.35,
      path: '/admin/graphql',
      query: ADJUST,
      next: () => ({ token: apiKey, variables: grant(anyPlayer().accountId, 1) }),
      isRight: ({ adjustBalance }) => adjustBalance.balanceAfter > 0,
    },
    {
      name: 'purchase',
      target: 0.2,
      path: '/graphql',
      query: PURCHASE,
      next() {
        const { token, characterId } = anyPlayer();
        return { token, variables: { characterId, mallPriceId, expectedPrice: PRICE, requestId: randomUUID() } };
      },
      isRight: ({ purchase }) => purchase.id.length > 0,
    },
  ];
}

/** Makes a release that changes the shop's offer and not its price. Returns its version, and when it was asked for. */
export async function republish({ admin }, mallPriceId, round) {
  const { mallPrice } = await admin('query ($id: ID!) { mallPrice(id: $id) { id revision } }', { id: mallPriceId });
  await admin(
    'mutation ($id: ID!, $revision: Int!, $name: String!) { updateMallPrice(id: $id, revision: $revision, input: { name: $name }) { id } }',
    { ...mallPrice, name: `Round ${round}` },
  );
  const sentAt = performance.now();
  const { publish } = await admin('mutation { publish(note: "Benchmark") { version } }');
  return { version: publish.version, sentAt };
}
