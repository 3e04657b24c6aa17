import { createServer } from 'node:http';
import sharp from 'sharp';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { after, changeSets, pendingCount } from '../../../../test/helpers/change-set';
import { editor, level } from '../../../../test/helpers/content';
import { DISCARD, installation, promote } from '../../../../test/helpers/promotion';
import { publishSegment } from '../../../../test/helpers/segments';
import { newApiKey } from '../../../../test/helpers/team';
import { useServer } from '../../../../test/harness';
import { DAY } from '../../../core/clock';

const staging = useServer(installation('Staging'));
const production = useServer(installation('Production'));
const run = (options = {}) => promote(staging, production, options);
const [onStaging, onProduction] = [() => editor(staging.owner), () => editor(production.owner)];
const drafted = async (id) => (await production.owner.query(`{ level(id: "${id}") { hint1 hint2 answer } }`)).level;

async function release(server, id, input) {
  await editor(server.owner).update('level', id, input);
  return editor(server.owner).publish();
}

let lastNumber = 0;
/** A level that is live on both. */
async function sharedLevel() {
  const { id } = await onStaging().create('level', level(++lastNumber));
  await onStaging().publish();
  expect(await run()).toMatchObject({ code: 0 });
  return { id, version: await onProduction().publish() };
}

afterEach(async () => {
  expect(await run({ conflicts: 'source' })).toMatchObject({ code: 0 });
  if ((await pendingCount(production.owner)) > 0) await onProduction().publish();
});

test('a segment is promoted together with the currency that its condition names', async () => {
  await onStaging().create('currency', { id: 'shells', name: 'Shells' });
  await publishSegment(staging, 'rich', ['balance:shells AT_LEAST 5']);
  expect(await run()).toMatchObject({ code: 0 });
  expect(await production.owner.query('{ segment(id: "rich") { conditions { trait of value } } }')).toEqual({
    segment: { conditions: [{ trait: 'balance', of: 'shells', value: '5' }] },
  });
});

test('a dry run shows each field, and the promotion lands in the draft once, server-only fields too', async () => {
  const { id } = await sharedLevel();
  await release(staging, id, { hint1: 'new', answer: 'secret' });
  await onStaging().update('level', id, { hint2: 'unpublished' });
  const { text } = await run({ dryRun: true });
  expect(text).toContain('of Staging, into the draft of Production');
  expect(text).toContain('hint1: "one" -> "new"');
  expect(await pendingCount(production.owner)).toBe(0);

  expect((await run()).text).toContain('levels: 0 added, 1 changed, 0 removed');
  expect(await drafted(id)).toEqual({ hint1: 'new', hint2: 'two', answer: 'secret' });
  expect(production.app.services.content.live.row({ collection: 'levels', rowId: id }).hint1).toBe('one');
  expect(await run()).toMatchObject({ code: 0, text: expect.stringContaining('No changes.') });
  expect(await production.db.auditLog.count({ where: { action: 'promoteContent' } })).toBeGreaterThan(0);
  await staging.owner.query(DISCARD);
});

test('a hotfix is not reverted', async () => {
  const { id } = await sharedLevel();
  await release(production, id, { hint1: 'hotfix' });
  await release(staging, id, { hint2: 'staged' });
  expect(await run()).toMatchObject({ code: 0, text: expect.stringContaining(`of its own in 1 row: levels/${id}`) });
  expect(await drafted(id)).toMatchObject({ hint1: 'hotfix', hint2: 'staged' });
});

test('a pending edit is not overwritten: the conflict stops everything until it is settled, for good', async () => {
  const { id } = await sharedLevel();
  await onProduction().update('level', id, { hint1: 'pending', hint2: 'pending' });
  await onStaging().create('level', level(++lastNumber));
  await release(staging, id, { hint1: 'staged', hint2: 'staged' });
  const stopped = await run();
  expect(stopped.code).toBe(1);
  expect(stopped.text).toMatch(/Conflict at levels\/.*\/hint1 .*pending edit.\s+source: "staged"\s+target: "pending"/);
  expect((await run({ dryRun: true })).code).toBe(1);
  const mistyped = await run({ keep: [`levels/${id}/hint`], conflicts: 'source' });
  expect(mistyped).toMatchObject({ code: 1, text: expect.stringContaining('No conflict is at') });
  expect([await pendingCount(production.owner), (await drafted(id)).hint2]).toEqual([1, 'pending']);

  const choices = { take: ['levels'], keep: [`levels/${id}/hint1`] };
  expect([(await run(choices)).code, (await run(choices)).code]).toEqual([0, 0]);
  await onProduction().publish();
  expect((await run()).text).toContain('No changes.');
  expect(await drafted(id)).toMatchObject({ hint1: 'pending', hint2: 'staged' });
});

