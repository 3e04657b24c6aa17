import { expect, onTestFinished, test } from 'vitest';
import { useEmailServer } from '../../../../test/helpers/email';
import { newGuest } from '../../../../test/helpers/player';
import { addWebhook } from '../../../../test/helpers/webhook';
import { addTime, DAY, MINUTE } from '../../../core/clock';
import { countOpenJobs } from '.';

const JOBS = `query ($kind: String, $state: JobState, $search: String, $after: String, $first: Int) {
  jobs(kind: $kind, state: $state, search: $search, after: $after, first: $first) {
    nodes { id kind title state done total attempts error path retryable } pageInfo { endCursor }
  }
}`;
const RETRY = 'mutation ($id: ID!) { retryJob(id: $id) }';

const { server, mailbox, send, work } = useEmailServer();
const jobs = async (variables = {}, client = server.owner) => (await client.query(JOBS, variables)).jobs.nodes;
const noticesOf = ({ received }) => received.map(({ body }) => [body.type, body.data.text]);

/** Makes the database refuse some writes, until the answer is called or the test ends. */
async function refuse(table: string, condition: string) {
  const mend = () => server.db.$executeRawUnsafe(`ALTER TABLE "${table}" DROP CONSTRAINT IF EXISTS broken`);
  await server.db.$executeRawUnsafe(
    `ALTER TABLE "${table}" ADD CONSTRAINT broken CHECK (NOT (${condition})) NOT VALID`,
  );
  onTestFinished(async () => void (await mend()));
  return mend;
}

async function sendMail(title, input) {
  const query = 'mutation ($input: SendMailInput!, $title: ID!) { sendMail(input: $input, requestId: $title) { id } }';
  return (await server.owner.query(query, { title, input: { title, body: 'Hello', ...input } })).sendMail.id;
}

test('failed emails come first, are announced once, and are retried by those who may send email', async () => {
  const hook = await addWebhook(server, { kinds: ['JOB_FAILED'] });
  const write = (subject) => send({ address: 'someone@players.example', subject, body: 'Hello' });
  mailbox.faults.recipient = 550;
  for (const subject of ['For someone@players.example', 'Second']) await write(subject);
  await work();
  mailbox.faults = {};
  await write('Fine');
  await work(MINUTE);

  const emails = await jobs({ kind: 'email' });
  expect(emails.map(({ state }) => state)).toEqual(['FAILED', 'FAILED', 'DONE']);
  expect(JSON.stringify([emails, hook.received])).not.toContain('someone@');
  expect(noticesOf(hook)).toEqual([['job_failed', expect.stringContaining('Address refused')]]);
  expect(await server.owner.query('{ failedJobCount }')).toEqual({ failedJobCount: 2 });
  expect(await countOpenJobs(server.app.services)).toContainEqual({ kind: 'email', state: 'FAILED', count: 2 });
  const { pageInfo } = (await server.owner.query(JOBS, { kind: 'email', first: 2 })).jobs;
  expect(await jobs({ kind: 'email', after: pageInfo.endCursor })).toMatchObject([{ title: 'Fine' }]);

  const viewer = await server.staff('viewer');
  const [{ id }] = await jobs({ search: 'second' });
  expect(await jobs({ search: 'second' }, viewer)).toMatchObject([{ error: 'Address refused', retryable: false }]);
  expect([(await jobs({ kind: 'webhook' })).length, await jobs({ kind: 'webhook' }, viewer)]).toEqual([1, []]);
  expect(await viewer.error(RETRY, { id })).toMatchObject({ code: 'FORBIDDEN' });
  await server.owner.query(RETRY, { id });
  await work();
  expect(await jobs({ search: 'second' })).toMatchObject([{ state: 'DONE', attempts: 2 }]);
  expect(await server.owner.error(RETRY, { id })).toMatchObject({ code: 'CONFLICT' });
  expect(await server.owner.error(RETRY, { id: 'dragon:1' })).toMatchObject({ code: 'NOT_FOUND' });
});

test('a mail that cannot be delivered holds up no other, is announced, and goes on when retried', async () => {
  const hook = await addWebhook(server, { kinds: ['JOB_FAILED'] });
  const input = { audience: { players: [(await newGuest(server)).id] }, sendAt: addTime(server.clock.now(), MINUTE) };
  const [broken] = [await sendMail('Broken', input), await sendMail('Sound', input)];
  const mend = await refuse('MailReceipt', `"mailId" = '${broken}'`);
  expect(await jobs({ kind: 'mail', state: 'WAITING' })).toHaveLength(2);

  await work(MINUTE);
  expect(await jobs({ kind: 'mail' })).toMatchObject([
    { title: 'Broken', state: 'RETRYING', attempts: 1, done: 0, total: 1 },
    { title: 'Sound', state: 'DONE', done: 1 },
  ]);
  for (let tries = 1; tries < 5; tries++) await work(2 * MINUTE);
  const [failed] = await jobs({ kind: 'mail' });
  expect(failed).toMatchObject({ state: 'FAILED', attempts: 5, error: expect.stringContaining('broken') });
  expect(noticesOf(hook)).toEqual([['job_failed', expect.stringContaining('0 of 1 players')]]);

  await mend();
  await server.owner.query(RETRY, { id: failed.id });
  await work();
  expect(await jobs({ search: 'Broken' })).toMatchObject([{ state: 'DONE', done: 1, error: null }]);
});

