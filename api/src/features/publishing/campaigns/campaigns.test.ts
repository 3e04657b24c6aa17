import sharp from 'sharp';
import { expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { campaigns, useOffer } from '../../../../test/helpers/campaigns';
import { after, changeSets, offer, passTime, pendingCount } from '../../../../test/helpers/change-set';
import { newGuest, times } from '../../../../test/helpers/player';
import { addWebhook } from '../../../../test/helpers/webhook';
import { DAY, HOUR, MINUTE } from '../../../core/clock';

const server = useServer();
const shop = useOffer(server);
const act = () => campaigns(server.owner);
const stateOf = async (id: string) => (await act().do('read', { id })).state;

test('it takes the chosen changes out of the draft, and starts and ends by itself', async () => {
  await addWebhook(server, { kinds: ['PUBLISH'] });
  await shop.set({ price: 80 });
  await shop.edit().create('mallPrice', offer('stays', 5));
  const window = { startsAt: after(server, 10 * MINUTE), endsAt: after(server, 20 * MINUTE) };
  const { id, state } = await act().start({ name: 'Flash', ...window }, { only: [`mallPrices/${shop.id}`] });
  expect([state, await shop.priceFor(), await pendingCount(server.owner)]).toEqual(['SCHEDULED', 100, 1]);
  server.clock.advance(10 * MINUTE);
  expect([await stateOf(id), await shop.priceFor()]).toEqual(['RUNNING', 80]);
  server.clock.advance(10 * MINUTE);
  expect([await stateOf(id), await shop.priceFor()]).toEqual(['ENDED', 100]);
  const later = { id, input: { endsAt: after(server, HOUR) } };
  expect(await act().refusal('update', later)).toMatchObject({ code: 'CONFLICT' });

  await passTime(server, 0);
  expect(await act().do('read', { id })).toMatchObject({ returnable: true, changeSets: [{ state: 'ENDED' }] });
  const told = await server.db.webhookDelivery.findMany({ where: { path: `/campaigns/${id}` } });
  expect(told.map(({ text }) => /starts at|has ended/.exec(text)?.[0]).sort()).toEqual(['has ended', 'starts at']);
  expect(await act().do('return', { id })).toMatchObject({ returnable: false });
  expect(await pendingCount(server.owner)).toBe(2);
});

test('a pause and a wider percentage keep the same players, and nobody can be dropped', async () => {
  const players = await Promise.all(times(16, () => newGuest(server)));
  const prices = () => Promise.all(players.map((player) => shop.priceFor(player)));
  await shop.set({ price: 80 });
  const { id } = await act().start({ percent: 40 });
  const first = await prices();
  await act().do('pause', { id });
  expect(new Set(await prices())).toEqual(new Set([100]));
  expect(await act().refusal('pause', { id })).toMatchObject({ code: 'CONFLICT' });
  await act().do('resume', { id });
  expect(await prices()).toEqual(first);

  expect((await act().refusal('update', { id, input: { percent: 39 } })).message).toContain('cannot fall below 40');
  await act().do('update', { id, input: { percent: 70 } });
  expect((await prices()).filter((price, at) => price > first[at])).toEqual([]);
  await act().do('update', { id, input: { percent: 100 } });
  expect(new Set(await prices())).toEqual(new Set([80]));
  await act().do('end', { id });
  expect(new Set(await prices())).toEqual(new Set([100]));
});

test.each(['running', 'ended'])('one that is %s is published to everyone, once', async (state) => {
  await shop.set({ price: 80 });
  const { id } = await act().start({ percent: 1 });
  if (state === 'ended') await act().do('end', { id });
  expect(await act().do('publish', { id })).toMatchObject({
    state: 'PUBLISHED',
    changeSets: [{ releaseVersion: shop.version + 1 }],
  });
  expect([await shop.priceFor(), await pendingCount(server.owner)]).toEqual([80, 0]);
  expect(await act().refusal('publish', { id })).toMatchObject({ code: 'CONFLICT' });
});

test('bad terms are refused at their field, and the draft keeps its changes', async () => {
  await shop.set({ price: 80 });
  const weekly = { repeatsWeekly: true, endsAt: after(server, DAY), timeZone: 'Asia/Tokyo' };
  const cases: [string, object][] = [
    ['startsAt', { startsAt: after(server, -2 * MINUTE) }],
    ['endsAt', { startsAt: after(server, DAY), endsAt: after(server, HOUR) }],
    ['percent', { percent: 0 }],
    ['percent', { percent: 101 }],
    ['segmentId', { segmentId: 'nobody' }],
    ['exceptSegmentId', { segmentId: 'same', exceptSegmentId: 'same' }],
    ['timeZone', { ...weekly, timeZone: null }],
    ['timeZone', { timeZone: 'Mars/Base' }],
    ['endsAt', { ...weekly, endsAt: null }],
    ['endsAt', { ...weekly, endsAt: after(server, 7 * DAY) }],
    ['repeatsUntil', { repeatsUntil: after(server, DAY) }],
  ];
  for (const [field, input] of cases) {
    const { fields } = await act().refusal('start', { input: { name: 'Sale', ...input } });
    expect(fields).toMatchObject([{ path: `input.${field}` }]);
  }
  expect(await act().refusal('start', { input: { name: 'Sale' }, fingerprint: 'old' })).toMatchObject({
    code: 'CONFLICT',
  });
  expect(await pendingCount(server.owner)).toBe(1);
});

test("it passes a publish's guardrails, and takes no declaration", async () => {
  await shop.set({ price: 1 });
  expect((await act().refusal('start', { input: { name: 'Sale' } })).problems).toMatchObject([{ rule: 'jump' }]);
  await server.owner.query('mutation ($sdl: String!) { saveDeclaration(name: "pets", sdl: $sdl) { name } }', {
    sdl: 'type Pet @collection(plural: "pets") { id: ID! name: String! }',
  });
  const refusal = await act().refusal('start', { input: { name: 'Sale' }, acceptWarnings: true });
  expect(refusal.message).toContain('Publish the table first');
});

test('testers can try it before its start, and no action on its change set takes it to everyone', async () => {
  await shop.set({ price: 80 });
  const [{ id }] = (await act().start({ startsAt: after(server, DAY) })).changeSets;
  const [sets, tester] = [changeSets(server.owner), await newGuest(server)];
  await sets.do('setTesters', { id, players: [tester.supportCode] });
  expect(await sets.refusal('reschedule', { id, publishAt: after(server, MINUTE) })).toMatchObject({
    code: 'NOT_ALLOWED',
  });
  for (const name of ['publish', 'ask', 'withdraw'] as const)
    expect((await sets.refusal(name, { id })).message).toContain('belong to a campaign');
  await passTime(server, 2 * MINUTE);
  expect([await shop.priceFor(tester), await shop.priceFor()]).toEqual([80, 100]);
});

test('each weekly window stands on the calendar, until it is ended', async () => {
  await shop.set({ price: 80 });
  const [startsAt, endsAt] = [after(server, 0), after(server, MINUTE)];
  const weekly = { repeatsWeekly: true, timeZone: 'Asia/Tokyo', repeatsUntil: after(server, 15 * DAY) };
  const { id } = await act().start({ startsAt, endsAt, ...weekly });
  const range = { from: startsAt, to: after(server, 30 * DAY) };
  const starts = async () => {
    const query = 'query ($from: DateTime!, $to: DateTime!) { calendar(from: $from, to: $to) { path startsAt } }';
    const { calendar } = await server.owner.query(query, range);
    return calendar.filter(({ path }) => path === `/campaigns/${id}`).map((entry) => entry.startsAt);
  };
  expect(await starts()).toEqual([0, 7, 14].map((days) => after(server, days * DAY)));
  await passTime(server, 2 * MINUTE);
  expect([await stateOf(id), await shop.priceFor()]).toEqual(['BETWEEN_WINDOWS', 100]);
  await act().do('end', { id });
  expect(await starts()).toEqual([startsAt]);
});

test('a picture that it uses cannot be deleted', async () => {
  const body = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  const headers = { authorization: `Bearer ${server.owner.token}` };
  const upload = await fetch(`${server.url}/admin/pictures?name=sale.png`, { method: 'POST', body, headers });
  const { id, path } = await upload.json();
  await shop.set({ name: path });
  await act().start();
  const refusal = await server.owner.error(`mutation { deletePicture(id: "${id}", reason: "Unused") { name } }`);
  expect(refusal.message).toContain('it is used by');
});

test('after a restore nobody is served it, until an owner releases the hold', async () => {
  await shop.set({ price: 80 });
  const { id } = await act().start();
  const now = server.clock.now();
  await server.db.restore.create({ data: { fileName: 'old.backup', backupAt: now, restoredAt: now } });
  await server.restart();
  expect([await stateOf(id), await shop.priceFor()]).toEqual(['ON_HOLD', 100]);
  const { restoreHold } = await server.owner.query('{ restoreHold { waiting { en count } } }');
  expect(restoreHold.waiting).toContainEqual({ en: 'Campaigns', count: 1 });
  await server.owner.query('mutation { releaseHeldJobs(reason: "Checked") }');
  expect([await stateOf(id), await shop.priceFor()]).toEqual(['RUNNING', 80]);
});

test("its changes name a row in the caller's language, or else by its plain name", async () => {
  await shop.set({ name: 'Pouch', localizedName: { zh: '钱袋' } });
  await shop.edit().create('mallPrice', { ...offer('plain', 5), name: 'Sack' });
  const [{ id }] = (await act().start()).changeSets;
  const titlesIn = async (language: string) => {
    const query = `{ changeSet(id: "${id}") { review { changes { nodes { title } } } } }`;
    const { body } = await server.owner.raw(query, {}, { 'accept-language': language });
    return body.data.changeSet.review.changes.nodes.map(({ title }) => title).sort();
  };
  expect(await titlesIn('en')).toEqual(['Pouch', 'Sack']);
  expect(await titlesIn('zh-CN')).toEqual(['Sack', '钱袋']);
});
