import { randomUUID } from 'node:crypto';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { useServer } from '../../../../../test/harness';
import { campaigns, useOffer } from '../../../../../test/helpers/campaigns';
import { after, changeSets, passTime, pendingCount } from '../../../../../test/helpers/change-set';
import { experiments } from '../../../../../test/helpers/experiments';
import { condition, publishSegment } from '../../../../../test/helpers/segments';
import { addWebhook } from '../../../../../test/helpers/webhook';
import { HOUR, MINUTE } from '../../../../core/clock';
import { readDirective } from '../../../../graphql/directives/read';

const server = useServer();
const shop = useOffer(server);
let operator;
const [asker, approver] = [() => campaigns(operator), () => campaigns(server.owner)];
const liveVersion = () => server.app.services.content.live.version;
const concerns = async () => (await server.owner.query('{ attention { kind } }')).attention.map(({ kind }) => kind);

beforeAll(async () => {
  operator = await server.staff('operator');
});

beforeEach(async () => {
  await shop.setPolicy('ALWAYS');
  await shop.set({ price: 80 });
});

test.each(['campaign', 'change set'])('approving its %s starts it, and makes no release', async (way) => {
  await addWebhook(server, { kinds: ['PUBLISH'] });
  const { id, state, changeSets: sets } = await asker().start();
  await passTime(server, 0);
  expect([state, await shop.priceFor()]).toEqual(['AWAITING_APPROVAL', 100]);
  expect(await concerns()).toContain('campaignsAwaitingApproval');
  expect(await asker().refusal('approve', { id })).toMatchObject({ code: 'NOT_ALLOWED' });
  expect(await asker().refusal('publish', { id })).toMatchObject({ code: 'CONFLICT' });

  if (way === 'campaign') await approver().do('approve', { id });
  else await changeSets(server.owner).do('approve', { id: sets[0].id });
  expect([await shop.priceFor(), liveVersion()]).toEqual([80, shop.version]);
  expect(await concerns()).not.toContain('campaignsAwaitingApproval');
  expect(await server.db.webhookDelivery.count({ where: { path: `/campaigns/${id}` } })).toBe(1);
});

test('a rejected start ends it, and its changes are back in the draft', async () => {
  const { id } = await asker().start();
  expect(await approver().do('reject', { id })).toMatchObject({ state: 'REJECTED' });
  expect([await shop.priceFor(), await pendingCount(operator)]).toEqual([100, 1]);
  expect(await asker().refusal('publish', { id })).toMatchObject({ code: 'CONFLICT' });
});

test('whoever widens one that waits cannot approve it', async () => {
  const { id } = await asker().start({ percent: 1 });
  await approver().do('update', { id, input: { percent: 100 } });
  expect(await approver().refusal('approve', { id })).toMatchObject({ code: 'NOT_ALLOWED' });
});

test('more players or more time wait for a second person, and an earlier end does not', async () => {
  const { id } = await asker().start({ percent: 1, endsAt: after(server, 2 * HOUR) });
  await approver().do('approve', { id });
  const endsAt = after(server, HOUR);
  expect(await asker().do('update', { id, input: { endsAt } })).toMatchObject({ endsAt, request: null });
  expect(await asker().do('update', { id, input: { endsAt: null } })).toMatchObject({
    endsAt,
    request: { percent: 1 },
  });
  expect(await approver().do('reject', { id })).toMatchObject({ state: 'RUNNING', endsAt, request: null });

  const widen = { id, input: { percent: 100 } };
  expect(await asker().do('update', widen)).toMatchObject({ state: 'RUNNING', percent: 1, request: { percent: 100 } });
  expect(await asker().refusal('update', widen)).toMatchObject({ code: 'CONFLICT' });
  expect(await asker().refusal('approve', { id })).toMatchObject({ code: 'NOT_ALLOWED' });
  expect(await shop.priceFor()).toBe(100);
  expect(await approver().do('approve', { id })).toMatchObject({ percent: 100, endsAt, request: null });
  expect(await shop.priceFor()).toBe(80);
});

