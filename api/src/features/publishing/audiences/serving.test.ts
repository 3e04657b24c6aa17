import { gunzipSync } from 'node:zlib';
import { request } from 'node:http';
import fc from 'fast-check';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { applyDelta } from '../../../../../sdk/src/delta';
import { onPostgres, useServer } from '../../../../test/harness';
import { campaigns } from '../../../../test/helpers/campaigns';
import { after, changeSets, offer, passTime, servedOffer } from '../../../../test/helpers/change-set';
import { editor } from '../../../../test/helpers/content';
import { ADJUST, newShopper, order, PURCHASE } from '../../../../test/helpers/economy';
import { listen, newGuest, tally, times } from '../../../../test/helpers/player';
import { newHero } from '../../../../test/helpers/rpg';
import { guestWith, publishSegment } from '../../../../test/helpers/segments';
import { eventually } from '../../../../test/support/wait';
import { HOUR, SECOND } from '../../../core/clock';

const server = useServer({ sample: true });
const edit = () => editor(server.owner);

const get = (path, token?, headers = {}) =>
  fetch(server.url + path, { headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) } });
const snapshot = async (token?, since = '') => (await get(`/content/snapshot?since=${since}`, token)).json();
const priceFor = async (client) => (await servedOffer(client, id)).price;

let [id, count] = ['', 0];
let started = [];
async function start(change, input = {}) {
  await edit().update('mallPrice', id, change);
  started.push(await campaigns(server.owner).start(input, { acceptWarnings: true }));
  return started.at(-1);
}

beforeAll(async () => {
  await publishSegment(server, 'ios', ['platform IS ios']);
  await publishSegment(server, 'never-bought', ['purchases IS 0']);
  await publishSegment(server, 'rich', ['balance:coins AT_LEAST 5000']);
});
beforeEach(async () => {
  await edit().create('mallPrice', offer((id = `offer-${++count}`), 100));
  await edit().publish();
  started = [];
  return () =>
    Promise.all(
      started.map((each) =>
        campaigns(server.owner)
          .do('end', each)
          .catch(() => undefined),
      ),
    );
});

test('no route shows a campaign before its start, outside its audience or after its end', async () => {
  const [inside, outside] = [await guestWith(server, { platform: 'iOS' }), await newGuest(server)];
  await start(
    { name: 'Hidden sale' },
    { segmentId: 'ios', startsAt: after(server, HOUR), endsAt: after(server, 2 * HOUR) },
  );
  const paths = [
    ...['/content/snapshot', '/content/snapshot?since=1', '/content/tables/mallPrices'],
    ...['/graphql?query={mallPrices{name}}', '/graphql?query={contentSnapshot{tables}}'],
  ];
  for (const isOpen of [false, true, false]) {
    for (const path of paths) {
      const tags = new Set();
      for (const token of [inside.token, outside.token, undefined, inside.token]) {
        const response = await get(path, token, { 'apollo-require-preflight': '1' });
        const isServed = isOpen && token === inside.token;
        expect((await response.text()).includes('Hidden sale'), path).toBe(isServed);
        expect(response.headers.get('cache-control')).toBe(isServed ? 'private, no-cache' : 'no-cache');
        tags.add(response.headers.get('etag'));
      }
      expect(tags.size).toBe(isOpen ? 2 : 1);
    }
    server.clock.advance(HOUR);
  }
});

test('an anonymous client gets a campaign for everyone, and none for a share or for all but some', async () => {
  await start({ price: 90 });
  await start({ price: 80 }, { percent: 99 });
  await start({ price: 70 }, { exceptSegmentId: 'rich' });
  expect([await priceFor(server.game()), await priceFor(await newGuest(server))]).toEqual([90, 70]);
});

test('a request for content follows the platform that it names itself', async () => {
  await start({ price: 80 }, { segmentId: 'ios' });
  const { token } = await newGuest(server);
  const priceOn = async (platform) => {
    const rows = await (await get('/content/tables/mallPrices', token, { 'x-client-platform': platform })).json();
    return rows.find((row) => row.id === id).price;
  };
  expect([await priceOn('android'), await priceOn('ios'), await priceOn(''), await priceOn('web')]).toEqual([
    100, 80, 80, 100,
  ]);
});

