import { randomUUID } from 'node:crypto';
import { afterEach, beforeAll, expect, test } from 'vitest';
import { editor, level } from '../../../test/helpers/content';
import { newShopper } from '../../../test/helpers/economy';
import { useServer } from '../../../test/harness';
import { addTime, HOUR } from '../../core/clock';

const server = useServer({
  env: { RATE_LIMITS: 'off' },
  sdl: `type Wave { strength: Int! }
    type Look { caption: String, picture: String @widget(name: "image") }
    type Pet @collection(plural: "pets") {
      id: ID!, speed: Float @warnOnJump(factor: 2), age: Int, waves: [Wave!] @warnOnJump, gift: Reward
      looks: [Look!]
    }`,
});
const coins = (...amounts) => amounts.map((amount) => ({ currencyId: 'coins', amount }));
const gems = (amount) => ({ currencyId: 'gems', amount });
const waves = (...strengths) => strengths.map((strength) => ({ strength }));
const questions = [{ prompt: 'Which?', options: ['a', 'b'], correctIndex: 0 }];
let edit;
let baseline;

const warnings = async () =>
  (await server.owner.query('{ pendingChanges { warnings { message } } }')).pendingChanges.warnings.map(
    ({ message }) => message,
  );
const offer = (id, price, more = {}) => edit.create('mallPrice', { id, currencyId: 'coins', price, ...more });

beforeAll(async () => {
  edit = editor(server.owner);
  await edit.create('currency', { id: 'gems', name: 'Gems' });
  await edit.create('currency', { id: 'dust', name: 'Dust' });
  for (const name of ['Sword', 'Apple', 'Key']) await edit.create('item', { id: name.toLowerCase(), name });
  for (const number of [1, 2, 3, 4, 5]) await edit.create('level', level(number));
  for (const id of ['one', 'two']) await edit.create('chapter', { id, title: id, rewardExperience: 140, questions });
  await edit.create('encounter', { id: 'bat', name: 'Bat', questions });
  await edit.create('characterClass', { id: 'mage', name: 'Mage' });
  await edit.create('pet', { id: 'fox', speed: 1.5, age: 1, waves: waves(1, 10, 100) });
  await offer('sword', 500, { itemId: 'sword' });
  await offer('pack', 30, { reward: { currencies: [{ currencyId: 'lives', amount: 2 }, gems(100)] } });
  baseline = await edit.publish();
});

afterEach(async () => {
  await server.owner.raw('mutation { discardChanges { count } }');
  if (server.app.services.content.live.version !== baseline) baseline = await edit.rollback(baseline);
});

test('5 for 500 stops a publish until it is accepted, which is audited, and a rollback does not wait', async () => {
  await edit.update('mallPrice', 'sword', { price: 5 });
  const message = 'Mall price "sword": price falls from 500 to 5.';
  expect(await server.owner.query('{ pendingChanges { warnings { message rowId path zh params } } }')).toEqual({
    pendingChanges: {
      warnings: [{ message, rowId: 'sword', path: 'price', zh: '从 500 降至 5', params: { before: 500, after: 5 } }],
    },
  });
  expect(await server.owner.error('mutation { publish(note: "Oops") { version } }')).toMatchObject({
    code: 'INVALID_CONTENT',
    problems: [{ message }],
  });
  await edit.publish();
  const { auditLogs } = await server.owner.query('{ auditLogs(first: 2) { nodes { outcome acceptedWarnings } } }');
  expect(auditLogs.nodes).toEqual([
    { outcome: 'SUCCEEDED', acceptedWarnings: [message] },
    { outcome: 'FAILED', acceptedWarnings: null },
  ]);

  await edit.update('mallPrice', 'sword', { name: 'Renamed' });
  expect(await warnings()).toEqual([]);
  baseline = await edit.rollback(baseline);
});

test.each([
  [{ price: 101 }, []],
  [{ price: 2499 }, []],
  [{ price: 100 }, ['price falls from 500 to 100']],
  [{ price: 2500 }, ['price rises from 500 to 2,500']],
  [{ price: 0 }, ['price falls from 500 to 0']],
  [{ salePrice: 250 }, []],
  [{ salePrice: 500 }, []],
  [{ salePrice: 600 }, ['salePrice is 600, above the regular price of 500']],
  [{ salePrice: 5000 }, ['salePrice is 5,000, far over the price of 500']],
  [{ salePrice: 250, saleEndsAt: '2001-01-01T00:00:00Z' }, ['saleEndsAt has passed, so nobody gets the sale price']],
  [{ availableUntil: '2001-01-01T00:00:00Z' }, []],
  [{ salePrice: 25 }, ['salePrice is 25, far under the price of 500']],
])('a price of 500 changed by %j', async (input, expected) => {
  await edit.update('mallPrice', 'sword', input);
  expect(await warnings()).toEqual(expected.map((text) => `Mall price "sword": ${text}.`));
});

