import { expect, test } from 'vitest';
import { campaigns, useOffer } from '../../../../test/helpers/campaigns';
import { changeSets, offer } from '../../../../test/helpers/change-set';
import { editor } from '../../../../test/helpers/content';
import { newShopper, order, PURCHASE } from '../../../../test/helpers/economy';
import { startServer, useServer } from '../../../../test/harness';

const server = useServer({ env: { RATE_LIMITS: 'off' } });
const shop = useOffer(server);
const NODES = '{ nodes { subjectName overlays { name kind } } }';
const RECORDS = `query ($accountId: ID!, $overlayId: ID) {
  purchases(accountId: $accountId, filter: { overlayId: $overlayId }) ${NODES}
  ledgerEntries(accountId: $accountId, filter: { overlayId: $overlayId, cause: PURCHASE, currencyId: "coins" }) ${NODES}
  chestOpenings(accountId: $accountId, overlayId: $overlayId) ${NODES}
  payments(accountId: $accountId, filter: { overlayId: $overlayId }) ${NODES}
}`;

async function recordsOf({ id: accountId }, overlayId?: string) {
  const lists = await server.owner.query(RECORDS, { accountId, overlayId });
  return Object.fromEntries(Object.entries(lists).map(([name, { nodes }]) => [name, nodes]));
}

test('records name their campaigns and tests, and a subject that only those had', async () => {
  const player = await newShopper(server, 1000);
  await player.query(PURCHASE, order(shop.id, 100));
  const reward = { currencies: [{ currencyId: 'lives', amount: 1 }] };
  await shop.edit().create('mallPrice', { ...offer('special', 7), name: 'Lantern' });
  await shop.edit().create('product', { id: 'pack', name: 'Festival pack', reward });
  const prizes = [{ weight: 1, reward }];
  await shop.edit().create('chest', { id: 'box', name: 'Red box', currencyId: 'coins', price: 5, prizes });
  const campaign = await campaigns(server.owner).start({ name: 'Festival' });
  await shop.set({ price: 90 });
  const tested = await changeSets(server.owner).do('test', { players: [player.id], note: 'Cheaper' });

  await player.query(PURCHASE, order('special', 7));
  await player.query('mutation { openChest(chestId: "box", expectedPrice: 5, requestId: "box") { __typename } }');
  await server.owner.query(`mutation { recordPayment(accountId: "${player.id}", productId: "pack", store: "web",
    transactionId: "t1", amount: "4.99", currency: "USD") { id } }`);
  await campaigns(server.owner).do('end', { id: campaign.id });
  await changeSets(server.owner).do('withdraw', { id: tested.id, discard: true });

  const overlays = [
    { name: 'Festival', kind: 'CAMPAIGN' },
    { name: 'Cheaper', kind: 'TEST' },
  ];
  const named = (subjectName) => [{ subjectName, overlays }];
  const under = {
    ...{ purchases: named('Lantern'), ledgerEntries: named('Lantern') },
    ...{ chestOpenings: named('Red box'), payments: named('Festival pack') },
  };
  expect(await recordsOf(player, campaign.id)).toEqual(under);
  expect(await recordsOf(player, tested.id)).toEqual(under);
  expect(Object.values(await recordsOf(player, 'none')).flat()).toEqual([]);
  expect((await recordsOf(player)).purchases).toEqual([...named('Lantern'), { subjectName: shop.id, overlays: [] }]);

  const choices = await server.owner.query(`{
    all: servedOverlays { nodes { id } }
    found: servedOverlays(search: "fest") { nodes { id } }
    named: servedOverlays(filter: { ids: ["${campaign.changeSets[0].id}"] }) { nodes { name } }
  }`);
  expect(Object.values(choices).map(({ nodes }) => nodes)).toEqual([
    [{ id: tested.id }, { id: campaign.id }],
    [{ id: campaign.id }],
    [{ name: 'Festival' }],
  ]);
});

test("tests are named, previewed and repaired where a studio's tables have the names of segments and campaigns", async () => {
  const own = await startServer({
    sdl: `type Segment @collection(plural: "segments") { id: ID!, metres: Int }
      type Campaign @collection(plural: "campaigns") { id: ID!, acts: Int }`,
  });
  const player = await newShopper(own, 10);
  await editor(own.owner).create('mallPrice', offer('special', 7));
  const { id } = await changeSets(own.owner).do('test', { players: [player.id], note: 'Trial' });
  await player.query(PURCHASE, order('special', 7));
  const served = [{ overlay: { name: 'Trial' }, verdict: 'SERVED' }];
  expect(
    await own.owner.query(`{
      purchases(filter: { overlayId: "${id}" }) { nodes { overlays { name } } }
      playerOverlays(accountId: "${player.id}") { overlay { name } verdict }
      startUpPreview(player: "${player.id}") { standings { overlay { name } verdict } }
      overlayIncidents(overlayId: "${id}") { subjectId playerCount }
    }`),
  ).toEqual({
    purchases: { nodes: [{ overlays: [{ name: 'Trial' }] }] },
    playerOverlays: served,
    startUpPreview: { standings: served },
    overlayIncidents: [{ subjectId: 'special', playerCount: 1 }],
  });
});
