import { beforeAll, beforeEach, expect, test } from 'vitest';
import { after, changeSets, offer, passTime, pendingCount, servedOffer } from '../../../../../test/helpers/change-set';
import { editor, PUBLISH } from '../../../../../test/helpers/content';
import { useServer } from '../../../../../test/harness';
import { newGuest, tally } from '../../../../../test/helpers/player';
import { addWebhook } from '../../../../../test/helpers/webhook';
import { MINUTE } from '../../../../core/clock';

const server = useServer();
let operator;
const edit = () => editor(operator);
const [asker, approver] = [() => changeSets(operator), () => changeSets(server.owner)];
const price = async () => (await servedOffer(server.game(), id)).price;
const setPolicy = (approval: string) =>
  server.owner.query(`mutation { updateTeamPolicy(input: { approval: ${approval} }) { approval } }`);

beforeAll(async () => {
  operator = await server.staff('operator');
});

let [id, count, baseline] = ['', 0, 0];
beforeEach(async () => {
  await setPolicy('NEVER');
  await edit().create('mallPrice', offer((id = `offer-${++count}`), 100));
  baseline = await edit().publish();
  await setPolicy('ALWAYS');
  await edit().update('mallPrice', id, { price: 80 });
});

test('publish points to one request, which only another person can approve, once', async () => {
  const refusal = await operator.error(PUBLISH);
  const { changeSetId } = refusal;
  expect(refusal).toMatchObject({ code: 'NOT_ALLOWED', url: `${server.url}/admin/change-sets/${changeSetId}` });
  expect(refusal.message).toContain(refusal.url);
  expect(await operator.error(PUBLISH)).toMatchObject({ changeSetId });
  expect([await price(), await pendingCount(operator)]).toEqual([100, 1]);
  expect(await asker().refusal('approve', { id: changeSetId })).toMatchObject({ code: 'NOT_ALLOWED' });
  expect(await asker().refusal('publish', { id: changeSetId })).toMatchObject({ code: 'NOT_ALLOWED' });

  const approve = () => server.owner.raw(`mutation { approveChangeSet(id: "${changeSetId}") { id } }`);
  expect(await tally([approve(), approve()])).toEqual({ OK: 1, CONFLICT: 1 });
  expect([await price(), await pendingCount(operator)]).toEqual([80, 0]);
  expect(await asker().do('read', { id: changeSetId })).toMatchObject({ state: 'PUBLISHED', approverName: 'owner' });
});

test('an approval publishes exactly what was asked for, and lapses when that changes', async () => {
  const first = await asker().do('request');
  await edit().update('mallPrice', id, { price: 70 });
  expect(await approver().refusal('approve', { id: first.id })).toMatchObject({ code: 'CONFLICT' });
  await passTime(server, 0);
  expect(await asker().do('read', { id: first.id })).toMatchObject({ state: 'OUTDATED' });

  const second = await asker().do('request');
  await edit().create('mallPrice', offer('unreviewed', 5));
  await approver().do('approve', { id: second.id });
  expect(await price()).toBe(70);
  expect(await servedOffer(server.game(), 'unreviewed')).toBeUndefined();
});

test('an API key approves nothing, and its maker is not its second person', async () => {
  const { createApiKey } = await server.owner.query(
    'mutation { createApiKey(input: { name: "Pipeline", permissions: ["content.read", "content.publish"] }) { token } }',
  );
  const key = server.admin(createApiKey.token);
  const { changeSetId } = await key.error(PUBLISH);
  for (const client of [key, server.owner]) {
    expect(await changeSets(client).refusal('approve', { id: changeSetId })).toMatchObject({ code: 'NOT_ALLOWED' });
  }
  await asker().do('approve', { id: changeSetId });
  expect(await price()).toBe(80);
});

test('"on warnings" stops only a release with warnings, and a rollback never waits', async () => {
  await setPolicy('ON_WARNINGS');
  await edit().publish();
  await edit().update('mallPrice', id, { price: 5 });
  expect((await operator.query('{ pendingChanges { needsApproval } }')).pendingChanges.needsApproval).toBe(true);
  const { changeSetId } = await operator.error(PUBLISH);
  await approver().do('approve', { id: changeSetId });
  expect(await price()).toBe(5);

  await setPolicy('ALWAYS');
  await edit().rollback(baseline);
  expect(await price()).toBe(100);
});

test('a scheduled set needs its approval too, and keeps its time', async () => {
  const set = await asker().do('schedule', { publishAt: after(server, MINUTE) });
  expect(set.state).toBe('AWAITING_APPROVAL');
  expect(await approver().do('approve', { id: set.id })).toMatchObject({ state: 'SCHEDULED' });
  expect(await price()).toBe(100);
  await passTime(server, MINUTE);
  expect(await price()).toBe(80);
});

test('a policy that tightens catches what is scheduled already; a rejection returns it to the draft', async () => {
  await setPolicy('NEVER');
  const set = await asker().do('schedule', { publishAt: after(server, MINUTE) });
  await setPolicy('ALWAYS');
  await passTime(server, MINUTE);
  expect(await asker().do('read', { id: set.id })).toMatchObject({ state: 'AWAITING_APPROVAL' });
  expect(await approver().do('reject', { id: set.id })).toMatchObject({ state: 'REJECTED' });
  expect([await price(), await pendingCount(operator)]).toEqual([100, 1]);
});

test('testers need no approval, but going on to everyone does, by someone who neither wrote nor asked', async () => {
  const tester = await newGuest(server);
  const set = await asker().do('test', { players: [tester.id] });
  expect(await servedOffer(tester, id)).toMatchObject({ price: 80 });
  expect(await approver().refusal('publish', { id: set.id })).toMatchObject({
    code: 'NOT_ALLOWED',
    changeSetId: set.id,
  });
  for (const involved of [asker(), approver()]) {
    expect(await involved.refusal('approve', { id: set.id })).toMatchObject({ code: 'NOT_ALLOWED' });
  }
  expect(await price()).toBe(100);
  await changeSets(await server.staff('operator')).do('approve', { id: set.id });
  expect(await price()).toBe(80);
});

test("the team's chat hears of the request once, of the release and of its rollback", async () => {
  const chat = await addWebhook(server);
  await operator.error(PUBLISH);
  const { changeSetId } = await operator.error(PUBLISH);
  const { releaseVersion } = await approver().do('approve', { id: changeSetId });
  await edit().rollback(baseline);
  await passTime(server, 0);
  expect(chat.received).toHaveLength(3);
  expect(chat.received.map(({ body }) => body.text)).toEqual(
    expect.arrayContaining([
      expect.stringContaining('asks for approval of 1 change'),
      expect.stringMatching(`Release ${releaseVersion} by .* is live`),
      expect.stringContaining(`rolled back to release ${baseline}`),
    ]),
  );
});
