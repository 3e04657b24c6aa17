import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { campaigns } from '../../../../test/helpers/campaigns';
import { after, changeSets, passTime } from '../../../../test/helpers/change-set';
import { editor } from '../../../../test/helpers/content';
import { ADJUST, doctorsFindings, newShopper } from '../../../../test/helpers/economy';
import { newGuest, tally, times } from '../../../../test/helpers/player';
import { DAY, HOUR, SECOND } from '../../../core/clock';

const server = useServer({ env: { RATE_LIMITS: 'off', NEW_ACCOUNTS_PER_ADDRESS: '1000' } });
afterAll(async () => expect(await doctorsFindings(server)).toEqual([]));

const wait = (seconds) => server.clock.advance(seconds * SECOND);
const terms = (everySeconds, upTo, amount = 1) => ({ amount, everySeconds, upTo });
const BALANCES = 'balances { currencyId amount nextRefillAt fullAt }';
const secondsTo = (time) => time && (Date.parse(time) - server.clock.now().getTime()) / SECOND;

/** A newly published currency, and a new player with ways to look at it. */
async function withEnergy(regeneration, more = {}) {
  const id = `energy-${randomUUID().slice(0, 8)}`;
  const edit = editor(server.owner);
  await edit.create('currency', { id, name: id, regeneration, ...more });
  const version = await edit.publish();
  const player = await newShopper(server);
  const own = (rows) => rows.filter(({ currencyId }) => currencyId === id);
  return {
    ...{ id, player, version },
    change: (amount) => server.owner.query(ADJUST, player.change(id, amount)),
    republish: (next) => edit.update('currency', id, { regeneration: next }).then(() => edit.publish()),
    /** The amount, and the seconds to the next refill and to the last. */
    async look() {
      const [ofAccount] = own((await player.query(`{ playerSnapshot { ${BALANCES} } }`)).playerSnapshot.balances);
      const { amount, nextRefillAt, fullAt } = ofAccount ?? own((await player.character(BALANCES)).balances)[0];
      return [amount, secondsTo(nextRefillAt), secondsTo(fullAt)];
    },
    async ledger() {
      const query = `{ ledgerEntries(accountId: "${player.id}", first: 200) { nodes { currencyId cause amount } } }`;
      const entries = own((await server.owner.query(query)).ledgerEntries.nodes).toReversed();
      return entries.map(({ cause, amount }) => `${cause} ${amount}`);
    },
    async forSupport() {
      const query = `{ wallets(accountId: "${player.id}", first: 200) { nodes { currencyId amount refilled opened } } }`;
      return own((await server.owner.query(query)).wallets.nodes)[0];
    },
  };
}

test.each(['ACCOUNT', 'CHARACTER'])(
  'energy of an %s refills to its cap, and what is seen is in the ledger',
  async (owner) => {
    const { look, ledger, change } = await withEnergy(terms(60, 5, 2), { owner });
    expect(await look()).toEqual([0, 60, 180]);
    wait(59);
    expect(await look()).toEqual([0, 1, 121]);
    wait(11);
    expect(await look()).toEqual([2, 50, 110]);
    await change(-1);
    expect(await look()).toEqual([1, 50, 110]);
    wait(1000);
    expect(await look()).toEqual([5, null, null]);

    // Time at the cap is not saved up.
    wait(45);
    await change(-1);
    expect(await look()).toEqual([4, 60, 60]);
    await change(10);
    wait(1000);
    expect(await look()).toEqual([14, null, null]);
    expect(await ledger()).toEqual([
      ...['REGENERATION 2', 'ADJUSTMENT -1', 'REGENERATION 4', 'ADJUSTMENT -1', 'ADJUSTMENT 10'],
    ]);
  },
);

test('it refills from sign-up, on top of the starting balance, and support sees that without recording it', async () => {
  const { look, ledger, forSupport } = await withEnergy(terms(10, 5), { startingBalance: 2 });
  wait(25);
  expect(await forSupport()).toMatchObject({ amount: 4, refilled: 2, opened: false });
  expect(await ledger()).toEqual([]);
  expect(await look()).toEqual([4, 5, 5]);
  wait(500);
  expect(await forSupport()).toMatchObject({ amount: 5, refilled: 1, opened: true });
  expect(await ledger()).toEqual(['STARTING_BALANCE 2', 'REGENERATION 2']);
});

