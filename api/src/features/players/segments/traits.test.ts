import { expect, it } from 'vitest';
import { useServer } from '../../../../test/harness';
import { editor } from '../../../../test/helpers/content';
import { ADJUST, newShopper, order, PURCHASE } from '../../../../test/helpers/economy';
import { paymentsOf } from '../../../../test/helpers/payments';
import { newGuest } from '../../../../test/helpers/player';
import { condition, guestWith, judgingOf, publishSegment, whoMeets } from '../../../../test/helpers/segments';
import { play, scripted, STATE_SDL } from '../../../../test/helpers/state';
import { inSegment, unmetConditions } from '.';
import { DAY, HOUR } from '../../../core/clock';
import { Prisma } from '../../../core/database';

const DIARY = `type Diary @playerState(plural: "diary", singleton: true) {
  words: [String!]! @default(value: [])
  isDone: Boolean! @default(value: false)
}`;

const server = useServer({ sample: true, sdl: STATE_SDL + DIARY, modules: [scripted], env: { RATE_LIMITS: 'off' } });

async function expectMembers(players, expected: Record<string, string>) {
  expect(await whoMeets(server, players, Object.keys(expected))).toEqual(expected);
}

it('compares what a client says of itself, and counts one that said nothing only as "is not"', async () => {
  const players = {
    a: await guestWith(server, { platform: 'iOS', version: '1.10.0-beta', language: 'zh-CN' }),
    b: await guestWith(server, { platform: 'android', version: 'v1.9', language: 'zh_TW' }),
    c: await guestWith(server, { platform: 'web', version: 'nightly', language: 'zha' }),
    silent: await newGuest(server),
    unknown: { id: 'nobody' },
  };
  await expectMembers(players, {
    'platform IS IOS': 'a',
    'platform IS_NOT ios': 'b c silent',
    'platform IS_ONE_OF ios, Android': 'a b',
    'platform IS_NONE_OF ios,android': 'c silent',
    'clientVersion AT_LEAST 1.10': 'a',
    'clientVersion LESS_THAN 1.10.0': 'b',
    'clientVersion MORE_THAN 1': 'a b',
    'clientVersion AT_MOST 1.9.0': 'b',
    'clientVersion IS 1.10': 'a',
    'clientVersion IS_NOT 1.10': 'b c silent',
    'language IS zh': 'a b',
    'language IS zh-tw': 'b',
    'language IS_NONE_OF en,zh-CN': 'b c silent',
  });
});

it('gives SQL for an id or a column, whatever the column is called', async () => {
  const [phone, other] = [await guestWith(server, { platform: 'harmony' }), await newShopper(server)];
  await publishSegment(server, 'harmony', ['platform IS harmony', 'level AT_LEAST 99', 'purchases IS 7'], 'ANY');
  const isIn = (account, id = 'harmony') => inSegment(judgingOf(server), id, account);
  expect(await server.db.sql`SELECT id FROM "Account" WHERE ${isIn(Prisma.raw('id'))}`).toEqual([{ id: phone.id }]);
  expect(
    await server.db.sql`SELECT ${isIn(phone.id)} a, ${isIn(other.id)} b, ${isIn('x')} c, ${isIn(phone.id, 'gone')} d`,
  ).toEqual([{ a: true, b: false, c: false, d: false }]);
});

it('says which conditions a player does not meet', async () => {
  const { id } = await guestWith(server, { platform: 'android', language: 'ja' });
  const conditions = ['platform IS ios', 'language IS ja'];
  const criteria = { match: 'ALL', conditions: conditions.map(condition) };
  expect(await unmetConditions(server.db, judgingOf(server), criteria, id)).toMatchObject([{ trait: 'platform' }]);
});

it('counts purchases and payments that were kept', async () => {
  const [thrice, undone, idle] = [await newShopper(server, 50), await newShopper(server, 50), await newGuest(server)];
  const payments = paymentsOf(server);
  for (const id of ['cap', 'pin'])
    await editor(server.owner).create('mallPrice', { id, itemId: 'life-potion', currencyId: 'coins', price: 1 });
  await payments.publish({ id: 'pack', reward: { currencies: [{ currencyId: 'coins', amount: 1 }] } });

  for (const id of ['cap', 'cap', 'pin']) await thrice.query(PURCHASE, order(id, 1));
  const { purchase } = await undone.query(PURCHASE, order('cap', 1));
  await server.owner.query(`mutation { refundPurchase(id: "${purchase.id}", reason: "Asked") { id } }`);
  for (const currency of ['USD', 'USD', 'EUR']) await payments.record(thrice, 'pack', { currency });
  await payments.record(undone, 'pack', { sandbox: true });
  await payments.refund(await payments.record(undone, 'pack'));

  await expectMembers(
    { thrice, undone, idle },
    {
      'purchases IS 0': 'undone idle',
      'purchases MORE_THAN 2': 'thrice',
      'purchases IS 2': '',
      'purchases:cap IS 2': 'thrice',
      'purchases:pin AT_MOST 0': 'undone idle',
      'payments IS_NOT 0': 'thrice',
      'payments IS 1': '',
      'amountPaid:usd IS 9.98': 'thrice',
      'amountPaid:EUR LESS_THAN 4.99': 'undone idle',
    },
  );
});

