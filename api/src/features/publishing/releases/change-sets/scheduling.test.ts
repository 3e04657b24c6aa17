import { beforeEach, expect, test } from 'vitest';
import { after, changeSets, offer, passTime, pendingCount, servedOffer } from '../../../../../test/helpers/change-set';
import { editor } from '../../../../../test/helpers/content';
import { onPostgres, useServer } from '../../../../../test/harness';
import { addWebhook } from '../../../../../test/helpers/webhook';
import { eventually } from '../../../../../test/support/wait';
import { MINUTE } from '../../../../core/clock';

const server = useServer();
const edit = () => editor(server.owner);
const sets = () => changeSets(server.owner);
const served = () => servedOffer(server.game(), id);
const read = (set) => sets().do('read', { id: set.id });

let [id, count] = ['', 0];
beforeEach(async () => {
  await edit().create('mallPrice', offer((id = `offer-${++count}`), 100));
  await edit().publish();
});

async function schedule(input: object, minutes = 1) {
  await edit().update('mallPrice', id, input);
  return sets().do('schedule', { publishAt: after(server, minutes * MINUTE) });
}

test('a scheduled set leaves the draft, is frozen, and goes live at its time and not before', async () => {
  const set = await schedule({ price: 80 });
  expect(set.state).toBe('SCHEDULED');
  expect(await pendingCount(server.owner)).toBe(0);
  await edit().update('mallPrice', id, { name: 'Still a draft' });

  await passTime(server, MINUTE - 1);
  expect(await served()).toMatchObject({ price: 100 });
  await passTime(server, 1);
  expect(await served()).toMatchObject({ price: 80, name: id });
  const { liveRelease, mallPrice } = await server.owner.query(
    `{ liveRelease { version note authorName changeSetId } mallPrice(id: "${id}") { name price } }`,
  );
  expect(liveRelease).toMatchObject({ note: 'Planned', authorName: 'owner', changeSetId: set.id });
  expect(await read(set)).toMatchObject({ state: 'PUBLISHED', releaseVersion: liveRelease.version });
  expect(mallPrice).toEqual({ name: 'Still a draft', price: 80 });
});

test('its changes apply on top of a fix to another field of the same row', async () => {
  await schedule({ name: 'Renamed' });
  await edit().update('mallPrice', id, { price: 120 });
  await edit().publish();
  await passTime(server, MINUTE);
  expect(await served()).toMatchObject({ name: 'Renamed', price: 120 });
});

test('a conflict holds it at once, tells the team once, and withdrawing it keeps the fix', async () => {
  const chat = await addWebhook(server, { kinds: ['JOB_FAILED'] });
  const set = await schedule({ price: 80, name: 'Sale' });
  await edit().update('mallPrice', id, { price: 120 });
  await edit().publish();
  expect(await read(set)).toMatchObject({ state: 'HELD', holds: [{ rule: 'changedSince', path: 'price', rowId: id }] });
  expect((await server.owner.query('{ attention { kind } }')).attention).toContainEqual({ kind: 'heldChangeSets' });
  const why = `{ changeSet(id: "${set.id}") { holds { message } } jobs { nodes { error } } }`;
  const { changeSet, jobs } = (await server.owner.raw(why, {}, { 'accept-language': 'zh' })).body.data;
  expect(changeSet.holds[0].message).toMatch(/\p{sc=Han}/u);
  expect(jobs.nodes).toContainEqual({ error: changeSet.holds[0].message });

  await edit().update('mallPrice', id, { price: 130 });
  await edit().publish();
  await passTime(server, MINUTE);
  expect(chat.received.map(({ body }) => body.text)).toEqual([expect.stringContaining(`/change-sets/${set.id}`)]);
  expect(await sets().refusal('publish', { id: set.id, acceptWarnings: true })).toMatchObject({
    code: 'INVALID_CONTENT',
  });
  expect(await served()).toMatchObject({ price: 130, name: id });

  await sets().do('withdraw', { id: set.id });
  expect((await server.owner.query(`{ mallPrice(id: "${id}") { name price } }`)).mallPrice).toEqual({
    name: 'Sale',
    price: 130,
  });
});

