import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { changeSets, offer, pendingCount, servedOffer } from '../../../../../test/helpers/change-set';
import { editor, fetchSnapshot } from '../../../../../test/helpers/content';
import { onPostgres, useServer } from '../../../../../test/harness';
import { listen, newGuest, newPlayer } from '../../../../../test/helpers/player';
import { eventually } from '../../../../../test/support/wait';

const server = useServer();
const edit = () => editor(server.owner);
const sets = () => changeSets(server.owner);

const get = (path: string, token?: string, headers = {}) =>
  fetch(server.url + path, { headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) } });
const buy = (player, expectedPrice: number) =>
  player.raw(
    `mutation { purchase(mallPriceId: "${id}", expectedPrice: ${expectedPrice}, requestId: "${randomUUID()}") { paid } }`,
  );

let [id, count, live] = ['', 0, 0];
let tester, other, set;
beforeEach(async () => {
  await edit().create('mallPrice', offer((id = `offer-${++count}`), 100));
  live = await edit().publish();
  [tester, other] = [await newGuest(server), await newGuest(server)];
  await edit().update('mallPrice', id, { price: 80 });
  await edit().create('mallPrice', offer(`secret-${count}`, 10));
  set = await sets().do('test', { players: [tester.supportCode] });
  return () =>
    sets()
      .refusal('withdraw', { id: set.id, discard: true })
      .catch(() => undefined);
});

test('every route serves the tester one release and everyone else another, in whichever order they ask', async () => {
  expect(set.testVersion).toBeGreaterThan(live);
  const paths = ['/content/snapshot', '/content/tables/mallPrices', '/graphql?query={mallPrices{id}}'];
  for (const path of paths) {
    for (const token of [tester.token, other.token, undefined, 'nonsense', tester.token]) {
      const response = await get(path, token, { 'apollo-require-preflight': '1' });
      const isTester = token === tester.token;
      expect((await response.text()).includes(`secret-${count}`)).toBe(isTester);
      expect(response.headers.get('cache-control')).toBe(isTester ? 'private, no-cache' : 'no-cache');
      expect(response.headers.get('vary')).toContain('Authorization');
    }
  }
  const etag = (await get('/content/snapshot')).headers.get('etag');
  expect((await get('/content/snapshot', tester.token, { 'if-none-match': etag })).status).toBe(200);

  await server.owner.query(`mutation { kickPlayer(accountId: "${tester.id}", reason: "Test") { id } }`);
  expect(await servedOffer(tester, id)).toMatchObject({ price: 100 });
});

test("the rules use the player's release, and the ledger names it", async () => {
  for (const { id: accountId } of [tester, other]) {
    await server.owner.query(
      `mutation { adjustBalance(accountId: "${accountId}", currencyId: "coins", amount: 100, reason: "Test", requestId: "${accountId}") { balanceAfter } }`,
    );
  }
  expect((await buy(other, 80)).body.errors[0].extensions).toMatchObject({ code: 'PRICE_CHANGED', price: 100 });
  expect((await buy(tester, 80)).body.data.purchase).toEqual({ paid: 80 });
  const { sequence } = await server.db.changeSet.findUniqueOrThrow({ where: { id: set.id } });
  const served = { releaseVersion: live, overlays: [Number(sequence)] };
  expect(await server.db.purchase.findFirstOrThrow({ where: { accountId: tester.id } })).toMatchObject(served);
  const entries = await server.db.ledgerEntry.findMany({ where: { cause: 'PURCHASE', accountId: tester.id } });
  expect(entries).toMatchObject([served, served]);

  await sets().do('withdraw', { id: set.id, discard: true });
  const then = await server.app.services.content.servedThen(server.db, served);
  expect([then.clientVersion, then.table('mallPrices').get(id).price]).toEqual([set.testVersion, 80]);
});

