import { expect, it } from 'vitest';
import { editor } from '../../../../test/helpers/content';
import { ADJUST, doctorsFindings, newShopper, order, PURCHASE } from '../../../../test/helpers/economy';
import { TestClock, useServer } from '../../../../test/harness';
import { newGuest, outcomeOf, tally, times } from '../../../../test/helpers/player';
import { addTime, HOUR } from '../../../core/clock';

const SATURDAY_NOON = new Date('2031-03-01T12:00:00Z');
const clock = new TestClock();
clock.set(SATURDAY_NOON);
const server = useServer({ sample: true, clock, env: { RATE_LIMITS: 'off' } });

const refund = (id, extra = '') =>
  `mutation { refundPurchase(id: "${id}", reason: "Mistake", ${extra}) { refundedAt } }`;
const buy = async (player, ...args) => (await player.query(PURCHASE, order(...args))).purchase;

it('sells a bundle to a player with no character, but not an item', async () => {
  const player = await newGuest(server);
  await server.owner.query(ADJUST, { accountId: player.id, currencyId: 'coins', amount: 12, requestId: player.id });
  expect(await buy(player, 'three-lives', 5, { quantity: 2 })).toMatchObject({ paid: 10 });
  expect((await player.error(PURCHASE, order('life-potion', 2))).code).toBe('NOT_ALLOWED');

  const { ledgerEntries } = await server.owner.query(
    `{ ledgerEntries(accountId: "${player.id}", first: 2) { nodes { currencyId amount balanceAfter subjectName } } }`,
  );
  expect(ledgerEntries.nodes.map(Object.values)).toEqual([
    ['lives', 6, 16, 'Three lives'],
    ['coins', -10, 2, 'Three lives'],
  ]);
});

it('lets exactly 10 of 50 purchases through when there is money for 10', async () => {
  const player = await newShopper(server, 20);
  expect(await tally(times(50, () => player.raw(PURCHASE, order('life-potion', 2))))).toEqual({
    OK: 10,
    INSUFFICIENT_FUNDS: 40,
  });
  expect([(await player.balances()).coins, await player.bag()]).toEqual([0, [[0, 'life-potion', 10]]]);
  expect(await player.character('revision')).toEqual({ revision: 1 });
});

it('gives 50 copies of one request one purchase, even when it took the last coin', async () => {
  const player = await newShopper(server, 2);
  const request = order('life-potion', 2);
  const results = await Promise.all(times(50, () => player.query(PURCHASE, request)));
  expect(new Set(results.map(({ purchase }) => purchase.id)).size).toBe(1);
  expect(await player.bag()).toEqual([[0, 'life-potion', 1]]);
  expect((await player.error(PURCHASE, { ...request, quantity: 2 })).code).toBe('CONFLICT');
});

it("changes nothing when the bag is full, or the character is someone else's", async () => {
  const [player, other] = [await newShopper(server), await newShopper(server)];
  await player.give(['iron-sword', 99]);
  expect((await player.error(PURCHASE, order('scholars-kit', 25))).code).toBe('BAG_FULL');
  expect((await player.error(PURCHASE, order('oak-shield', 30, { characterId: other.characterId }))).code).toBe(
    'NOT_FOUND',
  );
  expect([(await player.balances()).gold, (await player.bag()).length]).toEqual([100, 99]);
});

it("picks the price and the window by the server's clock", async () => {
  const [availableFrom, saleStartsAt, saleEndsAt, availableUntil] = [1, 2, 3, 4].map((hours) =>
    addTime(clock.now(), hours * HOUR),
  );
  const windows = { availableFrom, saleStartsAt, saleEndsAt, availableUntil };
  await editor(server.owner).create('mallPrice', {
    id: 'timed',
    itemId: 'orchard-apple',
    currencyId: 'coins',
    price: 9,
    salePrice: 4,
    ...windows,
  });
  await editor(server.owner).publish();
  const player = await newShopper(server, 100);

  const seen = [];
  for (let hour = 0; hour < 5; hour++, clock.advance(HOUR)) {
    const { mallOffers } = await player.query('{ mallOffers { mallPriceId price } }');
    seen.push([
      mallOffers.find(({ mallPriceId }) => mallPriceId === 'timed')?.price,
      outcomeOf(await player.raw(PURCHASE, order('timed', 9))),
    ]);
  }
  expect(seen).toEqual([
    [undefined, 'NOT_ALLOWED'],
    [9, 'OK'],
    [4, 'PRICE_CHANGED'],
    [9, 'OK'],
    [undefined, 'NOT_ALLOWED'],
  ]);
});

