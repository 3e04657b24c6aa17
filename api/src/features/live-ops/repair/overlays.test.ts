import { afterEach, expect, test } from 'vitest';
import { campaigns, useOffer } from '../../../../test/helpers/campaigns';
import { changeSets, offer, passTime } from '../../../../test/helpers/change-set';
import { level } from '../../../../test/helpers/content';
import { doctorsFindings, newShopper, order, PURCHASE } from '../../../../test/helpers/economy';
import { useServer } from '../../../../test/harness';

const server = useServer({ env: { RATE_LIMITS: 'off' } });
const shop = useOffer(server);
const START = 'mutation ($input: RepairInput!) { startRepair(input: $input, reason: "Typo") { id overlayId } }';
const PREVIEW = `query ($input: RepairInput!) {
  previewRepair(input: $input) { recordCount overriddenCount isOngoing paid { amount } }
}`;
const preview = async (input) =>
  (await server.owner.query(PREVIEW, { input: { cause: 'PURCHASE', subjectId: shop.id, ...input } })).previewRepair;
const coins = async (player) => (await player.balances()).coins;
const end = ({ id }) => campaigns(server.owner).do('end', { id });

async function run(values, input = {}) {
  await shop.set(values);
  return campaigns(server.owner).start(input);
}

async function buyer(price: number, id = shop.id) {
  const player = await newShopper(server, 1000);
  await player.query(PURCHASE, order(id, price));
  return player;
}

afterEach(async () => expect(await doctorsFindings(server)).toEqual([]));

test('a span takes in the campaign that brought the mistake, and leaves out those that hid it', async () => {
  const early = await run({ price: 5 });
  await buyer(5);
  const above = await run({ price: 70 });
  await buyer(70);
  await end(above);
  const published = await campaigns(server.owner).do('publish', { id: early.id, acceptWarnings: true });
  const fromVersion = published.changeSets[0].releaseVersion;
  await buyer(5);
  for (const [values, price] of [
    [{ name: 'Renamed' }, 5],
    [{ price: 40 }, 40],
    [{ salePrice: 3 }, 3],
  ]) {
    const campaign = await run(values);
    await buyer(price);
    await end(campaign);
  }
  expect(await preview({ fromVersion })).toMatchObject({ recordCount: 3, paid: [{ amount: 15 }], overriddenCount: 3 });
});

test('those whom a campaign gave another reward than a mistaken setting are left out', async () => {
  const clear = async () =>
    (await newShopper(server)).query('mutation { submitAnswer(levelId: "level-1", answer: "answer 1") { correct } }');
  await shop.edit().create('level', level(1));
  await shop.edit().publish();
  await shop.edit().settings({ clearReward: 100 });
  const fromVersion = await shop.edit().publish();
  await run({ price: 90 });
  await clear();
  await shop.edit().settings({ clearReward: 3 });
  const { id: overlayId } = await campaigns(server.owner).start();
  await clear();
  const scope = { cause: 'LEVEL_CLEAR', subjectId: null };
  expect(await preview({ ...scope, fromVersion })).toMatchObject({ recordCount: 1, overriddenCount: 1 });
  expect(await preview({ ...scope, overlayId })).toMatchObject({ recordCount: 1, overriddenCount: 0 });
});