test('a hold ends with its cause, but a set whose time has passed waits for a person', async () => {
  const before = server.app.services.content.live.version;
  const set = await schedule({ price: 80 });
  await edit().remove('mallPrice', id);
  const removed = await edit().publish();
  expect(await read(set)).toMatchObject({ state: 'HELD', holds: [{ rule: 'deletedSince' }] });
  await edit().rollback(before);
  expect(await read(set)).toMatchObject({ state: 'SCHEDULED', holds: [] });

  await edit().rollback(removed);
  await passTime(server, MINUTE);
  await edit().rollback(before);
  await passTime(server, MINUTE);
  expect(await served()).toMatchObject({ price: 100 });
  expect(await sets().do('publish', { id: set.id })).toMatchObject({ state: 'PUBLISHED' });
  expect(await served()).toMatchObject({ price: 80 });
});

test('warnings are accepted when scheduling, and one that is new by its time holds it', async () => {
  await edit().update('mallPrice', id, { price: 1 });
  const publishAt = after(server, MINUTE);
  expect(await sets().refusal('schedule', { publishAt })).toMatchObject({ code: 'INVALID_CONTENT' });
  await sets().do('schedule', { publishAt, acceptWarnings: true });
  await passTime(server, MINUTE);
  expect(await served()).toMatchObject({ price: 1 });

  await edit().update('mallPrice', id, { price: 100 });
  await edit().publish();
  const set = await schedule({ salePrice: 50 });
  await edit().update('mallPrice', id, { price: 400 });
  await edit().publish();
  await passTime(server, MINUTE);
  expect(await read(set)).toMatchObject({ state: 'HELD', review: { newWarningCount: 1, errors: [] } });
  expect(await sets().refusal('publish', { id: set.id })).toMatchObject({ code: 'INVALID_CONTENT' });
  expect(await sets().do('publish', { id: set.id, acceptWarnings: true })).toMatchObject({ state: 'PUBLISHED' });
});

test('bad plans are refused and leave the draft as it was', async () => {
  await edit().create('item', { id: 'rope', name: 'Rope', maxStack: 1 });
  await edit().create('mallPrice', { id: 'rope', itemId: 'rope', currencyId: 'coins', price: 5 });
  const publishAt = after(server, MINUTE);
  expect(await sets().refusal('schedule', { publishAt: after(server, 0) })).toMatchObject({
    fields: [{ path: 'publishAt' }],
  });
  expect(await sets().refusal('schedule', { publishAt, fingerprint: 'stale' })).toMatchObject({ code: 'CONFLICT' });
  for (const only of ['items/rope', 'mallPrices/rope']) {
    expect(await sets().refusal('schedule', { publishAt, only: [only] })).toMatchObject({ code: 'INVALID_CONTENT' });
  }
  expect(await pendingCount(server.owner)).toBe(2);

  const set = await sets().do('schedule', { publishAt });
  await sets().do('reschedule', { id: set.id, publishAt: after(server, 5 * MINUTE) });
  await passTime(server, MINUTE);
  expect(await sets().do('withdraw', { id: set.id, discard: true })).toMatchObject({ review: { totalCount: 2 } });
  expect(await pendingCount(server.owner)).toBe(0);
  expect(await sets().refusal('publish', { id: set.id })).toMatchObject({ code: 'CONFLICT' });
});

test('asking for approval keeps the time and the zone that it was entered in', async () => {
  await edit().update('mallPrice', id, { price: 80 });
  const timing = { publishAt: after(server, 5 * MINUTE), timeZone: 'Asia/Shanghai' };
  expect(await sets().refusal('schedule', { ...timing, timeZone: 'Mars/Olympus' })).toMatchObject({
    fields: [{ path: 'timeZone' }],
  });
  const set = await sets().do('schedule', timing);
  expect(await sets().do('ask', { id: set.id })).toMatchObject({ state: 'AWAITING_APPROVAL', ...timing });
  await changeSets(await server.staff('operator')).do('approve', { id: set.id });
  expect(await served()).toMatchObject({ price: 100 });
  await passTime(server, 5 * MINUTE);
  expect(await served()).toMatchObject({ price: 80 });
});