it('holds daily and weekly limits, under parallel requests too', async () => {
  const player = await newShopper(server, 100);
  const attempt = async () => [
    (await tally(times(3, () => player.raw(PURCHASE, order('daily-lives', 1))))).OK ?? 0,
    (await tally(times(3, () => player.raw(PURCHASE, order('supply-crate', 4))))).OK ?? 0,
  ];
  expect(await attempt()).toEqual([1, 2]);
  clock.set(new Date('2031-03-02T23:59:59Z'));
  expect(await attempt()).toEqual([1, 0]);
  clock.set(new Date('2031-03-03T00:00:00Z'));
  expect(await attempt()).toEqual([1, 2]);
});

it('refunds once, at the price that was paid, after the offer is gone', async () => {
  const edit = editor(server.owner);
  const reward = {
    currencies: [{ currencyId: 'lives', amount: 2 }],
    items: [{ itemId: 'orchard-apple', quantity: 3 }],
  };
  await edit.create('mallPrice', { id: 'gone', reward, currencyId: 'gold', price: 30 });
  await edit.publish();
  const player = await newShopper(server);
  const { id } = await buy(player, 'gone', 30);
  await edit.remove('mallPrice', 'gone');
  await edit.publish();

  expect(await tally(times(8, () => server.owner.raw(refund(id))))).toEqual({ OK: 1, CONFLICT: 7 });
  expect([await player.balances(), await player.bag()]).toEqual([
    { coins: 0, lives: 10, gold: 100, ingots: 0, silver: 0 },
    [],
  ]);
});

it('refunds goods that were spent only when asked to, and frees the limit', async () => {
  const player = await newShopper(server, 3);
  const [potion, lives] = [await buy(player, 'life-potion', 2), await buy(player, 'daily-lives', 1)];
  await player.query(
    `mutation { discardItem(characterId: "${player.characterId}", slot: 0, itemId: "life-potion") { slot } }`,
  );
  await server.owner.query(ADJUST, player.change('lives', -11));

  expect((await server.owner.error(refund(potion.id))).code).toBe('NOT_ALLOWED');
  expect((await server.owner.error(refund(lives.id))).code).toBe('INSUFFICIENT_FUNDS');
  expect(await player.balances()).toMatchObject({ coins: 0, lives: 1 });
  for (const { id } of [potion, lives]) await server.owner.query(refund(id, 'takeWhatIsLeft: true'));
  expect(await player.balances()).toMatchObject({ coins: 3, lives: 0 });
  await buy(player, 'daily-lives', 1);
});

it('leaves nothing half done, whichever of its writes fails', async () => {
  const reward = { currencies: [{ currencyId: 'lives', amount: 1 }], items: [{ itemId: 'iron-sword', quantity: 2 }] };
  await editor(server.owner).create('mallPrice', { id: 'mixed', reward, currencyId: 'gold', price: 10 });
  await editor(server.owner).publish();
  const player = await newShopper(server);
  const request = order('mixed', 10);

  // A sequence counts the rows written, because it alone is not rolled back. It starts at minus the one that is to fail.
  const tables = ['Wallet', 'LedgerEntry', 'BagCell', 'Purchase', 'IdempotencyRecord'];
  const sql = (statement) => server.db.$executeRawUnsafe(statement);
  await sql('CREATE SEQUENCE countdown MINVALUE -100');
  await sql(`CREATE FUNCTION fail_in_turn() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN IF nextval('countdown') = 0 THEN RAISE EXCEPTION 'injected' USING ERRCODE = 'disk_full'; END IF; RETURN NULL; END $$`);
  for (const table of tables)
    await sql(`CREATE TRIGGER fail AFTER INSERT OR UPDATE ON "${table}" FOR EACH ROW EXECUTE FUNCTION fail_in_turn()`);
  const state = () =>
    server.db.$queryRawUnsafe(
      `SELECT ${tables.map((table) => `(SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM "${table}" t) AS "${table}"`)}`,
    );

  const before = await state();
  let failing = 1;
  for (; ; failing++) {
    await sql(`SELECT setval('countdown', ${-failing})`);
    const outcome = outcomeOf(await player.raw(PURCHASE, request));
    if (outcome === 'OK') break;
    expect(outcome).toBe('UNAVAILABLE');
    expect(await state()).toEqual(before);
  }
  await sql('DROP FUNCTION fail_in_turn CASCADE');

  expect(failing).toBeGreaterThan(12);
  expect([await player.balances(), (await player.bag()).length]).toEqual([
    { coins: 0, lives: 11, gold: 90, ingots: 0, silver: 0 },
    2,
  ]);
  expect(await doctorsFindings(server)).toEqual([]);
});