test('a sale that is live warns again only when the change makes it wrong', async () => {
  const inHours = (hours) => addTime(server.clock.now(), hours * HOUR).toISOString();
  await edit.update('mallPrice', 'sword', { salePrice: 600, saleEndsAt: inHours(-1) });
  await edit.publish();
  await edit.update('mallPrice', 'sword', { name: 'Blade' });
  expect(await warnings()).toEqual([]);

  await edit.update('mallPrice', 'sword', { salePrice: 400, saleEndsAt: inHours(5) });
  await edit.publish();
  await edit.update('mallPrice', 'sword', { saleEndsAt: inHours(0) });
  expect(await warnings()).toEqual([]);
  await edit.update('mallPrice', 'sword', { price: 300, saleEndsAt: inHours(5) });
  await offer('late', 9, { itemId: 'key', availableUntil: inHours(-1) });
  expect((await warnings()).toSorted()).toEqual([
    'Mall price "Blade": salePrice is 400, above the regular price of 300.',
    'Mall price "late": availableUntil has passed, so nobody can buy it.',
  ]);
});

test('a change set cannot be timed for after the end of its sale', async () => {
  const inHours = (hours) => addTime(server.clock.now(), hours * HOUR).toISOString();
  const schedule = `mutation ($at: DateTime!) { scheduleChanges(note: "Sale", publishAt: $at, acceptWarnings: true) { id } }`;
  const move = 'mutation ($id: ID!, $at: DateTime!) { rescheduleChangeSet(id: $id, publishAt: $at) { id } }';
  const tooLate = { code: 'INVALID_CONTENT', problems: [{ rowId: 'sword', path: 'saleEndsAt', rule: 'endsTooSoon' }] };
  await edit.update('mallPrice', 'sword', { salePrice: 400, saleEndsAt: inHours(5) });
  expect(await server.owner.error(schedule, { at: inHours(5) })).toMatchObject(tooLate);

  const { id } = (await server.owner.query(schedule, { at: inHours(4) })).scheduleChanges;
  expect(await server.owner.error(move, { id, at: inHours(6) })).toMatchObject(tooLate);
  await server.owner.query(move, { id, at: inHours(1) });
  await server.owner.query('mutation ($id: ID!) { withdrawChangeSet(id: $id, reason: "Done") { id } }', { id });
});

test('a picture that no client could fetch warns once, at any depth', async () => {
  const bad = ['fox.png', 'C:\\fox.png', 'file:///fox.png', 'www.example.com/fox.png', '/art\\fox.png', 'https://'];
  const good = ['/assets/fox.png', 'https://cdn.example/a fox.png', 'data:image/png;base64,AAAA', ''];
  const looks = [...bad, ...good].map((picture) => ({ picture, caption: 'fox.png' }));
  await edit.update('pet', 'fox', { looks });
  expect(await warnings()).toEqual(
    bad.map((_, at) => expect.stringContaining(`looks.${at}.picture is not an address`)),
  );
  await edit.publish();
  await edit.update('pet', 'fox', { looks: looks.toReversed() });
  expect(await warnings()).toEqual([]);
});

test('a deep sale that is live warns again only when it deepens', async () => {
  await edit.update('mallPrice', 'sword', { salePrice: 50 });
  await edit.publish();
  for (const [salePrice, count] of [
    [60, 0],
    [null, 0],
    [40, 1],
  ]) {
    await edit.update('mallPrice', 'sword', { salePrice });
    expect(await warnings()).toHaveLength(count);
  }
});

test("a bundle's lines are matched by what they give, and add up", async () => {
  const lives = { currencyId: 'lives', amount: 2 };
  const after = async (...currencies) => {
    await edit.update('mallPrice', 'pack', { reward: { currencies } });
    return warnings();
  };
  expect(await after(gems(100), lives)).toEqual([]);
  expect(await after(gems(100), lives, gems(400))).toEqual([
    'Mall price "pack": reward.currencies.0.amount rises from 100 to 500 (Gems).',
  ]);
  expect(await after(lives)).toEqual(['Mall price "pack": reward.currencies falls from 100 to 0 (Gems).']);
});

