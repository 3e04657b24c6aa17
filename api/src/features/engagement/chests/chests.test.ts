import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { after, passTime } from '../../../../test/helpers/change-set';
import { editor } from '../../../../test/helpers/content';
import { ADJUST, doctorsFindings, newShopper } from '../../../../test/helpers/economy';
import { newGuest, tally, times } from '../../../../test/helpers/player';
import { MINUTE } from '../../../core/clock';
import { Dice, numberAt } from '../../../core/dice';
import { Chest } from './chest';
import { draw } from './odds';

const server = useServer({ env: { RATE_LIMITS: 'off', NEW_ACCOUNTS_PER_ADDRESS: '1000' } });
const edit = () => editor(server.owner);

const OPEN = `mutation ($chestId: ID!, $count: Int = 1, $expectedPrice: SafeInt, $requestId: ID!) {
  opened: openChest(chestId: $chestId, count: $count, expectedPrice: $expectedPrice, requestId: $requestId) {
    prizes { index tag rare } reward { currencies { currencyId amount } items { itemId quantity } } mailed guaranteedWithin
  }
}`;
const opening = (chestId, more = {}) => ({ chestId, expectedPrice: 10, requestId: randomUUID(), ...more });
const open = async (player, ...args) => (await player.query(OPEN, opening(...args))).opened;
const oddsOf = async (client, id) =>
  (await client.query(`{ chestOdds(chestId: "${id}") { guaranteedWithin prizes { chance overallChance } } }`))
    .chestOdds;

const of = (currencyId, amount) => ({ currencies: [{ currencyId, amount }] });
const items = (itemId, quantity) => ({ items: [{ itemId, quantity }] });
const chest = (id, prizes, more = {}) => ({ id, name: id, currencyId: 'coins', price: 10, prizes, ...more });

beforeAll(async () => {
  const { create, settings, publish } = edit();
  await create('currency', { id: 'gems', name: 'Gems' });
  for (const id of ['key', 'sword']) await create('item', { id, name: id, maxStack: id === 'key' ? 99 : 1 });
  const prizes = [
    { weight: 70, reward: of('gems', 1) },
    { weight: 26, reward: of('gems', 2) },
    { weight: 3, rare: true, reward: of('gems', 30) },
    { weight: 1, rare: true, tag: 'dragon' },
  ];
  await create('chest', chest('gems', prizes, { guaranteeAfter: 9 }));
  await create(
    'chest',
    chest(
      'long-shot',
      [
        { weight: 2e9, tag: 'miss' },
        { rare: true, tag: 'hit' },
      ],
      { guaranteeAfter: 3 },
    ),
  );
  await create('chest', chest('armoury', [{ reward: items('sword', 2) }], { itemId: 'key' }));
  await settings({ bagCells: 3 });
  await publish();
});
afterAll(async () => expect(await doctorsFindings(server)).toEqual([]));

test('100,000 seeded draws match the published odds, guarantee included', async () => {
  const { prizes } = await oddsOf(server.game(), 'gems');
  expect(prizes.map(({ chance }) => chance)).toEqual([0.7, 0.26, 0.03, 0.01]);
  const published = server.app.services.content.live.get(Chest, 'gems');
  let place = 0;
  const dice = new Dice(() => numberAt(Buffer.from('seed'), place++));
  const [luck, counts] = [{ misses: 0 }, [0, 0, 0, 0]];
  let longestRun = 0;
  for (let drawn = 0; drawn < 100_000; drawn++) {
    counts[draw(published, luck, dice).index]++;
    longestRun = Math.max(longestRun, luck.misses);
  }
  expect(longestRun).toBe(9);
  for (const [index, { chance, overallChance: p }] of prizes.entries()) {
    const tolerance = 3 * Math.sqrt((p * (1 - p)) / 100_000);
    expect(Math.abs(counts[index] / 100_000 - p)).toBeLessThan(tolerance);
    expect(Math.abs(chance - p)).toBeGreaterThan(3 * tolerance);
  }
});

