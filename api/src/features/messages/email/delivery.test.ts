import { expect, onTestFinished, test } from 'vitest';
import { onPostgres } from '../../../../test/harness';
import { REDELIVER, SEND, SMTP_PASSWORD, useEmailServer } from '../../../../test/helpers/email';
import { times } from '../../../../test/helpers/player';
import { until } from '../../../../test/support/wait';
import { DAY, MINUTE } from '../../../core/clock';
import { loadConfig } from '../../../core/config';

const { server, mailbox, send, read, work, playerWithEmail } = useEmailServer();
const SEND_AGAIN = 'mutation ($id: ID!) { sendEmailAgain(id: $id) { id } }';
const NOTE = { address: 'reader@example.com', subject: 'Hello', body: 'A note.' };

async function detailInChinese(id) {
  const { body } = await server.owner.raw(
    `{ emailDelivery(id: "${id}") { failureDetail } }`,
    {},
    { 'accept-language': 'zh' },
  );
  return body.data.emailDelivery.failureDetail;
}

function startTimers() {
  server.app.services.housekeeping.start();
  onTestFinished(() => server.restart());
}

test('the worker sends by itself, once however often the request is repeated', async () => {
  startTimers();
  const request = { input: NOTE, requestId: 'once' };
  const answers = await Promise.all(times(4, () => server.owner.query(SEND, request)));
  const { id, messageId } = answers[0].sendEmail;
  await until(async () => (await read(id)).state === 'SENT');
  await work();
  expect(mailbox.received).toMatchObject([{ messageId, envelope: [NOTE.address], subject: 'Hello' }]);
  expect(mailbox.received[0].from.value).toEqual([{ name: 'My Game', address: 'hello@game.example' }]);
  // The repeats wrote theirs too, and rolled back.
  expect(await server.db.emailDelivery.count()).toBe(1);
});

test.each([
  [{ recipient: 550 }, 'FAILED', 'RECIPIENT_REFUSED'],
  [{ data: 554 }, 'FAILED', 'MESSAGE_REFUSED'],
  [{ recipient: 450 }, 'RETRYING', 'DEFERRED'],
  [{ data: 451 }, 'RETRYING', 'DEFERRED'],
  [{ login: 535 }, 'RETRYING', 'LOGIN_FAILED'],
  [{ recipient: 530 }, 'RETRYING', 'LOGIN_FAILED'],
  [{ sender: 553 }, 'RETRYING', 'SENDER_REFUSED'],
  [{ recipient: '553 5.7.1' }, 'RETRYING', 'SENDER_REFUSED'],
  [{ recipient: '554 5.7.1' }, 'RETRYING', 'SENDER_REFUSED'],
  [{ recipient: '550 5.4.5' }, 'RETRYING', 'SENDER_REFUSED'],
  [{ recipient: '553 5.1.8' }, 'RETRYING', 'SENDER_REFUSED'],
  [{ data: '550 5.4.5' }, 'RETRYING', 'SENDER_REFUSED'],
  [{ recipient: '552 4.2.2' }, 'RETRYING', 'DEFERRED'],
  [{ recipient: '550 5.1.1' }, 'FAILED', 'RECIPIENT_REFUSED'],
  [{ recipient: '550 5.7.17' }, 'FAILED', 'RECIPIENT_REFUSED'],
  [{ data: '552 5.3.4' }, 'FAILED', 'MESSAGE_REFUSED'],
  [{ connect: '554 5.7.1' }, 'RETRYING', 'UNREACHABLE'],
  [{ connect: 554 }, 'RETRYING', 'UNREACHABLE'],
])('the reply %o leaves it %s', async (faults, state, failure) => {
  mailbox.faults = faults;
  const { id } = await send(NOTE);
  await work();
  expect(await read(id)).toMatchObject({ state, failure, tries: 1 });
  const { failureDetail } = await server.db.emailDelivery.findUnique({ where: { id } });
  expect(failureDetail).toContain('No thanks');
  expect(failureDetail).not.toContain(SMTP_PASSWORD);
  expect(await detailInChinese(id)).toMatch(/^邮件服务器的答复：\d{3} .*No thanks/);

  mailbox.faults = {};
  await work(MINUTE);
  expect(await read(id)).toMatchObject(state === 'FAILED' ? { state, tries: 1 } : { state: 'SENT', failure: null });
  expect(mailbox.received).toHaveLength(state === 'FAILED' ? 0 : 1);
});

test('a server that is down is tried ten times at doubling intervals, and then by hand', async () => {
  await mailbox.close();
  const { id, messageId } = await send(NOTE);
  const record = () => server.db.emailDelivery.findUnique({ where: { id } });
  await work();
  expect(Date.parse((await read(id)).nextTryAt) - server.clock.now().getTime()).toBe(MINUTE);
  for (const [index, minutes] of [1, 2, 4, 8, 16, 32, 64, 128, 256].entries()) {
    await work(minutes * MINUTE - 1);
    expect(await record()).toMatchObject({ state: 'RETRYING', tries: index + 1 });
    await work(1);
  }
  expect(await read(id)).toMatchObject({ state: 'FAILED', tries: 10, failure: 'UNREACHABLE', nextTryAt: null });
  expect(await detailInChinese(id)).toMatch(/^连接被拒绝/);

  await mailbox.open();
  await server.owner.query(REDELIVER, { id });
  await work();
  expect(await read(id)).toMatchObject({ state: 'SENT', tries: 11 });
  expect(mailbox.received).toMatchObject([{ messageId }]);
});

