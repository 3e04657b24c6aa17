import { expect, test } from 'vitest';
import { useServer } from '../../../../../test/harness';
import { campaigns, useOffer } from '../../../../../test/helpers/campaigns';
import { after, changeSets, offer, passTime, pendingCount } from '../../../../../test/helpers/change-set';
import { guestWith, publishSegment, segment } from '../../../../../test/helpers/segments';
import { HOUR, MINUTE } from '../../../../core/clock';

const server = useServer();
const shop = useOffer(server);
const act = () => campaigns(server.owner);
const outlook = (input = {}) => act().do('outlook', { input: { name: 'Next', ...input } });
const messages = (problems: { message: string }[]) => problems.map(({ message }) => message).join(' ');
const review = async () =>
  (await server.owner.query('{ pendingChanges { errors { message } warnings { message } } }')).pendingChanges;
const forecast = async (version: number) =>
  (await server.owner.query(`{ rollbackForecast(version: ${version}) { campaignWarnings } }`)).rollbackForecast
    .campaignWarnings;
const rollBack = (version: number) =>
  server.owner.query(`mutation { rollback(version: ${version}, reason: "Undo") { version } }`);
const IOS = ['platform IS ios'];

test('a segment that is new in the draft is published by itself, and others stay there', async () => {
  await shop.edit().create('segment', segment('fresh', IOS));
  await shop.edit().create('segment', segment('unused', IOS));
  await shop.set({ price: 80 });
  expect(await outlook({ segmentId: 'fresh' })).toMatchObject({ changeCount: 1, newSegments: ['fresh'] });
  await shop.setPolicy('ALWAYS');
  const input = { name: 'Sale', segmentId: 'fresh' };
  expect((await act().refusal('start', { input })).message).toContain('publish the segment first');
  await shop.setPolicy('NEVER');

  await act().start(input);
  const [inside, outside] = [
    await guestWith(server, { platform: 'ios' }),
    await guestWith(server, { platform: 'web' }),
  ];
  expect([await shop.priceFor(inside), await shop.priceFor(outside), await shop.priceFor()]).toEqual([80, 100, 100]);
  expect(await pendingCount(server.owner)).toBe(1);
  expect((await act().refusal('start', { input })).message).toContain('no pending change for a campaign');
  await shop.edit().update('segment', 'fresh', { name: 'Edited' });
  await shop.set({ name: 'Other' });
  expect((await act().refusal('start', { input })).message).toContain('has a pending change');
});

test('no publish changes its audience unsaid, and a rollback that takes its segment away holds it', async () => {
  await publishSegment(server, 'spared', IOS);
  await shop.set({ price: 80 });
  const { id } = await act().start({ exceptSegmentId: 'spared' });
  await shop.edit().update('segment', 'spared', { name: 'Renamed' });
  expect(await review()).toEqual({ errors: [], warnings: [] });
  await shop.edit().update('segment', 'spared', { conditions: segment('', ['platform IS web']).conditions });
  expect(messages((await review()).warnings)).toContain('who is in the campaign "Sale"');
  await shop.edit().remove('segment', 'spared');
  expect(messages((await review()).errors)).toContain('End the campaign first');
  await server.owner.query('mutation { discardChanges { count } }');

  expect(await forecast(shop.version)).toEqual([expect.stringContaining('would be held')]);
  await rollBack(shop.version);
  expect(await act().do('read', { id })).toMatchObject({ state: 'HELD', holds: [{ rule: 'segmentGone' }] });
  expect(await shop.priceFor(await guestWith(server, { platform: 'ios' }))).toBe(100);
  await rollBack(shop.version + 1);
  expect(await act().do('read', { id })).toMatchObject({ state: 'RUNNING' });
});

test('two that change one value warn first, and the later one wins', async () => {
  await shop.set({ price: 80 });
  const first = await act().start({ name: 'First' });
  await shop.set({ name: 'Another field' });
  expect((await outlook()).warnings).toEqual([]);
  await shop.set({ price: 70 });
  expect((await outlook()).warnings).toMatchObject([{ rowId: shop.id, path: 'price' }]);
  expect((await act().refusal('start', { input: { name: 'Second' } })).message).toContain('campaign "First"');
  const values = [{ rowId: shop.id, path: 'price' }];
  expect((await act().start({ name: 'Second' })).overlaps).toEqual([{ name: 'First', isAbove: false, values }]);
  expect((await act().do('read', first)).overlaps).toEqual([{ name: 'Second', isAbove: true, values }]);
  expect(await shop.priceFor()).toBe(70);
});

