import { createHmac } from 'node:crypto';
import { expect, test } from 'vitest';
import { onPostgres, useServer } from '../../../../test/harness';
import { dumpDatabase } from '../../../../test/helpers/player';
import { everyPermission, newApiKey, newRole } from '../../../../test/helpers/team';
import { addWebhook, CREATE_WEBHOOK, startReceiver } from '../../../../test/helpers/webhook';
import { prune } from '../../../core/background';
import { DAY, HOUR, MINUTE, SECOND } from '../../../core/clock';
import { runSystemCommand } from '../../../core/command';
import { notifyTeam } from '.';
import { parseAddress } from './address';
import { signedHeaders } from './credentials';
import { sendNotices } from './deliver';
import { post } from './post';
import { oldDeliveries } from './retention';

const UPDATE = 'mutation ($id: ID!, $input: UpdateWebhookInput!) { updateWebhook(id: $id, input: $input) { id } }';
const TEST = 'mutation ($id: ID!) { testWebhook(id: $id) { id } }';
const RETRY = 'mutation ($id: ID!) { retryWebhookDelivery(id: $id) { state } }';

const server = useServer();
const neverStopped = new AbortController().signal;
const notify = (notice = {}) =>
  runSystemCommand(server.app.services, 'notice', (command) =>
    notifyTeam(command, { kind: 'PUBLISH', text: 'Version 2 is live.', path: '/releases/2', ...notice }),
  );