test('overlays merge field by field, and the later one wins', async () => {
  await start({ price: 80, name: 'First' }, { segmentId: 'ios' });
  await start({ price: 70 }, { segmentId: 'never-bought' });
  expect(await servedOffer(await guestWith(server, { platform: 'ios' }), id)).toMatchObject({
    name: 'First',
    price: 70,
  });
});

test("a first purchase's price is paid once, however many try for it on however many processes", async () => {
  const campaign = await start({ price: 10 }, { segmentId: 'never-bought' });
  const player = await newShopper(server, 1000);
  const clients = [player, onPostgres ? (await server.sibling()).game(player.token) : player];
  for (const client of clients) expect(await priceFor(client)).toBe(10);
  const outcomes = await tally(times(10, (at) => clients[at % 2].raw(PURCHASE, order(id, 10))));
  expect(outcomes).toEqual({ OK: 1, PRICE_CHANGED: 9 });

  const { sequence } = await server.db.changeSet.findUniqueOrThrow({ where: { id: campaign.changeSets[0].id } });
  expect(await server.db.purchase.findMany({ where: { accountId: player.id } })).toMatchObject([
    { paid: 10n, overlays: [Number(sequence)] },
  ]);
  for (const client of clients) expect(await priceFor(client)).toBe(100);
});