test('looks and charges at one moment count a refill once', async () => {
  const { id, player, look, ledger } = await withEnergy(terms(10, 3));
  wait(30);
  const looks = times(5, look);
  expect(await tally(times(8, () => server.owner.raw(ADJUST, player.change(id, -1))))).toEqual({
    OK: 3,
    INSUFFICIENT_FUNDS: 5,
  });
  await Promise.all(looks);
  expect(await ledger()).toEqual(['REGENERATION 3', ...times(3, () => 'ADJUSTMENT -1')]);
});

test('each stretch of time counts under the terms that were live, though the player was away', async () => {
  const { look, change, republish } = await withEnergy(null);
  await change(1);
  wait(1000);
  await republish(terms(100, 3));
  wait(150);
  expect(await look()).toEqual([2, 50, 50]);
  wait(850); // 3
  await republish(terms(100, 50));
  wait(290); // 5, and 90 seconds
  await republish(terms(10, 50));
  wait(25); // 6 at once, then 8
  await republish(null);
  wait(1000);
  await republish(terms(10, 50));
  wait(12);
  expect(await look()).toEqual([9, 8, 408]);

  wait(100);
  await republish(terms(10, 2));
  expect(await look()).toEqual([19, null, null]);
  await change(-19);
  wait(10);
  await republish(null);
  wait(1000);
  expect(await look()).toEqual([1, null, null]);
  await change(-1);
  await republish(terms(10, 2));
  expect(await look()).toEqual([0, 10, 20]);
});

test('a clock that goes back takes nothing and pays no time twice, and one that was far ahead is got over', async () => {
  const { look } = await withEnergy(terms(HOUR / SECOND, 1000));
  server.clock.advance(5 * HOUR);
  expect((await look())[0]).toBe(5);
  server.clock.advance(-3 * HOUR);
  expect((await look()).slice(0, 2)).toEqual([5, 4 * 3600]);
  server.clock.advance(3 * HOUR);
  expect((await look())[0]).toBe(5);

  server.clock.advance(2 * DAY);
  expect((await look())[0]).toBe(53);
  server.clock.advance(-2 * DAY);
  expect((await look()).slice(0, 2)).toEqual([53, 3600]);
  server.clock.advance(HOUR);
  expect((await look())[0]).toBe(54);
});

test("a refill does not outdate support's dialog, but a colleague's grant does", async () => {
  const { id, player, change, look } = await withEnergy(terms(1, 100));
  const adjust = (amount) =>
    server.owner.raw(
      `mutation ($shown: JSON) { adjustBalance(accountId: "${player.id}", currencyId: "${id}", amount: 1, reason: "Test",
        requestId: "${randomUUID()}", shown: $shown) { id } }`,
      { shown: { balances: { [id]: amount } } },
    );
  wait(10);
  expect(await tally([adjust(4)])).toEqual({ OK: 1 });
  await change(1);
  expect(await tally([adjust(11), adjust(50)])).toEqual({ CONFLICT: 2 });
  expect((await look())[0]).toBe(12);
});

test('a repair takes back a wrong refill, out of what has refilled since too', async () => {
  const { id, version, look, change, republish } = await withEnergy(terms(10, 100, 50));
  wait(10);
  await change(-49);
  await republish(terms(10, 100));
  wait(30);
  const input = { cause: 'REGENERATION', subjectId: id, fromVersion: version, remedy: 'TAKE_BACK' };
  await server.owner.query('mutation ($input: RepairInput!) { startRepair(input: $input, reason: "Typo") { id } }', {
    input,
  });
  await passTime(server, 0);
  expect((await look())[0]).toBe(0);
});

test('a repair takes what the wrong terms gave and no more, whenever it was recorded', async () => {
  const { id, look, ledger, republish } = await withEnergy(terms(10, 1000));
  wait(30);
  const fromVersion = await republish(terms(10, 1000, 50));
  wait(20);
  await republish(terms(10, 1000));
  wait(10);
  expect((await look())[0]).toBe(104);
  expect(await ledger()).toEqual(['REGENERATION 3', 'REGENERATION 100', 'REGENERATION 1']);
  await server.owner.query('mutation ($input: RepairInput!) { startRepair(input: $input, reason: "Typo") { id } }', {
    input: { cause: 'REGENERATION', subjectId: id, fromVersion, remedy: 'TAKE_BACK' },
  });
  await passTime(server, 0);
  expect((await look())[0]).toBe(4);
});

