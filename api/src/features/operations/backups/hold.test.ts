import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { offer } from '../../../../test/helpers/change-set';
import { editor } from '../../../../test/helpers/content';
import { REDELIVER, useEmailServer } from '../../../../test/helpers/email';
import { newGuest } from '../../../../test/helpers/player';
import { addWebhook } from '../../../../test/helpers/webhook';

const { server, mailbox, send, read, work } = useEmailServer();
const SEND_MAIL = `mutation ($input: SendMailInput!, $requestId: ID!) {
  sendMail(input: $input, requestId: $requestId) { id state recipientCount }
}`;

async function sendMail(title, audience) {
  const input = { title, body: 'Text', audience };
  return (await server.owner.query(SEND_MAIL, { input, requestId: randomUUID() })).sendMail;
}

test('during the hold new mail waits, and each kind of message can be cancelled', async () => {
  const [player, chat] = [await newGuest(server), await addWebhook(server, { kinds: ['PUBLISH'] })];
  const inbox = async () => (await player.query('{ inbox { nodes { title } } }')).inbox.nodes.map(({ title }) => title);
  const preview = '{ previewMail(input: { title: "A", body: "B", audience: { everyone: true } }) { held } }';
  const wouldWait = async () => (await server.owner.query(preview)).previewMail.held;
  const now = server.clock.now();
  await server.db.restore.create({ data: { fileName: 'old.backup', backupAt: now, restoredAt: now } });
  await server.restart();

  const [named, all] = [{ players: [player.id] }, { everyone: true }];
  const mails = [await sendMail('Named', named), await sendMail('All', all), await sendMail('Recalled', all)];
  const note = { address: 'reader@example.com', body: 'Text' };
  const [, { id }] = [await send({ ...note, subject: 'Kept' }), await send({ ...note, subject: 'Cancelled' })];
  await editor(server.owner).create('mallPrice', offer('life', 5));
  await editor(server.owner).publish();
  await work();
  expect(mails).toMatchObject(mails.map(() => ({ state: 'HELD', recipientCount: 0 })));
  expect([await inbox(), await wouldWait()]).toEqual([[], true]);

  const [notice] = await server.db.webhookDelivery.findMany();
  const cancelEmail = `cancelEmail(id: "${id}") { state }`;
  expect(
    await server.owner.query(`mutation {
      ${cancelEmail}
      cancelWebhookDelivery(id: "${notice.id}") { state }
      recallMail(id: "${mails[2].id}", reason: "Sent before") { recipientCount }
      releaseHeldJobs(reason: "Checked")
    }`),
  ).toEqual({
    cancelEmail: { state: 'CANCELLED' },
    cancelWebhookDelivery: { state: 'CANCELLED' },
    recallMail: { recipientCount: 0 },
    releaseHeldJobs: 3,
  });
  await work();
  expect([await inbox(), chat.received]).toEqual([['All', 'Named'], []]);
  expect(mailbox.received).toMatchObject([{ subject: 'Kept' }]);
  expect(await wouldWait()).toBe(false);

  await server.owner.query(REDELIVER, { id });
  await work();
  expect(await read(id)).toMatchObject({ state: 'SENT' });
  expect(await server.owner.error(`mutation { ${cancelEmail} }`)).toMatchObject({ code: 'CONFLICT' });
});