test('an erasure that fails holds up no other, and its task is listed until it succeeds', async () => {
  const hook = await addWebhook(server, { kinds: ['JOB_FAILED'] });
  await server.owner.query('mutation { updateTeamPolicy(input: { erasureDelayDays: 1 }) { erasureDelayDays } }');
  const [stuck, other] = [await newGuest(server), await newGuest(server)];
  for (const { id } of [stuck, other]) {
    await server.owner.query(`mutation { scheduleErasure(accountId: "${id}", reason: "Asked") { id } }`);
  }
  expect(await jobs({ kind: 'erasure', state: 'WAITING' })).toHaveLength(2);
  const mend = await refuse('Account', `id = '${stuck.id}' AND "erasedAt" IS NOT NULL`);

  server.clock.advance(DAY);
  for (let runs = 0; runs < 4; runs++) await expect(server.app.services.housekeeping.runAll()).rejects.toThrow();
  expect(await jobs({ kind: 'erasure' })).toMatchObject([
    { path: `/accounts/${stuck.id}`, state: 'RETRYING', attempts: 4 },
    { path: `/accounts/${other.id}`, state: 'DONE' },
  ]);
  expect(await jobs({ kind: 'housekeeping' })).toMatchObject([{ title: 'Erasures', state: 'FAILED', attempts: 4 }]);
  expect(noticesOf(hook)).toEqual([['job_failed', expect.stringContaining('"erasures" has failed 3 times')]]);

  await mend();
  await work();
  expect(await jobs({ kind: 'housekeeping' })).toEqual([]);
  expect(await jobs({ kind: 'erasure', state: 'DONE' })).toHaveLength(2);
});

test('a player has room for 1,000 notes', async () => {
  const { id: accountId } = await newGuest(server);
  const note = { accountId, text: 'Note', authorName: 'owner', createdAt: server.clock.now() };
  await server.db.staffNote.createMany({ data: Array.from({ length: 999 }, (_, at) => ({ ...note, id: `n${at}` })) });
  const add = `mutation { addStaffNote(accountId: "${accountId}", text: "More") { id } }`;
  await server.owner.query(add);
  expect(await server.owner.error(add)).toMatchObject({ code: 'NOT_ALLOWED' });
});

test('old receipts, read marks and maintenance windows go, but nothing that keeps a mail from coming back', async () => {
  const player = await newGuest(server);
  const [now, accountId] = [server.clock.now(), player.id];
  const [everyone, listed] = [{ everyone: true }, { players: [accountId] }];
  const ids = {
    expired: await sendMail('Expired', { audience: everyone, expiresAt: addTime(now, DAY) }),
    deletedOfEveryone: await sendMail('Deleted, to all', { audience: everyone }),
    deletedOfList: await sendMail('Deleted', { audience: listed }),
    kept: await sendMail('Kept', { audience: listed }),
  };
  for (const [name, id] of Object.entries(ids)) {
    await player.query(
      `mutation { ${name.startsWith('deleted') ? 'deleteMail' : 'markMailRead'}(id: "${id}") { id } }`,
    );
  }
  const text = { title: 'Title', body: 'Body', translations: [] };
  for (const [id, endsAt] of [
    ['ended', now],
    ['open', null],
  ]) {
    const reads = { create: { accountId, readAt: now } };
    await server.db.announcement.create({
      data: { ...text, id, endsAt, important: false, enabled: true, createdAt: now, reads },
    });
    await server.db.maintenanceWindow.create({
      data: { ...text, id, endsAt, startsAt: addTime(now, -DAY), authorName: 'owner' },
    });
  }
  const receipts = async () =>
    (await server.db.mailReceipt.findMany({ where: { accountId } })).map(({ mailId }) => mailId).toSorted();

  await work(399 * DAY);
  expect(await receipts()).toHaveLength(4);
  await work(3 * DAY);
  expect(await receipts()).toEqual([ids.deletedOfEveryone, ids.kept].toSorted());
  expect(await server.db.mail.findUnique({ where: { id: ids.expired } })).toMatchObject({
    prunedReads: 1,
    prunedClaims: 0,
  });
  expect(await server.db.announcementRead.findMany()).toMatchObject([{ announcementId: 'open' }]);
  expect(await server.db.maintenanceWindow.findMany()).toMatchObject([{ id: 'open' }]);
});