test('an opening charges, pays what it tells, and gives the same draw when it is repeated', async () => {
  const player = await newShopper(server, 1005);
  const request = opening('gems', { count: 100 });
  const [first, ...repeats] = await Promise.all(times(3, () => player.query(OPEN, request)));
  expect(repeats).toEqual([first, first]);
  const gems = first.opened.prizes.reduce((sum, { index }) => sum + [1, 2, 30, 0][index], 0);
  expect(first.opened.reward.currencies).toEqual([{ currencyId: 'gems', amount: gems }]);
  expect(await player.balances()).toMatchObject({ coins: 5, gems });
  expect((await player.error(OPEN, opening('gems'))).code).toBe('INSUFFICIENT_FUNDS');
  expect(await player.error(OPEN, opening('gems', { expectedPrice: 5 }))).toMatchObject({
    code: 'PRICE_CHANGED',
    price: 10,
  });
  expect((await player.error(OPEN, opening('gems', { expectedPrice: null }))).code).toBe('BAD_USER_INPUT');

  const { chestOpenings } = await server.owner.query(
    `{ chestOpenings(accountId: "${player.id}") { nodes { quantity rareCount cost { currencies { currencyId amount } } } } }`,
  );
  const rareCount = first.opened.prizes.filter(({ rare }) => rare).length;
  expect(chestOpenings.nodes).toEqual([{ quantity: 100, rareCount, cost: of('coins', 1000) }]);
});

test('the guarantee counts over requests, also over those sent at once, and each player is told their own', async () => {
  const player = await newShopper(server, 1000);
  expect(await open(player, 'long-shot', { count: 2 })).toMatchObject({ guaranteedWithin: 2 });
  expect((await oddsOf(player, 'long-shot')).guaranteedWithin).toBe(2);
  expect((await oddsOf(await newGuest(server), 'long-shot')).guaranteedWithin).toBe(4);
  expect((await oddsOf(server.game(), 'long-shot')).guaranteedWithin).toBeNull();
  const { prizes } = await open(player, 'long-shot', { count: 6 });
  expect(prizes.map(({ tag }) => tag).join()).toBe('miss,hit,miss,miss,miss,hit');
  const together = await Promise.all(times(12, () => open(player, 'long-shot')));
  expect(together.filter((each) => each.prizes[0].rare)).toHaveLength(3);
});

test('its item opens it in place of the price, a full bag mails the prize, and no refusal follows a draw', async () => {
  const player = await newShopper(server, 10);
  await player.give(['key', 2]);
  const withKeys = (count) => opening('armoury', { expectedPrice: null, count });
  expect(await tally([player.raw(OPEN, withKeys(3))])).toEqual({ NOT_ALLOWED: 1 });
  expect((await player.query(OPEN, withKeys(1))).opened.mailed).toBe(false);
  expect((await player.query(OPEN, withKeys(1))).opened).toMatchObject({ mailed: true, reward: items('sword', 2) });
  expect((await player.bag()).map(([, itemId]) => itemId)).toEqual(['sword', 'sword']);
  expect((await player.query('{ inbox { nodes { title } } }')).inbox.nodes).toEqual([{ title: 'armoury' }]);
  expect((await player.balances()).coins).toBe(10);

  await edit().create(
    'chest',
    chest('mostly-gems', [{ weight: 2e9, reward: of('gems', 1) }, { reward: items('sword', 1) }]),
  );
  await edit().publish();
  const guest = await newGuest(server);
  await server.owner.query(ADJUST, { ...player.change('coins', 10), accountId: guest.id });
  expect((await guest.error(OPEN, opening('mostly-gems'))).message).toMatch(/character/);
});

test('its window ends its sale but not its item, and one with neither is for rules', async () => {
  const prizes = [{ reward: of('gems', 1) }];
  await edit().create('chest', chest('brief', prizes, { itemId: 'key', availableUntil: after(server, MINUTE) }));
  await edit().create('chest', chest('ruled', prizes, { currencyId: null, price: null }));
  await edit().publish();
  const player = await newShopper(server, 20);
  await player.give(['key', 1]);
  await open(player, 'brief');
  server.clock.advance(MINUTE);
  expect((await player.error(OPEN, opening('brief'))).code).toBe('NOT_ALLOWED');
  await open(player, 'brief', { expectedPrice: null });
  expect((await player.error(OPEN, opening('ruled', { expectedPrice: null }))).code).toBe('NOT_ALLOWED');
  expect(await player.balances()).toMatchObject({ coins: 10, gems: 2 });
});

