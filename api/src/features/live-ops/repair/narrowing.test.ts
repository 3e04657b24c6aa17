import { expect, test } from 'vitest';
import { after, passTime } from '../../../../test/helpers/change-set';
import { editor } from '../../../../test/helpers/content';
import { newShopper, order, PURCHASE } from '../../../../test/helpers/economy';
import { useServer } from '../../../../test/harness';
import { times } from '../../../../test/helpers/player';
import { MINUTE } from '../../../core/clock';

const server = useServer({ env: { RATE_LIMITS: 'off' } });
const START = 'mutation ($input: RepairInput!) { startRepair(input: $input, reason: "Typo") { id } }';
const PREVIEW =
  'query ($input: RepairInput!) { previewRepair(input: $input) { playerCount prices { each recordCount } } }';
const preview = async (input) => (await server.owner.query(PREVIEW, { input })).previewRepair;

test('undoing a wrong sale price spares those who paid the right one, and those who are left out', async () => {
  const edit = editor(server.owner);
  await edit.create('item', { id: 'apple', name: 'Apple' });
  await edit.create('mallPrice', { id: 'deal', itemId: 'apple', currencyId: 'coins', price: 10 });
  await edit.publish();
  await edit.update('mallPrice', 'deal', { salePrice: 1, saleStartsAt: after(server, MINUTE) });
  const fromVersion = await edit.publish();
  const players = await Promise.all(times(3, () => newShopper(server, 20)));
  const [honest, lucky, spared] = players;
  await honest.query(PURCHASE, order('deal', 10));
  server.clock.advance(MINUTE);
  for (const player of [lucky, spared]) await player.query(PURCHASE, order('deal', 1, { quantity: 2 }));

  const { releaseIncidents } = await server.owner.query(
    `{ releaseIncidents(version: ${fromVersion}) { leads { paidEach playerCount } } }`,
  );
  expect(releaseIncidents.leads).toEqual([{ paidEach: 1, playerCount: 2 }]);
  const scope = { cause: 'PURCHASE', subjectId: 'deal', fromVersion, paidEach: 1 };
  expect((await preview(scope)).prices).toEqual([
    { each: 1, recordCount: 2 },
    { each: 10, recordCount: 1 },
  ]);
  expect(await server.owner.error(START, { input: { ...scope, leftOutAccountIds: ['nobody'] } })).toMatchObject({
    fields: [{ path: 'input.leftOutAccountIds.0' }],
  });

  // A purchase at the right price stays, also for a player whose other purchase is undone.
  await edit.update('mallPrice', 'deal', { salePrice: null, saleStartsAt: null });
  const toVersion = await edit.publish();
  await lucky.query(PURCHASE, order('deal', 10));
  await server.owner.query(START, { input: { ...scope, toVersion, leftOutAccountIds: [spared.id] } });
  await passTime(server, 0);
  expect(await Promise.all(players.map(async (player) => (await player.balances()).coins))).toEqual([10, 10, 18]);
  expect(await preview(scope)).toMatchObject({ playerCount: 1 });
});