const answerWith =
  (status, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end();

/** The server's own timer may take a delivery first, so this waits for that too. */
async function deliver(after = 0) {
  server.clock.advance(after);
  await sendNotices.run(server.app.services, neverStopped);
  await expect.poll(() => server.db.webhookDelivery.count({ where: { state: 'SENDING' } }), { interval: 5 }).toBe(0);
}

async function logOf({ id }) {
  const query = `query ($id: ID) { log: webhookDeliveries(webhookId: $id) { nodes { id state tries failure status nextTryAt } } }`;
  return (await server.owner.query(query, { id })).log.nodes;
}

function isSigned({ headers, raw }, secret) {
  const hmac = createHmac('sha256', Buffer.from(secret.replace('whsec_', ''), 'base64'));
  hmac.update(`${headers['webhook-id']}.${headers['webhook-timestamp']}.${raw}`);
  return headers['webhook-signature'] === `v1,${hmac.digest('base64')}`;
}

test('a committed notice reaches the webhooks that want its kind, signed and in order', async () => {
  const [all, rollbacks] = [await addWebhook(server), await addWebhook(server, { kinds: ['ROLLBACK'] })];
  const undone = runSystemCommand(server.app.services, 'notice', async (command) => {
    await notifyTeam(command, { kind: 'ROLLBACK', text: 'Never happened.', path: '/' });
    throw new Error('Rolled back');
  });
  await expect(undone).rejects.toThrow('Rolled back');
  await notify();
  await notify({ kind: 'ROLLBACK' });
  await deliver();

  expect(all.received.map(({ body }) => body.type)).toEqual(['publish', 'rollback']);
  expect(rollbacks.received.map(({ body }) => body.type)).toEqual(['rollback']);
  const [first] = all.received;
  expect(first.body.data).toEqual({ text: 'Version 2 is live.', url: `${server.url}/admin/releases/2` });
  expect(Number(first.headers['webhook-timestamp'])).toBe(Math.floor(server.clock.now().getTime() / 1000));
  expect([isSigned(first, all.secret), isSigned(first, rollbacks.secret)]).toEqual([true, false]);
});

test("the signature is that of Standard Webhooks' own example", () => {
  const [secret, id] = ['whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw', 'msg_p5jXN8AQM9LWM0D4loKWxJek'];
  const headers = signedHeaders(secret, id, new Date(1614265330 * SECOND), '{"test": 2432232314}');
  expect(headers['webhook-signature']).toBe('v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=');
});

test('text neither pings nor formats, and fits a Discord message', async () => {
  const hook = await addWebhook(server);
  await notify({ text: '<!channel> @everyone <@1> & **a**\n# [b](c)' });
  await notify({ text: '*'.repeat(5000) });
  await deliver();
  const link = `${server.url}/admin/releases/2`;
  expect(hook.received[0].body).toMatchObject({
    text: `&lt;!channel&gt; @everyone &lt;@1&gt; &amp; **a** # [b](c)\n${link}`,
    mrkdwn: false,
    content: `\\<!channel\\> \\@everyone \\<\\@1\\> & \\*\\*a\\*\\* \\# \\[b\\](c)\n${link}`,
    allowed_mentions: { parse: [] },
  });
  expect(hook.received[1].body.content.length).toBeLessThan(2000);
});

test('a failure is retried ever later under one id, then given up, and can be retried by hand', async () => {
  const hook = await addWebhook(server);
  hook.answer = answerWith(503);
  await notify();
  await deliver();
  for (let tries = 1; tries < 10; tries++) {
    await deliver(30 * SECOND * 2 ** (tries - 1) - 1);
    expect(hook.received).toHaveLength(tries);
    await deliver(1);
  }
  const [failed] = await logOf(hook);
  expect(failed).toMatchObject({ state: 'FAILED', tries: 10, failure: 'REFUSED', status: 503 });
  expect((await server.owner.query('{ attention { kind } }')).attention).toContainEqual({ kind: 'undeliveredNotices' });

  hook.answer = answerWith(204);
  await server.owner.query(RETRY, { id: failed.id });
  await deliver();
  expect(await logOf(hook)).toMatchObject([{ state: 'DELIVERED', tries: 11, failure: null }]);
  expect(new Set(hook.received.map(({ headers, raw }) => headers['webhook-id'] + raw)).size).toBe(1);
  expect(hook.received.every((request) => isSigned(request, hook.secret))).toBe(true);
  expect(await server.owner.error(RETRY, { id: failed.id })).toMatchObject({ code: 'CONFLICT' });
});

test('a redirect is not followed, a refusal is final, a request to wait is kept, and a body is not read', async () => {
  const [hook, elsewhere] = [await addWebhook(server), await startReceiver()];
  const inFiveMinutes = new Date(server.clock.now().getTime() + 5 * MINUTE).toISOString();
  for (const [answer, outcome] of [
    [answerWith(307, { location: elsewhere.url }), { state: 'FAILED', failure: 'REDIRECTED' }],
    [answerWith(404), { state: 'FAILED', status: 404 }],
    [answerWith(429, { 'retry-after': '300' }), { state: 'RETRYING', nextTryAt: inFiveMinutes }],
    [(response) => response.destroy(), { state: 'RETRYING', failure: 'UNREACHABLE' }],
    [(response) => response.write('An answer that never ends'), { state: 'DELIVERED' }],
  ]) {
    hook.answer = answer;
    await notify();
    await deliver();
    expect((await logOf(hook))[0]).toMatchObject(outcome);
  }
  expect(elsewhere.received).toEqual([]);

  elsewhere.answer = () => undefined;
  expect(await post(elsewhere.url, { headers: {}, body: '{}' }, neverStopped, 20)).toMatchObject({
    failure: 'TIMED_OUT',
  });
});

test('workers that race send each notice once, and one that a crash left half sent goes again', async () => {
  const hook = await addWebhook(server);
  const other = onPostgres ? await server.sibling() : server;
  for (let sent = 0; sent < 8; sent++) await notify({ text: `Notice ${sent}` });
  await Promise.all([other, other, server].map(({ app }) => sendNotices.run(app.services, neverStopped)));
  if (onPostgres) await other.close();
  await deliver();
  expect(hook.received.map(({ body }) => body.data.text).toSorted()).toEqual(
    [...Array(8).keys()].map((at) => `Notice ${at}`),
  );

  const [{ id }] = await logOf(hook);
  await server.db.webhookDelivery.update({ where: { id }, data: { state: 'SENDING', dueAt: server.clock.now() } });
  await deliver();
  expect((await logOf(hook))[0]).toMatchObject({ state: 'RETRYING', failure: 'INTERRUPTED' });
  await deliver(MINUTE);
  expect(hook.received).toHaveLength(9);
});

test('one that is off gets tests alone, at its new address and with its new secret', async () => {
  const moved = await startReceiver();
  const { id, secret, received } = await addWebhook(server);
  const input = { name: 'Moved', kinds: ['PUBLISH'], enabled: false };
  await server.owner.query(UPDATE, { id, input: { ...input, url: moved.url.replace('127.0.0.1', 'localhost') } });
  await server.owner.query(UPDATE, { id, input });
  const { result } = await server.owner.query(`mutation { result: replaceWebhookSecret(id: "${id}") { secret } }`);
  await notify();
  await server.owner.query(TEST, { id });
  await deliver();
  expect([received, moved.received.map(({ body }) => body.type)]).toEqual([[], ['test']]);
  expect([secret, result.secret].map((key) => isSigned(moved.received[0], key))).toEqual([false, true]);

  await server.owner.query(`mutation { deleteWebhook(id: "${id}", reason: "Unused") }`);
  expect(await logOf({ id })).toEqual([]);
  expect(await server.owner.error(TEST, { id })).toMatchObject({ code: 'NOT_FOUND' });
});

test('only an owner sets an address, and it is in no table, log or error', async () => {
  const hook = await addWebhook(server);
  const input = { name: 'Mine', url: hook.url, kinds: ['PUBLISH'] };
  const key = await newApiKey(server, everyPermission(server));
  for (const client of [key.client, await server.staff(await newRole(server, everyPermission(server)))]) {
    expect(await client.error(CREATE_WEBHOOK, { input })).toMatchObject({ code: 'FORBIDDEN' });
    expect(await client.error(UPDATE, { id: hook.id, input: { ...input, enabled: true } })).toMatchObject({
      code: 'FORBIDDEN',
    });
  }
  await expect(newRole(server, ['owner'])).rejects.toThrow('not a permission');
  const refusal = await server.owner.error(CREATE_WEBHOOK, { input: { ...input, url: 'the-secret-path' } });
  expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT', fields: [{ path: 'input.url' }] });

  hook.answer = (response) => response.destroy();
  await notify();
  await deliver();
  const everything = (await dumpDatabase(server)) + JSON.stringify([server.logs, refusal]);
  for (const secret of ['the-secret-path', hook.secret]) expect(everything).not.toContain(secret);
});

test('an address is checked before it is stored', () => {
  expect(parseAddress(' https://Chat.example/a?b=c ', 'url')).toBe('https://chat.example/a?b=c');
  for (const text of ['', 'chat.example/a', 'ftp://chat.example', 'https://', 'https://chat.example/a b']) {
    expect(() => parseAddress(text, 'url'), text).toThrow('must be a whole web address');
  }
  for (const host of ['169.254.0.1', '0xa9fe0001', '[::ffff:169.254.0.1]', '[fe80::1]', '0.0.0.0', '224.0.0.1']) {
    expect(() => parseAddress(`http://${host}/`, 'url'), host).toThrow('must not be a link-local');
  }
});

test('the log keeps the latest 1,000 of a webhook, for 30 days', async () => {
  const { id: webhookId } = await addWebhook(server);
  const now = server.clock.now();
  const row = { webhookId, text: '', path: '/', state: 'DELIVERED', triesLeft: 0, createdAt: now, updatedAt: now };
  await server.db.webhookDelivery.createMany({
    data: Array.from({ length: 1002 }, (_, at) => ({ ...row, id: `d${at}` })),
  });
  const keptAfter = async (time) => {
    server.clock.advance(time);
    await prune(server.app.services, oldDeliveries);
    return (await server.db.webhookDelivery.findMany({ orderBy: { sequence: 'asc' } })).map(({ id }) => id);
  };
  const kept = await keptAfter(30 * DAY - HOUR);
  expect([kept.length, kept[0]]).toEqual([1000, 'd2']);
  expect(await keptAfter(2 * HOUR)).toEqual([]);
});
