import { beforeAll, expect, test } from 'vitest';
import { campaigns, useOffer } from '../../../../../test/helpers/campaigns';
import { after, changeSets, passTime } from '../../../../../test/helpers/change-set';
import { newGuest } from '../../../../../test/helpers/player';
import { guestWith, publishSegment } from '../../../../../test/helpers/segments';
import { useServer } from '../../../../../test/harness';
import { HOUR } from '../../../../core/clock';

const server = useServer({ env: { RATE_LIMITS: 'off' } });
const shop = useOffer(server);
const PREVIEW = `query ($draft: Boolean, $version: Int, $player: String, $at: DateTime, $platform: String) {
  preview: startUpPreview(draft: $draft, version: $version, player: $player, at: $at, platform: $platform) {
    query response
    standings { overlay { name } verdict opensAt segmentName conditions { trait of operator value } }
    overlaidRows { rowId values { field before after setBy { name } overridden { overlay { name } value } } }
  }
}`;
const OF_PLAYER = 'query ($id: ID!) { playerOverlays(accountId: $id) { overlay { name } verdict } }';
const verdictsIn = (standings) => Object.fromEntries(standings.map(({ overlay, verdict }) => [overlay.name, verdict]));

async function preview(variables = {}, client = server.owner) {
  const found = (await client.query(PREVIEW, variables)).preview;
  const { price } = found.response.data.contentSnapshot.tables.mallPrices.find(({ id }) => id === shop.id);
  return { ...found, price, verdicts: verdictsIn(found.standings) };
}

async function run(name: string, values: object, input = {}) {
  await shop.set(values);
  return campaigns(server.owner).start({ name, ...input });
}

beforeAll(async () => {
  await publishSegment(server, 'ios', ['platform IS ios', 'daysSinceJoining AT_MOST 30']);
  await publishSegment(server, 'rich', ['balance:coins AT_LEAST 5000']);
});

test('it gives a verdict on each campaign and test, and says which set each value', async () => {
  const player = await guestWith(server, { platform: 'ios' });
  await run('All', { price: 90, name: 'Sale' });
  await run('Phones', { price: 80 }, { segmentId: 'ios' });
  await run('Rich', { price: 70 }, { segmentId: 'rich' });
  await run('Others', { price: 60 }, { exceptSegmentId: 'ios' });
  await run('Later', { price: 50 }, { startsAt: after(server, HOUR), endsAt: after(server, 2 * HOUR) });
  await campaigns(server.owner).do('pause', { id: (await run('Paused', { price: 40 })).id });
  await shop.set({ price: 35 });
  const tester = await newGuest(server);
  const tested = await changeSets(server.owner).do('test', {
    players: [tester.id],
    note: 'Trial',
    acceptWarnings: true,
  });
  await shop.setPolicy('ALWAYS');
  await run('Waiting', { price: 30 });

  const shown = await preview({ player: player.id });
  expect(shown.verdicts).toEqual({
    ...{ All: 'SERVED', Phones: 'SERVED', Rich: 'NOT_IN_SEGMENT', Others: 'IN_EXCEPTED_SEGMENT' },
    ...{ Later: 'NOT_STARTED', Paused: 'PAUSED', Waiting: 'AWAITING_APPROVAL', Trial: 'NOT_A_TESTER' },
  });
  expect(shown.standings[2]).toMatchObject({
    segmentName: 'rich',
    conditions: [{ trait: 'Balance', of: 'Coins', operator: 'AT_LEAST', value: '5000' }],
  });
  expect(shown.overlaidRows[0].values).toEqual([
    { field: 'name', before: shop.id, after: 'Sale', setBy: [{ name: 'All' }], overridden: [] },
    {
      ...{ field: 'price', before: 100, after: 80, setBy: [{ name: 'Phones' }] },
      overridden: [{ overlay: { name: 'All' }, value: 90 }],
    },
  ]);
  expect((await player.raw(shown.query)).body).toEqual(shown.response);
  expect(verdictsIn((await server.owner.query(OF_PLAYER, { id: player.id })).playerOverlays)).toEqual({
    All: 'SERVED',
    Phones: 'SERVED',
  });

  expect(await preview()).toMatchObject({ price: 90, verdicts: { Phones: 'SIGNED_OUT', Others: 'SIGNED_OUT' } });
  expect(await preview({ player: tester.id })).toMatchObject({ price: 35, verdicts: { Trial: 'SERVED' } });
  expect(await preview({ at: after(server, HOUR) })).toMatchObject({ price: 50, verdicts: { Later: 'SERVED' } });
  expect(await preview({ at: after(server, 2 * HOUR) })).toMatchObject({ price: 90, verdicts: { Later: 'OVER' } });
  await changeSets(server.owner).do('withdraw', { id: tested.id, discard: true });
});