test("new terms do not count for the past where the clock is a little behind the publisher's", async () => {
  const { look, republish } = await withEnergy(terms(10, 3));
  wait(1000);
  await republish(terms(10, 500));
  wait(-1);
  expect((await look())[0]).toBe(3);
});

test("a tester's terms count from the start of the test", async () => {
  const { id, player, look } = await withEnergy(terms(10, 3));
  wait(1000);
  await editor(server.owner).update('currency', id, { regeneration: terms(10, 500) });
  const sets = changeSets(server.owner);
  const set = await sets.do('test', { players: [player.id], acceptWarnings: true });
  wait(25);
  expect((await look()).slice(0, 2)).toEqual([5, 5]);
  await sets.do('withdraw', { id: set.id, discard: true });
  expect(await look()).toEqual([5, null, null]);
});

test('a refill that only testers have starts with the test, and its entries name the overlay', async () => {
  const { id, player, look, forSupport } = await withEnergy(terms(10, 3));
  await look();
  wait(1000);
  await editor(server.owner).update('currency', id, { regeneration: terms(10, 500) });
  await editor(server.owner).create('currency', { id: 'zest', name: 'Zest', regeneration: terms(10, 50) });
  const set = await changeSets(server.owner).do('test', { players: [player.id], acceptWarnings: true });
  wait(25);
  expect(await forSupport()).toMatchObject({ amount: 5, refilled: 5 });
  expect(await player.balances()).toMatchObject({ [id]: 5, zest: 2 });
  const entries = await server.db.ledgerEntry.findMany({ where: { currencyId: id }, orderBy: { sequence: 'asc' } });
  expect(entries.map(({ amount, overlays }) => [amount, overlays.length])).toEqual([
    [3n, 0],
    [2n, 1],
  ]);
  await changeSets(server.owner).do('withdraw', { id: set.id, discard: true });
});

test('a refill that a test has stopped goes on from the last use, and not from its beginning', async () => {
  const { id, player, look, change } = await withEnergy(terms(10, 30));
  await look();
  wait(1000);
  await editor(server.owner).update('currency', id, { regeneration: null });
  const set = await changeSets(server.owner).do('test', { players: [player.id], acceptWarnings: true });
  await change(-30);
  expect(await look()).toEqual([0, null, null]);
  await changeSets(server.owner).do('withdraw', { id: set.id, discard: true });
  wait(10);
  expect((await look())[0]).toBe(1);
});

test('the start-up preview shows a later refill, and stores none', async () => {
  const { id, player, ledger } = await withEnergy(terms(10, 3));
  const at = new Date(server.clock.now().getTime() + HOUR).toISOString();
  // The player's own command may have its turn, and be waiting for the preview's transaction.
  const { preview } = await server.app.services.load.commands.take(`by ${player.id}`, () =>
    server.owner.query(`{ preview: startUpPreview(player: "${player.id}", at: "${at}") { response } }`),
  );
  expect(preview.response.data.playerSnapshot.balances).toContainEqual(
    expect.objectContaining({ currencyId: id, amount: 3 }),
  );
  expect(await ledger()).toEqual([]);
});

// Last, since the owner's sign-in does not outlast the week.
test("a weekly campaign's terms count from each window's start, and one that was missed under the live terms", async () => {
  const { id, player, look } = await withEnergy(terms(10, 3));
  await editor(server.owner).update('currency', id, { regeneration: terms(10, 500) });
  const window = {
    startsAt: after(server, HOUR),
    endsAt: after(server, 2 * HOUR),
    repeatsWeekly: true,
    timeZone: 'UTC',
  };
  await campaigns(server.owner).start(window);
  wait(3600 + 25);
  expect((await look())[0]).toBe(5);
  wait(DAY / SECOND);
  expect(await look()).toEqual([5, null, null]);
  wait((6 * DAY) / SECOND);
  const { playerSnapshot } = await (await newGuest(server, player.secret)).query(`{ playerSnapshot { ${BALANCES} } }`);
  expect(playerSnapshot.balances).toContainEqual(expect.objectContaining({ currencyId: id, amount: 7 }));
});