test("a testers' release that was stored can be read and compared, and is no release to roll back to", async () => {
  await sets().do('withdraw', { id: set.id, discard: true });
  const [{ lastVersion: version }] = await server.db.contentState.updateManyAndReturn({
    data: { lastVersion: { increment: 1 } },
  });
  const stored = { note: 'Tried', authorName: 'owner', publishedAt: server.clock.now(), hash: '', changeCount: 2 };
  await server.db.release.create({ data: { ...stored, version, kind: 'TEST', changeSetId: set.id } });
  const { release, releases, compareReleases } = await server.owner.query(`{
    release(version: ${version}) { kind }  releases(first: 1) { nodes { version } }
    compareReleases(from: ${live}, to: ${version}) { totalCount }
  }`);
  expect([release.kind, releases.nodes[0].version, compareReleases.totalCount]).toEqual(['TEST', live, 2]);
  const rollback = `mutation { rollback(version: ${version}, reason: "Sneak") { version } }`;
  expect(await server.owner.error(rollback)).toMatchObject({ code: 'NOT_ALLOWED' });
});

test('a publish meanwhile reaches the testers too, each side hears of its own version, and no delta leaks', async () => {
  const [testerHears, otherHears] = [await listen(server, tester.token), await listen(server, other.token)];
  await edit().update('mallPrice', id, { name: 'Fixed' });
  const fixed = await edit().publish();
  const { testVersion } = await sets().do('read', { id: set.id });
  expect(await servedOffer(tester, id)).toMatchObject({ name: 'Fixed', price: 80 });
  expect(await servedOffer(other, id)).toMatchObject({ name: 'Fixed', price: 100 });
  const guessed = await fetchSnapshot(server, set.testVersion);
  expect(guessed.full).toBe(true);
  expect(JSON.stringify(guessed)).not.toContain(`secret-${count}`);

  await sets().do('setTesters', { id: set.id, players: [tester.id] });
  const { releaseVersion } = await sets().do('publish', { id: set.id });
  expect(await servedOffer(other, id)).toMatchObject({ name: 'Fixed', price: 80 });
  await eventually(() => {
    expect(otherHears.events.map(({ version }) => version)).toEqual([fixed, releaseVersion]);
    expect([testerHears.events[0].version, testerHears.events.at(-1).version]).toEqual([testVersion, releaseVersion]);
  });
});

test('withdrawing tells the testers, gives them the live release whole, and returns the edits', async () => {
  const hears = await listen(server, tester.token);
  await sets().do('withdraw', { id: set.id });
  await eventually(() => expect(hears.events).toMatchObject([{ kind: 'CONTENT_PUBLISHED', version: live }]));
  const snapshot = await (await get(`/content/snapshot?since=${set.testVersion}`, tester.token)).json();
  expect(snapshot).toEqual(await fetchSnapshot(server));
  expect(await pendingCount(server.owner)).toBe(2);
});

test('a fix that conflicts reaches the testers as it is', async () => {
  await edit().update('mallPrice', id, { price: 120 });
  await edit().publish();
  expect(await sets().do('read', { id: set.id })).toMatchObject({ state: 'HELD', testVersion: null });
  expect(await servedOffer(tester, id)).toMatchObject({ price: 120 });
});

test('testers are named players who test nothing else, and can be replaced', async () => {
  const named = await newPlayer(server);
  await edit().update('mallPrice', id, { name: 'Second' });
  expect(await sets().refusal('test', { players: [named.username, 'nobody'] })).toMatchObject({
    fields: [{ path: 'players.1' }],
  });
  expect((await sets().refusal('test', { players: [tester.id] })).message).toContain('who is testing "Planned"');
  expect(await pendingCount(server.owner)).toBe(1);

  await sets().do('setTesters', { id: set.id, players: [named.username] });
  expect([(await servedOffer(named, id)).price, (await servedOffer(tester, id)).price]).toEqual([80, 100]);
});

test.runIf(onPostgres)('another process serves the testers from its start, and follows a withdrawal', async () => {
  const there = (await server.sibling()).game(tester.token);
  expect(await servedOffer(there, id)).toMatchObject({ price: 80 });
  await sets().do('withdraw', { id: set.id, discard: true });
  await eventually(async () => expect(await servedOffer(there, id)).toMatchObject({ price: 100 }));
});