test('a claimed platform decides the preview, and is not remembered', async () => {
  const player = await guestWith(server, { platform: 'android' });
  await run('Phones', { price: 80 }, { segmentId: 'ios' });
  const presence = () => server.db.presence.findUnique({ where: { accountId: player.id } });
  const before = await presence();
  expect((await preview({ player: player.id })).standings[0].conditions).toMatchObject([{ trait: 'Platform' }]);
  expect(await preview({ player: player.id, platform: 'iOS' })).toMatchObject({ price: 80 });
  expect(await presence()).toEqual(before);
  expect(await shop.priceFor(player)).toBe(100);
});

test('campaigns lie on the draft, on a release and on the past, unless they would be held there', async () => {
  const { id } = await run('All', { price: 90 });
  await shop.set({ name: 'Renamed' });
  expect(await preview({ draft: true })).toMatchObject({ price: 90 });
  expect(await preview({ version: shop.version })).toMatchObject({ price: 90 });
  await shop.set({ price: 120 });
  expect(await preview({ draft: true })).toMatchObject({ price: 120, verdicts: { All: 'HELD' } });

  await passTime(server, HOUR);
  await campaigns(server.owner).do('end', { id });
  expect(await preview()).toMatchObject({ price: 100, standings: [] });
  expect(await preview({ at: after(server, -HOUR / 2) })).toMatchObject({ price: 90 });
});

test('it tells nothing of a segment to someone who may not see what the segment asks about', async () => {
  const player = await guestWith(server, { platform: 'ios' });
  await run('Phones', { price: 80 }, { segmentId: 'ios' });
  await run('Poor', { price: 70 }, { exceptSegmentId: 'rich' });
  async function seenWith(...permissions: string[]) {
    const { createApiKey } = await server.owner.query(
      'mutation ($permissions: [String!]!) { createApiKey(input: { name: "Reader", permissions: $permissions }) { token } }',
      { permissions: ['content.read', ...permissions] },
    );
    const { price, verdicts } = await preview({ player: player.id }, server.admin(createApiKey.token));
    return [price, verdicts.Phones, verdicts.Poor];
  }
  expect(await seenWith()).toEqual([100, 'WITHHELD', 'WITHHELD']);
  expect(await seenWith('players.read')).toEqual([80, 'SERVED', 'WITHHELD']);
  expect(await seenWith('players.read', 'economy.read')).toEqual([70, 'SERVED', 'SERVED']);
});

test("it foretells a player's place in an experiment, without counting them", async () => {
  const players = await Promise.all(Array.from({ length: 12 }, () => newGuest(server)));
  await shop.set({ price: 80 });
  const { startExperiment } = await server.owner.query(
    'mutation { startExperiment(input: { name: "Cheap", metric: PURCHASED, percent: 70 }, acceptWarnings: true) { id } }',
  );
  const foretold = [];
  for (const { id } of players) {
    const { price, standings } = await preview({ player: id });
    const { playerOverlays } = await server.owner.query(OF_PLAYER, { id });
    foretold.push({ price, verdict: standings[0].verdict, onPage: playerOverlays[0]?.verdict ?? 'BEYOND_PERCENT' });
  }
  const where = { campaignId: startExperiment.id };
  expect(await server.db.enrolment.count({ where })).toBe(0);

  const happened = [];
  for (const player of players) {
    const price = await shop.priceFor(player);
    const counted = await server.db.enrolment.findFirst({ where: { ...where, accountId: player.id } });
    const verdict = counted ? ['CONTROL', 'SERVED'][counted.arm] : 'BEYOND_PERCENT';
    happened.push({ price, verdict, onPage: verdict });
  }
  expect(foretold).toEqual(happened);
});