test('edits that were discarded with their set can return to the draft, once', async () => {
  const set = await schedule({ price: 80, name: 'Sale' });
  expect(await sets().refusal('return', { id: set.id })).toMatchObject({ code: 'CONFLICT' });
  expect(await sets().do('withdraw', { id: set.id, discard: true })).toMatchObject({ returnable: true });
  await edit().update('mallPrice', id, { price: 120 });

  expect(await sets().do('return', { id: set.id })).toMatchObject({ state: 'WITHDRAWN', returnable: false });
  expect(await sets().refusal('return', { id: set.id })).toMatchObject({ code: 'CONFLICT' });
  const { mallPrice } = await server.owner.query(`{ mallPrice(id: "${id}") { name price } }`);
  expect(mallPrice).toEqual({ name: 'Sale', price: 120 });
  expect(await server.db.heldEdit.findMany({ where: { rowId: id } })).toMatchObject([{ data: { price: 80 } }]);
});

test('a set that is bound to conflict with another, before or after it, is scheduled only on purpose', async () => {
  await schedule({ price: 80 }, 2);
  await edit().update('mallPrice', id, { price: 90 });
  for (const minutes of [1, 3]) {
    expect(await sets().refusal('schedule', { publishAt: after(server, minutes * MINUTE) })).toMatchObject({
      code: 'INVALID_CONTENT',
      problems: [{ rule: 'boundToConflict', rowId: id, path: 'price', en: expect.stringContaining('"Planned"') }],
    });
  }
  expect(await pendingCount(server.owner)).toBe(1);
  const set = await sets().do('schedule', { publishAt: after(server, 3 * MINUTE), acceptConflicts: true });
  expect(await sets().refusal('reschedule', { id: set.id, publishAt: after(server, MINUTE) })).toMatchObject({
    problems: [{ rule: 'boundToConflict' }],
  });
  await passTime(server, 3 * MINUTE);
  expect(await read(set)).toMatchObject({ state: 'HELD' });
  await sets().do('withdraw', { id: set.id, discard: true });
});

test('the calendar shows a sale only for the time that it can run', async () => {
  const at = (minutes) => after(server, minutes * MINUTE);
  const sales = async () =>
    (
      await server.owner.query(`{ calendar(from: "${at(0)}", to: "${at(99)}") { kind title startsAt endsAt } }`)
    ).calendar.flatMap(({ kind, title, startsAt, endsAt }) =>
      kind === 'SALE' && title === id ? [[startsAt, endsAt]] : [],
    );
  const sale = { salePrice: 80, saleStartsAt: at(10), saleEndsAt: at(30) };
  const late = await schedule(sale, 20);
  expect(await sales()).toEqual([[at(20), at(30)]]);
  await sets().do('withdraw', { id: late.id });
  await edit().publish();

  const ending = await schedule({ salePrice: null, saleStartsAt: null, saleEndsAt: null }, 15);
  expect(await sales()).toEqual([[at(10), at(15)]]);
  await sets().do('withdraw', { id: ending.id, discard: true });

  await edit().update('mallPrice', id, { availableUntil: at(5) });
  await edit().publish();
  expect(await sales()).toEqual([[at(0), at(5)]]);
});

test('sets that fell due while the server was down are live, in order, before its first answer', async () => {
  const later = await schedule({ price: 80 }, 2);
  const sooner = await schedule({ name: 'First' }, 1);
  server.clock.advance(5 * MINUTE);
  await server.restart();
  expect(await served()).toMatchObject({ name: 'First', price: 80 });
  expect((await read(sooner)).releaseVersion).toBeLessThan((await read(later)).releaseVersion);
});

test.runIf(onPostgres)('with two processes it goes live once, on both', async () => {
  const sibling = await server.sibling();
  const set = await schedule({ price: 80 });
  await Promise.all([passTime(server, MINUTE), sibling.app.services.housekeeping.runAll()]);
  for (const process of [server, sibling]) {
    await eventually(async () => expect(await servedOffer(process.game(), id)).toMatchObject({ price: 80 }));
  }
  expect(await server.db.release.count({ where: { changeSetId: set.id } })).toBe(1);
  expect(await server.db.auditLog.count({ where: { action: 'publishScheduled', outcome: { not: 'SUCCEEDED' } } })).toBe(
    0,
  );
});
