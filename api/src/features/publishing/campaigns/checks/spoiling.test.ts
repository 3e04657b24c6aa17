import { expect, test } from 'vitest';
import { useServer } from '../../../../../test/harness';
import { campaigns, useOffer } from '../../../../../test/helpers/campaigns';
import { after, changeSets, offer } from '../../../../../test/helpers/change-set';
import { newGuest } from '../../../../../test/helpers/player';
import { DAY } from '../../../../core/clock';

const server = useServer();
const shop = useOffer(server);
const act = () => campaigns(server.owner);
const review = async () =>
  (await server.owner.query('{ pendingChanges { errors { message } warnings { message } } }')).pendingChanges;
const warningsAtStart = async () => (await act().do('outlook', { input: { name: 'Next' } })).warnings;
const saying = (pattern: RegExp) => [{ message: expect.stringMatching(pattern) }];
const paysBack = (amount: number) => ({
  reward: {
    currencies: [
      { currencyId: 'lives', amount: 1 },
      { currencyId: 'coins', amount },
    ],
  },
});

test("a release that trips a guardrail only for a campaign's players warns, and so needs approval", async () => {
  await shop.set({ price: 60 });
  await act().start();
  await shop.set(paysBack(80));
  expect((await review()).warnings).toEqual(saying(/in the campaign "Sale".*pay back 80/));
  await shop.setPolicy('ON_WARNINGS');
  const refusal = await server.owner.error('mutation { publish(note: "More", acceptWarnings: true) { version } }');
  expect(refusal.code).toBe('NOT_ALLOWED');
});

test('what a campaign was warned of at its start is not said again at each release', async () => {
  await shop.set({ price: 1, salePrice: 2 });
  await act().start();
  await shop.set({ name: 'Harmless' });
  expect(await review()).toEqual({ errors: [], warnings: [] });
});

test('a release is refused if two campaigns would then break a rule together', async () => {
  await shop.set({ saleEndsAt: after(server, -DAY), salePrice: 50 });
  await server.owner.query('mutation { publish(note: "An old sale", acceptWarnings: true) { version } }');
  await shop.set({ price: 60 });
  await act().start({ name: 'First' });
  await shop.set({ salePrice: 80 });
  await act().start({ name: 'Second' });
  await shop.set({ name: 'Harmless' });
  expect(await review()).toEqual({ errors: [], warnings: [] });
  await shop.set({ saleEndsAt: after(server, DAY) });
  expect((await review()).errors).toEqual(saying(/"First" and "Second".*above the regular price/));
});

test('a start warns of a scheduled change set that would trip a guardrail with it', async () => {
  await shop.set(paysBack(80));
  const sets = changeSets(server.owner);
  const { id } = await sets.do('schedule', { publishAt: after(server, DAY), acceptWarnings: true });
  await shop.set({ price: 60 });
  expect(await warningsAtStart()).toMatchObject(saying(/"Planned".*pay back 80/));
  await sets.do('withdraw', { id, discard: true });
});

test("a start warns of a tester's change set that does not fit on top of it", async () => {
  await shop.edit().create('currency', { id: 'shells', name: 'Shells', owner: 'ACCOUNT', startingBalance: 0 });
  await shop.edit().publish();
  await shop.edit().create('mallPrice', { ...offer('for-shells', 5), currencyId: 'shells' });
  const sets = changeSets(server.owner);
  const { id } = await sets.do('test', { players: [(await newGuest(server)).id], acceptWarnings: true });
  await shop.edit().remove('currency', 'shells');
  expect(await warningsAtStart()).toMatchObject(saying(/tests the change set.*shells/));
  await sets.do('withdraw', { id, discard: true });
});