test('a row that only production has is not deleted, while one that staging deleted is', async () => {
  const [{ id }, { id: edited }, { id: withdrawn }] = [await sharedLevel(), await sharedLevel(), await sharedLevel()];
  await onProduction().create('level', level(900));
  await onProduction().remove('level', withdrawn);
  await release(production, edited, { hint1: 'hotfix' });
  for (const gone of [id, edited]) await onStaging().remove('level', gone);
  await onStaging().publish();
  expect(await run()).toMatchObject({ code: 1, text: expect.stringContaining(`Conflict at levels/${edited} `) });
  await run({ keep: [`levels/${edited}`] });
  const rows = await Promise.all(['level-900', id, edited, withdrawn].map(drafted));
  expect(rows.map(Boolean)).toEqual([true, false, true, false]);
});

test('what was discarded or left out comes again, also from two promotions and beside a hotfix', async () => {
  const [{ id }, { id: gone }] = [await sharedLevel(), await sharedLevel()];
  const { id: added } = await onStaging().create('level', level(++lastNumber));
  await onStaging().remove('level', gone);
  await release(staging, id, { hint1: 'first' });
  await run();
  await release(staging, id, { hint1: 'second' });
  await run();
  await production.owner.query(DISCARD);
  await release(production, id, { hint2: 'hotfix' });

  expect((await run({ leaveOut: [`levels/${id}`] })).text).toContain('levels: 1 added, 0 changed, 1 removed');
  await onProduction().publish();
  expect((await run()).text).toContain('levels: 0 added, 1 changed, 0 removed');
  expect([await drafted(id), await drafted(added), await drafted(gone)]).toMatchObject([
    { hint1: 'second', hint2: 'hotfix' },
    {},
    null,
  ]);
});

test('a hotfix that takes a promoted value back stays', async () => {
  const { id } = await sharedLevel();
  for (const hint1 of ['first', 'second']) {
    await release(staging, id, { hint1 });
    await run();
  }
  await onProduction().publish();
  await release(production, id, { hint1: 'one' });
  expect(await run()).toMatchObject({ code: 0, text: expect.stringContaining('No changes.') });
});

test('a promoted value that was edited in the review is asked about, not overwritten', async () => {
  const { id } = await sharedLevel();
  await release(staging, id, { hint1: 'staged' });
  await run();
  await release(production, id, { hint1: 'reviewed' });
  expect(await run()).toMatchObject({ code: 1, text: expect.stringContaining('target: "reviewed"') });
});

test('what was rolled back neither returns nor is forgotten in silence', async () => {
  const [{ id }, { id: other, version }] = [await sharedLevel(), await sharedLevel()];
  for (const [row, hint1] of [
    [id, 'bad'],
    [id, 'worse'],
    [other, 'good'],
  ]) {
    await release(staging, row, { hint1 });
    await run();
    await onProduction().publish();
  }
  await onProduction().rollback(version);
  const { code, text } = await run();
  expect([code, text.match(/has rolled back/g).length]).toEqual([1, 2]);
  await run({ keep: [`levels/${id}`], conflicts: 'source' });
  await onProduction().publish();
  expect((await run()).text).toContain('No changes.');
  expect([(await drafted(id)).hint1, (await drafted(other)).hint1]).toEqual(['one', 'good']);
});