it('reads balances as the player would see them, also before a wallet is opened or has refilled', async () => {
  const [spent, idle] = [await newShopper(server), await newGuest(server)];
  const regeneration = { amount: 2, everySeconds: 600, upTo: 9 };
  await editor(server.owner).create('currency', { id: 'zest', name: 'Zest', startingBalance: 9, regeneration });
  await editor(server.owner).create('currency', { id: 'fame', name: 'Fame', startingBalance: 5, owner: 'CHARACTER' });
  await editor(server.owner).publish();
  await server.owner.query(ADJUST, spent.change('zest', -8));
  await server.owner.query(ADJUST, { ...spent.change('fame', 20), characterId: spent.characterId });
  await spent.createCharacter('Second');
  server.clock.advance(HOUR / 2);
  await expectMembers(
    { spent, idle },
    {
      'balance:zest IS 7': 'spent',
      'balance:zest IS 9': 'idle',
      'balance:fame IS 30': 'spent',
      'balance:fame IS 0': 'idle',
    },
  );
  expect(await spent.balances()).toMatchObject({ zest: 7 });
});

it("knows levels, bans and a module's own trait", async () => {
  const [hero, idle] = [await newShopper(server), await newGuest(server)];
  const { levels } = await server.owner.query('{ levels(first: 3) { nodes { id } } }');
  await server.owner.query(`mutation {
    setPuzzleProgress(accountId: "${hero.id}", levelId: "${levels.nodes[2].id}", reason: "Stuck") { __typename }
    banPlayer(accountId: "${idle.id}", reason: "Rude") { id }
  }`);
  await expectMembers(
    { hero, idle },
    { 'level AT_LEAST 1': 'hero', 'level IS 0': 'idle', 'levelsCleared IS 2': 'hero', 'banned IS true': 'idle' },
  );
});

it("reads a studio's player state with its defaults, and takes a value of another type for unknown", async () => {
  const [keen, odd, idle] = [await newGuest(server), await newGuest(server), await newGuest(server)];
  const metAt = new Date(server.clock.now().getTime() - 3 * DAY - HOUR).toISOString();
  await play(keen, async (state) => {
    await state.heroes.put({ id: 'ann', level: 7, rank: 'GOLD', holds: 'coins', metAt });
    await state.heroes.put({ id: 'bo' });
    await state.pity.put({ count: 4 });
    await state.diary.put({ words: ['red', 'blue'], isDone: true });
  });
  const left = (plural, id, data) => ({ accountId: odd.id, kind: `state:${plural}`, id, data, updatedAt: new Date() });
  await server.db.playerRecord.createMany({
    data: [
      left('heroes', 'ann', { level: 'seven', rank: 3, metAt: '2026-99-99T99:99:99.000Z' }),
      left('pity', 'default', { count: [4] }),
      left('diary', 'default', { words: { red: 1 }, isDone: 'true' }),
    ],
  });
  await expectMembers(
    { keen, odd, idle },
    {
      'state.heroes AT_LEAST 2': 'keen',
      'state.heroes.level:ann MORE_THAN 6.5': 'keen',
      'state.heroes.level:bo IS 1': 'keen',
      'state.heroes.rank:ann IS_NOT GOLD': 'odd idle',
      'state.heroes.holds:ann IS coins': 'keen',
      'state.heroes.metAt:ann IS 3': 'keen',
      'state.pity.count IS 0': 'idle',
      'state.pity.count AT_LEAST 4': 'keen',
      'state.diary.words IS_ONE_OF green, red': 'keen',
      'state.diary.words IS_NOT blue': 'odd idle',
      'state.diary.isDone IS true': 'keen',
      'state.diary.isDone IS false': 'idle',
    },
  );
});

it('counts whole days, and remembers for the length of a visit how long a player was away', async () => {
  const [gone, back] = [await newGuest(server), await newGuest(server)];
  server.clock.advance(10 * DAY + HOUR);
  await server.signOwnerInAgain();
  await newGuest(server, back.secret);
  await expectMembers(
    { gone, back, fresh: await newGuest(server) },
    {
      'daysSinceJoining IS 10': 'gone back',
      'daysSinceJoining LESS_THAN 1': 'fresh',
      'daysSinceSeen AT_LEAST 7': 'gone',
      'daysSinceSeen IS 0': 'back fresh',
      'daysAway IS 10': 'gone back',
      'daysAway IS 0': 'fresh',
    },
  );
});