test("a studio's fields ask for the warning by directive", async () => {
  await edit.update('pet', 'fox', { speed: 2.9, age: 100, waves: waves(1000, 1, 10, 100) });
  expect(await warnings()).toEqual([]);
  await edit.update('pet', 'fox', { speed: 3, waves: waves(1, 50, 100) });
  expect(await warnings()).toEqual([
    'Pet "fox": speed rises from 1.5 to 3.',
    'Pet "fox": waves.1.strength rises from 10 to 50.',
  ]);
});

test('a new offer is measured against what its item sells for', async () => {
  const swords = (quantity) => ({ reward: { items: [{ itemId: 'sword', quantity }] } });
  await offer('fair', 4000, swords(10));
  await offer('typo', 40, swords(10));
  expect(await warnings()).toEqual(['Mall price "typo": price comes to 4 for each Sword, which sells for 500 now.']);
});

test('goods that pay back more than they cost warn once, whichever side changed', async () => {
  await edit.update('item', 'sword', { useReward: { currencies: coins(500) } });
  await offer('gift', 0, { reward: { currencies: coins(9) }, purchaseLimit: 1 });
  expect(await warnings()).toEqual([]);
  await edit.update('item', 'sword', { useReward: { currencies: coins(501) } });
  await edit.update('mallPrice', 'gift', { purchaseLimit: null });
  expect(await warnings()).toEqual([
    'Mall price "sword": price is 500 Coins, but the goods pay back 501 when used.',
    'Mall price "gift": price is 0 Coins, but the goods pay back 9 at once, with no limit.',
  ]);
  await edit.publish();
  await edit.update('item', 'sword', { name: 'Blade' });
  expect(await warnings()).toEqual([]);
});

test('a large share of a table disappearing warns', async () => {
  for (const id of ['level-4', 'level-5']) await edit.remove('level', id);
  expect(await warnings()).toEqual([]);
  await edit.remove('level', 'level-3');
  expect(await warnings()).toEqual(['The table levels loses 3 of its 5 rows.']);
});

test('chapters that no longer reach the top level warn, and a step back towards it does not', async () => {
  await edit.update('chapter', 'two', { rewardExperience: 39 });
  expect(await warnings()).toEqual([
    expect.stringContaining('needs 280 experience for level 5, but the chapters give 179 and reach level 3'),
  ]);
  await edit.publish();
  await edit.update('chapter', 'two', { rewardExperience: 40 });
  expect(await warnings()).toEqual([]);
});

test('a removed row that players hold warns with their number', async () => {
  const [first, second] = [await newShopper(server, 20), await newShopper(server)];
  await first.give(['apple', 150]);
  await second.give(['apple', 1]);
  await first.query(`mutation {
    enrollChapter(chapterId: "one") { level }
    startBattle(encounterId: "bat") { id }
    submitAnswer(levelId: "level-1", answer: "no") { correct }
  }`);
  const send = async (audience, reward, expiresAt?) => {
    const source = 'mutation ($input: SendMailInput!, $id: ID!) { sendMail(input: $input, requestId: $id) { id } }';
    const input = { audience, title: 'Gift', body: 'For you', reward, expiresAt };
    return (await server.owner.query(source, { input, id: randomUUID() })).sendMail.id;
  };
  const dust = await send({ everyone: true }, { currencies: [{ currencyId: 'dust', amount: 1 }] });
  await first.query(`mutation { claimMail(id: "${dust}") { id } }`);
  await send({ players: [first.id] }, { items: [{ itemId: 'key', quantity: 1 }] }, addTime(server.clock.now(), HOUR));

  const removed = { item: ['apple', 'key'], currency: ['dust'], level: ['level-1', 'level-2'] };
  const more = { chapter: ['one'], encounter: ['bat'], characterClass: ['mage'] };
  for (const [type, ids] of Object.entries({ ...removed, ...more })) for (const id of ids) await edit.remove(type, id);
  const held = async () => (await warnings()).filter((message) => message.includes('is removed')).sort();
  expect(await held()).toEqual([
    'Chapter "one" is removed, but has been enrolled in and not completed by 1 player.',
    'Character class "Mage" is removed, but is used by the characters of 2 players.',
    'Currency "Dust" is removed, but is in the unclaimed mail of 1 player.',
    'Currency "Dust" is removed, but is in the wallets of 1 player.',
    'Encounter "Bat" is removed, but is in a battle with 1 player.',
    'Item "Apple" is removed, but is in the bags of 2 players.',
    'Item "Key" is removed, but is in the unclaimed mail of 1 player.',
    expect.stringMatching(/^Level ".*" is removed, but has been started or cleared by 1 player\.$/),
  ]);
  server.clock.advance(HOUR);
  expect((await held()).join()).not.toContain('Key');
});