test.each([
  [{ price: null }, 'price'],
  [{ guaranteeAfter: 5 }, 'guaranteeAfter'],
  [{ prizes: [{ weight: 1 }] }, 'prizes.0.reward'],
  [{ prizes: [{ weight: 0, tag: 'a' }] }, 'prizes.0.weight'],
])('a chest with %j is refused', async (fields, path) => {
  const input = chest('wrong', [{ tag: 'a' }], fields);
  const error = await server.owner.error('mutation ($input: CreateChestInput!) { createChest(input: $input) { id } }', {
    input,
  });
  expect(error.fields).toMatchObject([{ path: expect.stringContaining(path) }]);
});

test('the review warns when a chest is worth more than it costs, however that comes about', async () => {
  const warnings = async () => {
    const { review } = await server.owner.query('{ review: pendingChanges { warnings { rule message } } }');
    await edit().publish();
    return review.warnings.filter(({ rule }) => rule === 'chestWorthMore').map(({ message }) => message);
  };
  const { create, update } = edit();
  await create(
    'chest',
    chest('fair', [
      { weight: 99, reward: of('coins', 1) },
      { rare: true, reward: of('coins', 100) },
    ]),
  );
  expect(await warnings()).toEqual([]);
  await update('chest', 'fair', { guaranteeAfter: 1 });
  expect(await warnings()).toEqual([expect.stringContaining('is 10 Coins, but the prizes are worth 50.75 on average')]);
  const { chestYield } = await server.owner.query('{ chestYield(chestId: "fair") { worth lines { id amount } } }');
  expect(chestYield).toEqual({ worth: expect.closeTo(50.75), lines: [{ id: 'coins', amount: expect.closeTo(50.75) }] });

  // By the mall's price of a prize, and by what a prize turns into. What was accepted is not said again.
  await create('mallPrice', { id: 'sword', itemId: 'sword', currencyId: 'coins', price: 6 });
  expect(await warnings()).toEqual([expect.stringMatching(/armoury.* worth 12 /)]);
  await create('mallPrice', { id: 'key', itemId: 'key', currencyId: 'coins', price: 3 });
  expect(await warnings()).toEqual([expect.stringMatching(/is 3 Coins.* worth 12 /)]);
  await create('item', { id: 'purse', name: 'Purse', useReward: of('coins', 11) });
  await create('chest', chest('purses', [{ reward: items('purse', 1) }]));
  expect(await warnings()).toEqual([expect.stringMatching(/purses.* worth 11 /)]);

  // Two chests that hold each other.
  const holding = (itemId, quantity) => [{ reward: items(itemId, quantity) }, { tag: 'nothing' }];
  for (const id of ['red', 'blue']) await create('item', { id, name: id });
  await create('chest', { id: 'red', name: 'red', itemId: 'red', prizes: holding('blue', 2) });
  await create('chest', { id: 'blue', name: 'blue', itemId: 'blue', prizes: holding('red', 1) });
  expect(await warnings()).toEqual([]);
  await update('chest', 'blue', { prizes: holding('red', 2) });
  expect(await warnings()).toEqual(times(2, () => expect.stringContaining('without end')));
});

test('a repair corrects the price of each opening, or takes back the prizes and returns the price', async () => {
  const repair = async (input) => {
    await server.owner.query('mutation ($input: RepairInput!) { startRepair(input: $input, reason: "Typo") { id } }', {
      input: { cause: 'CHEST', fromVersion, ...input },
    });
    await passTime(server, 0);
  };
  await edit().create('chest', chest('dear', [{ tag: 'nothing' }]));
  await edit().create('chest', chest('lavish', [{ reward: { ...of('gems', 500), ...items('sword', 1) } }]));
  const fromVersion = await edit().publish();
  const player = await newShopper(server, 50);
  await open(player, 'dear', { count: 3 });
  await open(player, 'lavish', { count: 2 });

  await repair({ subjectId: 'dear', remedy: 'REFUND_OVERCHARGE', rightAmount: 1, currencyId: 'coins' });
  await repair({ subjectId: 'lavish', remedy: 'TAKE_BACK' });
  expect(await player.balances()).toMatchObject({ coins: 47, gems: 0 });
  expect(await player.bag()).toEqual([]);
});