test('they overlap only where their windows and audiences can meet, also after an end is moved', async () => {
  await publishSegment(server, 'phones', IOS);
  const hours = (from: number, to: number) => ({
    startsAt: after(server, from * HOUR),
    endsAt: after(server, to * HOUR),
  });
  const weekly = { repeatsWeekly: true, timeZone: 'Asia/Tokyo' };
  await shop.set({ price: 80 });
  await act().start({ segmentId: 'phones', ...hours(1, 2), ...weekly });
  await shop.set({ price: 70 });
  const cases: [object, number][] = [
    [{ exceptSegmentId: 'phones' }, 0],
    [hours(2, 169), 0],
    [hours(2, 170), 1],
    [{ ...hours(3, 4), ...weekly }, 0],
    [{ ...hours(160, 170), ...weekly }, 1],
  ];
  for (const [input, count] of cases) expect((await outlook(input)).warnings).toHaveLength(count);
  const longer = { id: (await act().start(hours(2, 3))).id, input: { endsAt: null } };
  expect((await act().refusal('update', longer)).problems).toMatchObject([{ path: 'price' }]);
  expect(await act().do('update', { ...longer, acceptWarnings: true })).toMatchObject({ endsAt: null });
});

test('two that are sound alone and not together are refused', async () => {
  await shop.edit().create('currency', { id: 'shells', name: 'Shells', owner: 'ACCOUNT', startingBalance: 0 });
  await shop.edit().publish();
  await shop.edit().remove('currency', 'shells');
  await shop.set({ price: 60 });
  await act().start({ name: 'First' });

  await shop.set({ salePrice: 80 });
  expect(messages((await outlook()).errors)).toMatch(/also in the campaign "First".*above the regular price/);
  await shop.set({ salePrice: null });
  await shop.edit().create('mallPrice', { ...offer('for-shells', 5), currencyId: 'shells' });
  const refusal = await act().refusal('start', { input: { name: 'Second' }, acceptWarnings: true });
  expect(refusal.message).toMatch(/also in the campaign "First".*shells/);
});

test('a publish or a rollback that would hold it says so, and the overview shows it once it is held', async () => {
  await shop.set({ price: 110 });
  await shop.edit().publish();
  await shop.set({ price: 80 });
  const { id } = await act().start();
  expect(await forecast(shop.version)).toEqual([expect.stringContaining('"Sale" would be held')]);
  await shop.set({ name: 'Harmless' });
  expect((await review()).warnings).toEqual([]);
  await shop.set({ price: 120 });
  expect(messages((await review()).warnings)).toContain('"Sale" would be held');

  await server.owner.query('mutation { publish(note: "Dearer", acceptWarnings: true) { version } }');
  expect(await act().do('read', { id })).toMatchObject({ state: 'HELD', holds: [{ path: 'price' }] });
  expect(await shop.priceFor()).toBe(120);
  const { attention } = await server.owner.query('{ attention { kind path } }');
  expect(attention).toContainEqual({ kind: 'heldCampaigns', path: `/campaigns/${id}` });
});

test('a scheduled change set that conflicts with it is a warning before its start, and is held at its time', async () => {
  await shop.set({ price: 120 });
  const planned = await changeSets(server.owner).do('schedule', { publishAt: after(server, 2 * MINUTE) });
  await shop.set({ price: 80 });
  expect(messages((await outlook()).warnings)).toContain('"Planned" conflicts with these changes');
  expect((await outlook({ endsAt: after(server, MINUTE) })).warnings).toEqual([]);
  await act().start();
  await passTime(server, 2 * MINUTE);
  expect([(await changeSets(server.owner).do('read', planned)).state, await shop.priceFor()]).toEqual(['HELD', 80]);
  await changeSets(server.owner).do('withdraw', { id: planned.id, discard: true });
});
