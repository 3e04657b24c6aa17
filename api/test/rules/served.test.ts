import { randomUUID } from 'node:crypto';
import { expect, onTestFinished, test } from 'vitest';
import { newSegment } from '../helpers/addressing';
import { campaigns } from '../helpers/campaigns';
import { changeSets } from '../helpers/change-set';
import { editor } from '../helpers/content';
import { ADJUST, doctorsFindings, GRANT } from '../helpers/economy';
import { paymentsOf } from '../helpers/payments';
import { newGuest } from '../helpers/player';
import { publishSegment } from '../helpers/segments';
import { newApiKey } from '../helpers/team';
import { gems, scripts, useGame, WIN } from './game';

const { server, newHero } = useGame();

/** Serves the pending changes to this player alone, until the function that it gives is called. */
async function serveTo({ id }) {
  const sets = changeSets(server.owner);
  const set = await sets.do('test', { players: [id], acceptWarnings: true });
  let ending;
  const end = () => (ending ??= sets.do('withdraw', { id: set.id, discard: true }));
  onTestFinished(end);
  return end;
}

test('a hook at sign-in reads what the player is served', async () => {
  const [tester, other] = [await newHero(), await newHero()];
  await editor(server.owner).update('mission', 'cave', { fee: 3 });
  await serveTo(tester);
  const fees = [];
  scripts.set('signedIn', ({ content }) => void fees.push(content.missions.get('cave').fee));
  for (const { secret } of [tester, other]) await newGuest(server, secret);
  expect(fees).toEqual([3, 10]);
});

test("a new account's hooks read the campaign for what its client says of itself", async () => {
  const club = await newSegment(server);
  await editor(server.owner).update('mission', 'cave', { fee: 2 });
  const { id } = await campaigns(server.owner).start({ segmentId: club.id });
  onTestFinished(() => campaigns(server.owner).do('end', { id }));
  const fees = [];
  for (const hook of ['accountCreated', 'signedIn'])
    scripts.set(hook, ({ content }) => void fees.push(content.missions.get('cave').fee));
  await club.newMember();
  await club.admit(await newGuest(server));
  expect(fees).toEqual([2, 2, 10, 10, 2]);
});

/** The cave's fee is 2 instead of 10 for a player who has all of their first 100 gems. */
async function discountForTheRich() {
  const segmentId = `rich-${randomUUID()}`;
  await publishSegment(server, segmentId, ['balance:gems AT_LEAST 100']);
  await editor(server.owner).update('mission', 'cave', { fee: 2 });
  const { id } = await campaigns(server.owner).start({ segmentId });
  onTestFinished(() => campaigns(server.owner).do('end', { id }));
}

test("a studio's rule stops giving a segment's price as soon as its player has left the segment", async () => {
  await discountForTheRich();
  const player = await newHero();
  for (let wins = 0; wins < 3; wins++) await player.query(WIN, { requestId: randomUUID() });
  expect((await player.balances()).gems).toBe(100 - 2 - 10 - 10);
});

test('a rule that waits starts again if its player has left a campaign meanwhile', async () => {
  await discountForTheRich();
  const player = await newHero();
  let leaving;
  const fee = await player.play(async ({ content }) => {
    const { fee } = content.missions.get('cave');
    await (leaving ??= server.owner.query(ADJUST, player.change('gems', -1)));
    return fee;
  });
  expect(fee).toBe(10);
});

test("a campaign's review warns of an item that players would keep, and refuses a score board", async () => {
  await editor(server.owner).create('item', { id: 'lantern', name: 'Lantern' });
  await editor(server.owner).create('scoreBoard', { id: 'race', name: 'Race' });
  const { errors, warnings } = await campaigns(server.owner).do('outlook', { input: { name: 'Fair' } });
  expect(errors).toMatchObject([{ rule: 'sameForEveryone', rowId: 'race' }]);
  expect(warnings).toContainEqual(expect.objectContaining({ rule: 'keptAfterCampaign', rowId: 'lantern' }));
  await editor(server.owner).publish();
});

test("a server's payment gives the product that its player is served, and one that waits keeps it", async () => {
  const payments = paymentsOf(server);
  await payments.publish({ id: 'pack', reward: gems(10) });
  const [tester, other] = [await newHero(), await newHero()];
  await editor(server.owner).update('product', 'pack', { reward: gems(20) });
  const end = await serveTo(tester);
  expect((await payments.record(tester, 'pack')).received).toMatchObject(gems(20));
  expect((await payments.record(other, 'pack')).received).toMatchObject(gems(10));

  scripts.set('paymentDelivered', () => Promise.reject(new Error('Not yet')));
  const waiting = await payments.record(tester, 'pack');
  expect(waiting.waitReason).toBe('RULE_FAILED');
  await end();
  scripts.clear();
  server.clock.advance(10 * 60_000);
  await server.app.services.housekeeping.runAll();
  expect(await payments.read(waiting)).toMatchObject({ state: 'PAID', received: gems(20) });
});

test("a studio's server can ask for one player's content", async () => {
  const [tester, other] = [await newHero(), await newHero()];
  await editor(server.owner).update('mission', 'cave', { fee: 4 });
  await serveTo(tester);
  const { client: key } = await newApiKey(server, ['content.read', 'players.read']);
  const get = (query: string, { token } = key) =>
    fetch(`${server.url}/admin/live-content${query}`, { headers: { authorization: `Bearer ${token}` } });
  const feeIn = async (query: string) =>
    (await (await get(query)).json()).tables.missions.find(({ id }) => id === 'cave').fee;

  expect([await feeIn(`?accountId=${tester.id}`), await feeIn(`?accountId=${other.id}`), await feeIn('')]).toEqual([
    4, 10, 10,
  ]);
  expect((await get('?accountId=nobody')).status).toBe(404);
  for (const query of ['?accountId=', '?accountId=%00', '?accountId=a&accountId=b'])
    expect((await get(query)).status).toBe(400);
  expect((await get(`?accountId=${tester.id}`, (await newApiKey(server, ['content.read'])).client)).status).toBe(403);
});

test('what only an overlay had is shown to staff as the player has it, and breaks nothing afterwards', async () => {
  const player = await newHero();
  await editor(server.owner).create('currency', { id: 'shells', name: 'Shells', startingBalance: 5 });
  await editor(server.owner).create('item', { id: 'net', name: 'Net' });
  const end = await serveTo(player);
  const forSupport = async () => {
    const { wallets, bagCells } = await server.owner.query(`{
      wallets(accountId: "${player.id}") { nodes { currencyId amount published } }
      bagCells(characterId: "${player.characterId}") { nodes { itemId published } }
    }`);
    return [wallets.nodes.find(({ currencyId }) => currencyId === 'shells'), ...bagCells.nodes];
  };
  const reward = { currencies: [{ currencyId: 'shells', amount: 2 }], items: [{ itemId: 'net', quantity: 1 }] };
  await server.owner.query(GRANT, { accountId: player.id, reward, requestId: randomUUID() });
  const held = (published: boolean) => [
    { currencyId: 'shells', amount: 7, published },
    { itemId: 'net', published },
  ];
  expect(await forSupport()).toEqual(held(true));

  await end();
  expect(await forSupport()).toEqual(held(false));
  expect([(await player.balances()).shells, await player.bag()]).toEqual([7, [[0, 'net', 1]]]);
  const { ledgerEntries } = await server.owner.query(
    `{ ledgerEntries(accountId: "${player.id}") { nodes { currencyId } } }`,
  );
  expect(ledgerEntries.nodes).toContainEqual({ currencyId: 'shells' });
  expect(await doctorsFindings(server)).toEqual([]);
});