test('a request to publish it outlasts its window', async () => {
  const { id } = await asker().start({ endsAt: after(server, MINUTE) });
  await approver().do('approve', { id });
  await asker().do('publish', { id });
  await passTime(server, MINUTE);
  expect(await shop.priceFor()).toBe(100);
  expect(await approver().do('approve', { id })).toMatchObject({ state: 'PUBLISHED' });
  expect(await shop.priceFor()).toBe(80);
});

test('publishing it to everyone waits too, while it runs on', async () => {
  const { id } = await asker().start();
  await approver().do('approve', { id });
  expect(await asker().do('publish', { id })).toMatchObject({ state: 'RUNNING', request: { percent: 100 } });
  expect([await shop.priceFor(), liveVersion()]).toEqual([80, shop.version]);
  expect(await asker().refusal('approve', { id })).toMatchObject({ code: 'NOT_ALLOWED' });
  expect(await approver().do('approve', { id })).toMatchObject({ state: 'PUBLISHED', request: null });
  expect([await shop.priceFor(), liveVersion()]).toEqual([80, shop.version + 1]);
});

test('an approval does not cover an arm that was added while its dialog was open', async () => {
  const { id } = await experiments(operator).do('start', { input: { name: 'Cheaper', metric: 'PURCHASED' } });
  const read = async () =>
    (await server.owner.query(`{ campaign(id: "${id}") { state percent changeCount } }`)).campaign;
  const approve = `mutation ($shown: JSON) { approveCampaign(id: "${id}", shown: $shown) { state } }`;
  const shown = await read();
  await shop.set({ price: 1 });
  await experiments(operator).do('addArm', { id });
  expect(await server.owner.error(approve, { shown })).toMatchObject({ code: 'CONFLICT' });
  expect((await server.owner.query(approve, { shown: await read() })).approveCampaign.state).toBe('RUNNING');
});

/** What may happen to an experiment while it waits for approval. */
const MEANWHILE = {
  'a higher percentage': (id: string) => asker().do('update', { id, input: { percent: 100 } }),
  'a later end': (id: string) => asker().do('update', { id, input: { endsAt: null } }),
  async 'another arm'(id: string) {
    await shop.set({ price: 90 });
    await experiments(operator).do('addArm', { id });
  },
  async 'new conditions of a segment'(_id: string, segmentId: string) {
    await shop.setPolicy('NEVER');
    await shop.edit().update('segment', segmentId, { conditions: [condition('platform IS web')] });
    await server.owner.query('mutation { publish(note: "Other players", acceptWarnings: true) { version } }');
  },
};

describe.each([
  ['Campaign', 'campaign', 'segmentId'],
  ['ChangeSet', 'changeSet', 'exceptSegmentId'],
])('approve%s', (type, query, segmentField) => {
  test.each(Object.keys(MEANWHILE))('from an old page does not cover %s', async (change) => {
    const segmentId = randomUUID();
    await server.owner.query('mutation { discardChanges { count } }');
    await shop.setPolicy('NEVER');
    await publishSegment(server, segmentId, ['platform IS ios']);
    await shop.setPolicy('ALWAYS');
    await shop.set({ price: 80 });
    const terms = { [segmentField]: segmentId, percent: 1, endsAt: after(server, HOUR) };
    const started = await experiments(operator).do('start', { input: { name: 'Less', metric: 'PURCHASED', ...terms } });
    const id = type === 'Campaign' ? started.id : (await asker().do('read', started)).changeSets[0].id;

    const { astNode } = server.app.schemas.admin.getMutationType().getFields()[`approve${type}`];
    const facts = readDirective(astNode, 'shows').fields.filter((name) => name !== 'request');
    const { shown } = await server.owner.query(`{ shown: ${query}(id: "${id}") { ${facts} } }`);
    await MEANWHILE[change](started.id, segmentId);
    const approve = `mutation ($shown: JSON) { it: approve${type}(id: "${id}", shown: $shown, acceptWarnings: true) { state } }`;
    const { code, current } = await server.owner.error(approve, { shown });
    expect(code).toBe('CONFLICT');
    expect((await server.owner.query(approve, { shown: current })).it.state).not.toBe('AWAITING_APPROVAL');
  });
});