test('what waits in a change set is not drafted a second time, nor changed behind it', async () => {
  const { id } = await sharedLevel();
  await release(staging, id, { hint1: 'scheduled' });
  await run();
  const set = await changeSets(production.owner).do('schedule', {
    publishAt: after(production, DAY),
    acceptWarnings: true,
  });
  expect((await run()).text).toContain('No changes.');
  await release(staging, id, { hint1: 'one' });
  expect(await run()).toMatchObject({ code: 1, text: expect.stringContaining('in the change set "Planned"') });
  await changeSets(production.owner).do('withdraw', { id: set.id, discard: true });
});

test('a merge that would be invalid writes nothing', async () => {
  await onProduction().create('level', level(901));
  const { id } = await onStaging().create('level', level(901, { id: 'twin' }));
  await onStaging().publish();
  expect(await run()).toMatchObject({ code: 1, text: expect.stringContaining('level must be unique') });
  expect(await drafted(id)).toBeNull();
  await production.owner.query(DISCARD);
});

test('the pictures that the changes name come along, and no others', async () => {
  const upload = async (background) => {
    const body = await sharp({ create: { width: 8, height: 8, channels: 3, background } })
      .png()
      .toBuffer();
    const headers = { authorization: `Bearer ${staging.owner.token}` };
    return (
      await (
        await fetch(`${staging.url}/admin/pictures?name=${background}.png`, { method: 'POST', body, headers })
      ).json()
    ).path;
  };
  const [{ id }, used, unused] = [await sharedLevel(), await upload('teal'), await upload('red')];
  const statuses = () => Promise.all([used, unused].map(async (path) => (await fetch(production.url + path)).status));
  await release(staging, id, { imageUrl: used });
  expect((await run({ dryRun: true })).text).toContain('1 picture to copy.');
  expect(await statuses()).toEqual([404, 404]);
  await run();
  expect(await statuses()).toEqual([200, 404]);
});

test('each key needs only its permissions, and a refusal says whose it is', async () => {
  const key = async (server, ...permissions) => (await newApiKey(server, permissions)).client.token;
  const [fromToken, token] = [
    await key(staging, 'content.read'),
    await key(production, 'content.read', 'content.write'),
  ];
  expect((await run({ fromToken, token })).code).toBe(0);
  expect((await run({ fromToken: await key(staging, 'players.read') })).text).toMatch(/^The source: .*content\.read/);
  expect((await run({ token: await key(production, 'content.read') })).text).toMatch(/^The target: .*content\.write/);
  expect((await run({ token: await key(production, 'content.write') })).text).toMatch(/^The target: .*content\.read/);
  expect((await run({ from: production.url })).text).toContain('the same server');
});

const post = (server, step, body) =>
  fetch(`${server.url}/admin/promotion/${step}`, {
    method: body ? 'POST' : 'GET',
    body,
    headers: { authorization: `Bearer ${server.owner.token}` },
  });

test('an offer that is cut short, or that another promotion has overtaken, is refused', async () => {
  const { id } = await sharedLevel();
  await release(staging, id, { hint1: 'older' });
  const offer = await (await post(staging, 'offer', await (await post(production, 'known')).text())).text();
  const codeOf = async (text) =>
    (await (await post(production, 'apply', `{}\n${text}`)).json()).errors?.[0].extensions.code;
  for (const broken of [offer.replace(/\n.*$/, ''), offer.slice(0, -5), offer.replace('older', '\\u0000'), '<html>'])
    expect(await codeOf(broken)).toBe('BAD_USER_INPUT');
  expect((await Promise.all([codeOf(offer), codeOf(offer)])).toSorted()).toEqual(['CONFLICT', undefined]);
});

test('after a lost answer, the command says that it can run again, and then changes nothing', async () => {
  const { id } = await sharedLevel();
  await release(staging, id, { hint1: 'landed' });
  const proxy = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const step = request.url.split('/').at(-1);
    const answer = await (await post(production, step, body.length > 0 ? body : undefined)).text();
    if (step === 'apply') response.destroy();
    else response.end(answer);
  });
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void proxy.close().closeAllConnections());
  expect(await run({ url: `http://127.0.0.1:${proxy.address().port}` })).toMatchObject({
    code: 1,
    text: expect.stringContaining('safe to run the command again'),
  });
  expect([(await run()).text.includes('No changes.'), (await drafted(id)).hint1]).toEqual([true, 'landed']);
});