test.runIf(onPostgres)('a command with no plan pays by the segments that it finds behind the lock', async () => {
  await edit().update('outfit', 'festival-coat', { price: 1 });
  await start({ price: 80 }, { segmentId: 'ios' });
  const hero = await newHero(server);
  const moveTo = (platform, tx = server.db) =>
    tx.presence.update({ where: { accountId: hero.id }, data: { platform } });
  await moveTo('ios');
  let refusal;
  await server.app.services.db.transaction(async (tx) => {
    await tx.exec`SELECT FROM "Account" WHERE id = ${hero.id} FOR UPDATE`;
    refusal = hero.refusal('buyOutfit', { outfitId: 'festival-coat', expectedPrice: 1 });
    const waiting = () => server.db.sql`
      SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await eventually(async () => expect(await waiting()).not.toEqual([]));
    await moveTo('web', tx);
  });
  expect((await refusal).code).toBe('PRICE_CHANGED');
});

test.runIf(onPostgres)('content comes before a client gives up, while the database does not answer', async () => {
  await start({ price: 80 }, { segmentId: 'ios' });
  const [remembered, unknown] = [await guestWith(server, { platform: 'ios' }), await newGuest(server)];
  expect(await priceFor(remembered)).toBe(80);
  server.clock.advance(6 * SECOND);
  const priceInTime = async ({ token }) => {
    const asking = { headers: { authorization: `Bearer ${token}` }, signal: AbortSignal.timeout(8 * SECOND) };
    const rows = await (await fetch(`${server.url}/content/tables/mallPrices`, asking)).json();
    return rows.find((row) => row.id === id).price;
  };
  await server.app.services.db.transaction(async (tx) => {
    await tx.exec`LOCK TABLE "Presence"`;
    expect(await Promise.all([remembered, unknown].map(priceInTime))).toEqual([80, 100]);
  });
});

test("a tester's own table is served beside the campaigns that they are in", async () => {
  await start({ price: 10 }, { segmentId: 'never-bought' });
  const player = await newShopper(server, 1000);
  const sdl = 'type Kite @collection(plural: "kites") { id: ID! name: String }';
  await server.owner.query('mutation ($sdl: String!) { saveDeclaration(name: "kites", sdl: $sdl) { name } }', { sdl });
  const sets = changeSets(server.owner);
  const set = await sets.do('test', { players: [player.id], acceptWarnings: true });
  expect(await player.query('{ kites { id } }')).toEqual({ kites: [] });
  expect(await tally(times(2, () => player.raw(PURCHASE, order(id, 10))))).toEqual({ OK: 1, PRICE_CHANGED: 1 });
  await sets.do('withdraw', { id: set.id, discard: true });
});

test('a purchase shows in the content at once, and on another process within five seconds', async () => {
  await start({ price: 10 }, { segmentId: 'never-bought' });
  const player = await newShopper(server, 1000);
  const there = onPostgres ? (await server.sibling()).game(player.token) : player;
  expect([await priceFor(player), await priceFor(there)]).toEqual([10, 10]);
  await player.query(PURCHASE, order(id, 10));
  expect(await priceFor(player)).toBe(100);
  server.clock.advance(5 * SECOND + 1);
  expect(await priceFor(there)).toBe(100);
});

test('a socket hears when a window opens and closes and when its player joins, and no other does', async () => {
  const [player, other] = [await newShopper(server, 5000), await newShopper(server)];
  const [hears, otherHears] = [await listen(server, player.token), await listen(server, other.token)];
  const versions = ({ events }) =>
    events.filter(({ kind }) => kind === 'CONTENT_PUBLISHED').map(({ version }) => version);
  const live = (await snapshot()).version;
  await start(
    { price: 80 },
    { segmentId: 'rich', startsAt: after(server, 10 * SECOND), endsAt: after(server, 20 * SECOND) },
  );
  await passTime(server, 10 * SECOND);
  const { version } = await snapshot(player.token);
  await eventually(() => expect(versions(hears)).toEqual([version]));
  await otherHears.query('{ me { id } }');
  expect(versions(otherHears)).toEqual([]);

  await server.owner.query(ADJUST, other.change('coins', 5000));
  await passTime(server, 0);
  await passTime(server, 10 * SECOND);
  await eventually(() => expect([versions(hears), versions(otherHears)]).toEqual(times(2, () => [version, live])));
});

test('a snapshot with overlays is a sound gzip file, and the same as the query gives', async () => {
  await start({ price: 80 }, { segmentId: 'never-bought' });
  const player = await newGuest(server);
  const headers = { authorization: `Bearer ${player.token}`, 'accept-encoding': 'br, gzip' };
  const response = await new Promise((resolve) =>
    request(`${server.url}/content/snapshot`, { headers }, resolve).end(),
  );
  const { contentSnapshot } = await player.query('{ contentSnapshot { version hash full tables removed } }');
  expect(JSON.parse(gunzipSync(Buffer.concat(await response.toArray())))).toEqual(contentSnapshot);
  expect(await (await get('/content/snapshot', player.token, { 'accept-encoding': 'identity' })).json()).toEqual(
    contentSnapshot,
  );
  expect((await get('/content/snapshot', player.token, { 'if-none-match': response.headers.etag })).status).toBe(304);
});

test("a delta follows a start and a publish, and tells nothing to whoever has another's version", async () => {
  const [player, other] = [await guestWith(server, { platform: 'ios' }), await newGuest(server)];
  const before = await snapshot(player.token);
  await edit().create('mallPrice', offer('only-for-some', 10));
  await start({ price: 80 }, { segmentId: 'ios' });
  const during = await snapshot(player.token, before.version);
  expect([during.full, during.tables.mallPrices.map((row) => row.id).sort()]).toEqual([false, [id, 'only-for-some']]);

  await edit().update('mallPrice', id, { name: 'Fixed' });
  await edit().publish();
  expect(await snapshot(player.token, during.version)).toMatchObject({
    full: false,
    tables: { mallPrices: [{ id, name: 'Fixed', price: 80 }] },
  });
  expect(await snapshot(other.token, during.version)).toEqual(await snapshot());
});

test('deltas keep a client in step through any starts, ends and publishes', async () => {
  const { token } = await guestWith(server, { platform: 'ios' });
  let held = await snapshot(token);
  let deltas = 0;
  const steps = fc.sample(fc.constantFrom('start', 'start', 'add', 'end', 'publish'), { seed: 22, numRuns: 16 });
  for (const [at, step] of steps.entries()) {
    if (step === 'add') await edit().create('mallPrice', offer(`added-${at}`, 10));
    if (step === 'start' || step === 'add') await start({ price: 80 + at }, { segmentId: at % 3 ? 'ios' : 'rich' });
    if (step === 'end' && started.length > 0) await campaigns(server.owner).do('end', started.shift());
    if (step === 'publish')
      await edit()
        .update('mallPrice', id, { name: `Name ${at}` })
        .then(() => edit().publish());
    const answer = await snapshot(token, held.version);
    if (!answer.full && answer.version !== held.version) deltas++;
    held = { ...answer, tables: answer.full ? answer.tables : applyDelta(held.tables, answer) };
    const { tables, hash, version } = await snapshot(token);
    expect([held.tables, held.hash, held.version]).toEqual([tables, hash, version]);
  }
  expect(deltas).toBeGreaterThan(5);
});