test("a redelivery follows the player's address, and a second copy gets its own Message-ID", async () => {
  const player = await playerWithEmail();
  const { id, messageId } = await send({ ...NOTE, address: null, player: player.username });
  await work();
  await player.setEmail('mended@example.com');
  await server.owner.query(SEND_AGAIN, { id });
  await work();
  expect(mailbox.received.map(({ envelope }) => envelope)).toEqual([[player.email], ['mended@example.com']]);
  expect(mailbox.received[1].messageId).not.toBe(messageId);
  await player.setEmail(null);
  expect((await server.owner.error(SEND_AGAIN, { id })).code).toBe('NOT_ALLOWED');
});

test('an email that went out since it was seen waiting is not redelivered', async () => {
  mailbox.faults = { recipient: 450 };
  const { id } = await send(NOTE);
  await work();
  expect(await read(id)).toMatchObject({ state: 'RETRYING', redeliverable: true });
  expect(await server.owner.error(SEND_AGAIN, { id })).toMatchObject({ code: 'CONFLICT' });
  mailbox.faults = {};
  await work(MINUTE);
  expect(await server.owner.error(REDELIVER, { id })).toMatchObject({ code: 'CONFLICT', state: 'SENT' });
  for (const action of ['redeliverEmail', 'cancelEmail']) {
    const refusal = await server.owner.error(`mutation { ${action}(id: "${id}", shown: { sentAt: null }) { id } }`);
    expect(refusal.current).toEqual({ sentAt: server.clock.now().toISOString() });
  }
  await work();
  expect(await read(id)).toMatchObject({ state: 'SENT', redeliverable: false });
  expect(mailbox.received).toHaveLength(1);
});

test('a stalled server holds up neither a shutdown nor the worker', async () => {
  mailbox.faults = { data: 'stall' };
  server.app.services.housekeeping.start();
  const { id, messageId } = await send(NOTE);
  await until(() => mailbox.stalls === 1);
  expect((await server.owner.error(REDELIVER, { id })).code).toBe('CONFLICT');
  await server.restart({ env: { SMTP_URL: mailbox.url('?socketTimeout=400') } });
  expect(await read(id)).toMatchObject({ state: 'RETRYING', failure: 'INTERRUPTED', tries: 1 });

  await work(MINUTE);
  expect(await read(id)).toMatchObject({ state: 'RETRYING', failure: 'TIMED_OUT', tries: 2 });
  await server.restart({ env: { SMTP_URL: mailbox.url() } });
  mailbox.faults = {};
  await work(2 * MINUTE);
  expect(mailbox.received).toMatchObject([{ messageId }]);
});

test.each(['SENDING', 'QUEUED'])('an email that a crash left %s is recovered', async (state) => {
  mailbox.faults = { connect: 421 };
  const { id, messageId } = await send(NOTE);
  await work();
  mailbox.faults = {};
  const dueAt = new Date(server.clock.now().getTime() + 5 * MINUTE);
  await server.db.emailDelivery.update({ where: { id }, data: { state, dueAt } });
  await work(4 * MINUTE);
  expect((await read(id)).state).toBe(state);
  await work(MINUTE);
  await work(MINUTE);
  expect(mailbox.received).toMatchObject([{ messageId }]);
});

test.runIf(onPostgres)('several processes send each email once', async () => {
  const siblings = await Promise.all(times(2, () => server.sibling()));
  mailbox.faults = { recipient: 450 };
  const sent = await Promise.all(times(8, () => send(NOTE)));
  await work();
  expect(await server.db.emailDelivery.count({ where: { state: 'RETRYING' } })).toBe(8);
  mailbox.faults = {};
  server.clock.advance(MINUTE);
  await Promise.all([server, ...siblings].map(({ app }) => app.services.housekeeping.runAll()));
  await work();
  for (const sibling of siblings) await sibling.close();
  const ids = (emails) => emails.map(({ messageId }) => messageId).sort();
  expect(ids(mailbox.received)).toEqual(ids(sent));
});

test('without SMTP_URL sending is refused, and a bad one is not echoed', async () => {
  await server.restart({ env: { SMTP_URL: undefined } });
  onTestFinished(() => server.restart({ env: { SMTP_URL: mailbox.url() } }));
  expect(await server.owner.error(SEND, { input: NOTE })).toMatchObject({
    code: 'NOT_ALLOWED',
    message: expect.stringContaining('SMTP_URL'),
  });
  expect((await server.owner.query('{ emailSetup { configured } }')).emailSetup.configured).toBe(false);
  expect(() => loadConfig({ SMTP_URL: 'http://game:hunter2@example.com' })).toThrow(/^(?!.*hunter2).*SMTP_URL/);
});

test('records are pruned after 90 days', async () => {
  await send(NOTE);
  await work();
  await work(90 * DAY);
  expect(await server.db.emailDelivery.count()).toBe(1);
  await work(1);
  expect(await server.db.emailDelivery.count()).toBe(0);
});
