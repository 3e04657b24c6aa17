import { randomUUID } from 'node:crypto';
import { graphql } from './castellan.mjs';
import { NEW_ID } from './wrk.mjs';

const PRICE = 10;
const AT_ONCE = 16;
const LEVELS_CLEARED = 5;
const KINDS_OF_ITEM = 5;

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

const SIGN_IN =
  'mutation SignIn($secret: String!) { signInWithDevice(deviceSecret: $secret) { token account { id } } }';
const OUTFIT = `mutation ($accountId: ID!, $reward: RewardInput!) {
  grantReward(accountId: $accountId, reward: $reward, reason: "Benchmark", requestId: $accountId) { id }
}`;

const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
const LEVELS = numbers(LEVELS_CLEARED + 1).map((level) => ({
  ...{
    id: `bench-${level}`,
    level: 900_000 + level,
    sortOrder: level - 1000,
    imageUrl: 'https://example.org/level.png',
  },
  ...{ hint1: 'First', hint2: 'Second', hint3: 'Third', answer: 'right' },
}));
const ITEMS = numbers(KINDS_OF_ITEM).map((number) => ({ id: `bench-${number}`, name: `Item ${number}`, maxStack: 99 }));
const PLAY = `mutation ($name: String!) {
  createCharacter(input: { name: $name }) { id }
  ${LEVELS.slice(0, -1).map(({ id }, index) => `level${index}: submitAnswer(levelId: "${id}", answer: "right") { correct }`)}
}`;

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
  const secret = randomUUID();
  const { signInWithDevice } = await graphql(`${url}/graphql`)(SIGN_IN, { secret });
  return { ...signInWithDevice, secret };
}

async function newPlayer(url, gameServer, number) {
  const { token, secret, account } = await newGuest(url);
  const { createCharacter } = await graphql(`${url}/graphql`, token)(PLAY, { name: `Hero ${number}` });
  const items = ITEMS.map(({ id }) => ({ itemId: id, quantity: 3 }));
  const reward = { currencies: [{ currencyId: 'coins', amount: 1_000_000 }], items };
  await gameServer(OUTFIT, { accountId: account.id, reward });
  return { token, secret, accountId: account.id, characterId: createCharacter.id };
}

/** Publishes a bundle of lives, and makes an API key and `count` players with a character, coins, items and progress. */
export async function openShop({ url, admin }, count) {
  for (const input of LEVELS)
    await admin('mutation ($input: CreateLevelInput!) { createLevel(input: $input) { id } }', { input });
  for (const input of ITEMS)
    await admin('mutation ($input: CreateItemInput!) { createItem(input: $input) { id } }', { input });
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
  const requestId = NEW_ID;
  return [
    {
      ...{ name: 'playerSnapshot', target: 1.25, path: '/graphql', query: SNAPSHOT },
      callers: players,
      expected: `"bench-${LEVELS_CLEARED}"]`,
    },
    {
      ...{ name: 'adjustBalance', target: 0.5, path: '/admin/graphql', query: ADJUST },
      callers: players.map(({ accountId }) => ({
        token: apiKey,
        variables: { accountId, currencyId: 'coins', amount: 1, requestId },
      })),
      expected: '"balanceAfter":',
    },
    {
      ...{ name: 'purchase', target: 0.35, path: '/graphql', query: PURCHASE },
      callers: players.map(({ token, characterId }) => ({
        token,
        variables: { characterId, mallPriceId, expectedPrice: PRICE, requestId },
      })),
      expected: '"purchase":{"id":"',
    },
    {
      ...{ name: 'signInWithDevice', target: 0.6, path: '/graphql', query: SIGN_IN },
      callers: players.map(({ secret }) => ({ variables: { secret } })),
      expected: '"token":"',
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