test('a campaign is repaired to what each player would have paid without it, and only once', async () => {
  const honest = await buyer(100);
  const below = await run({ price: 80 });
  const wrong = await run({ price: 500 }, { name: 'Typo' });
  const onSale = await buyer(500);
  await end(below);
  const regular = await buyer(500);
  await run({ price: 60 });
  const spared = await buyer(60);

  const { overlayIncidents } = await server.owner.query(
    `{ overlayIncidents(overlayId: "${wrong.id}") { subjectId playerCount amount overlay { id name } } }`,
  );
  const overlay = { id: wrong.id, name: 'Typo' };
  expect(overlayIncidents).toEqual([{ subjectId: shop.id, playerCount: 2, amount: 500, overlay }]);
  expect(await preview({ overlayId: wrong.id })).toMatchObject({ isOngoing: true, overriddenCount: 1 });
  await end(wrong);
  expect(await preview({ overlayId: wrong.id })).toMatchObject({ isOngoing: false, recordCount: 2 });

  const input = { cause: 'PURCHASE', subjectId: shop.id, remedy: 'REFUND_OVERCHARGE', currencyId: 'coins' };
  for (const overlayId of [wrong.id, wrong.changeSets[0].id])
    await server.owner.query(START, { input: { ...input, overlayId } });
  await passTime(server, 0);
  expect(await Promise.all([honest, onSale, regular, spared].map(coins))).toEqual([900, 920, 900, 940]);
  expect(await server.owner.error(START, { input: { ...input, overlayId: wrong.id } })).toMatchObject({
    code: 'CONFLICT',
  });
});

test('an offer that only a campaign had is undone, but has no right price of its own', async () => {
  await shop.edit().create('mallPrice', offer('special', 7));
  const campaign = await campaigns(server.owner).start();
  const player = await buyer(7, 'special');
  await end(campaign);
  const input = { cause: 'PURCHASE', subjectId: 'special', overlayId: campaign.id };
  const charge = { ...input, remedy: 'CHARGE_DIFFERENCE', currencyId: 'coins' };
  expect((await server.owner.error(START, { input: charge })).message).toContain('no release had this row');
  await server.owner.query(START, { input });
  await passTime(server, 0);
  expect(await coins(player)).toBe(1000);
});

test("an experiment's repair leaves its control alone", async () => {
  await shop.set({ price: 5 });
  const { startExperiment: experiment } = await server.owner.query(
    'mutation { startExperiment(input: { name: "Cheap", metric: PURCHASED }, acceptWarnings: true) { id } }',
  );
  const prices: number[] = [];
  while (!prices.includes(5) || !prices.includes(100)) {
    const player = await newShopper(server, 100);
    prices.push(await shop.priceFor(player));
    await player.query(PURCHASE, order(shop.id, prices.at(-1)));
  }
  const arm = await server.db.changeSet.findFirstOrThrow({ where: { campaignId: experiment.id } });
  const recordCount = prices.filter((price) => price === 5).length;
  for (const overlayId of [experiment.id, arm.id]) expect(await preview({ overlayId })).toMatchObject({ recordCount });
});

test('records of a stored release of the kind TEST are found by its number and by its change set', async () => {
  const sets = changeSets(server.owner);
  const tester = await newShopper(server, 1000);
  await shop.set({ price: 5 });
  const { id } = await sets.do('test', { players: [tester.id], acceptWarnings: true });
  const { purchase } = await tester.query(PURCHASE, order(shop.id, 5));
  const version = shop.version + 1;
  const live = await server.db.release.findUniqueOrThrow({ where: { version: shop.version } });
  await server.db.release.create({ data: { ...live, version, kind: 'TEST', changeSetId: id } });
  await server.db.contentState.updateMany({ data: { lastVersion: version } });
  await server.db.purchase.update({ where: { id: purchase.id }, data: { releaseVersion: version, overlays: [] } });
  await buyer(100);
  await tester.query(PURCHASE, order(shop.id, 5));

  const both = { recordCount: 2, paid: [{ amount: 10 }] };
  expect(await preview({ fromVersion: version })).toMatchObject(both);
  expect(await preview({ overlayId: id })).toMatchObject(both);
  for (const toVersion of [shop.version, version])
    expect(await preview({ fromVersion: shop.version, toVersion })).toMatchObject({ paid: [{ amount: 100 }] });
  const { releaseVersion } = await sets.do('publish', { id });
  expect(await preview({ fromVersion: releaseVersion })).toMatchObject(both);

  const charge = { remedy: 'CHARGE_DIFFERENCE', currencyId: 'coins' };
  await server.owner.query(START, { input: { cause: 'PURCHASE', subjectId: shop.id, overlayId: id, ...charge } });
  await passTime(server, 0);
  expect(await coins(tester)).toBe(800);
});
