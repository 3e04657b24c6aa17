import { expect, test } from 'vitest';
import { SEND, useEmailServer } from '../../../../test/helpers/email';
import { dumpDatabase, newPlayer, tally, times } from '../../../../test/helpers/player';
import { DAY } from '../../../core/clock';

const { server, mailbox, send, read, work, playerWithEmail } = useEmailServer();
const CREATE =
  'mutation ($input: EmailTemplateInput!) { createEmailTemplate(input: $input) { id revision variables } }';
const UPDATE = `mutation ($id: ID!, $revision: Int!, $input: EmailTemplateInput!) {
  updateEmailTemplate(id: $id, revision: $revision, input: $input) { revision }
}`;
const DELETE = 'mutation ($id: ID!, $revision: Int!) { deleteEmailTemplate(id: $id, revision: $revision) }';
const PREVIEW = 'query ($input: EmailContentInput!) { previewEmail(input: $input) { subject html missingVariables } }';
const SEARCH = 'query ($search: String) { emailDeliveries(search: $search) { totalCount } }';

const address = 'reader@example.com';
const values = (given) => Object.entries(given).map(([name, value]) => ({ name, value }));
const create = async (input) => (await server.owner.query(CREATE, { input })).createEmailTemplate;
const problems = async (source, input) => (await server.owner.error(source, { input })).fields.map(({ path }) => path);

test('a template requires its variables, and its preview is what is sent', async () => {
  const template = await create({ name: 'Code', subject: '你好 {{name}}', body: '{{ name }},\n\nYour code: {{code}}' });
  expect(template.variables).toEqual(['name', 'code']);
  const partial = { templateId: template.id, variables: values({ name: 'Reader', code: ' ' }) };
  expect(await problems(SEND, { ...partial, address })).toEqual(['input.variables.code']);
  expect((await server.owner.query(PREVIEW, { input: partial })).previewEmail.missingVariables).toEqual(['code']);

  const input = { ...partial, variables: values({ name: 'Reader', code: '42' }) };
  const { previewEmail } = await server.owner.query(PREVIEW, { input });
  expect((await send({ ...input, address })).templateName).toBe('Code');
  await work();
  expect(mailbox.received).toMatchObject([{ subject: '你好 Reader', text: 'Reader,\n\nYour code: 42' }]);
  expect(mailbox.received[0].html.trim()).toBe(previewEmail.html);
});

test('variables stay text in HTML, links and headers', async () => {
  const name = '<a href="https://other.example">$& {{code}}</a>\r\nBcc: extra@example.com';
  const body = 'Hi {{name}}, see https://game.example/r?c={{code}}.';
  await send({ address, subject: 'Hi {{name}}', body, variables: values({ name, code: 'a&b="c"' }) });
  await work();
  const [{ html, subject, headers, envelope }] = mailbox.received;
  expect(envelope).toEqual([address]);
  expect(headers.has('bcc')).toBe(false);
  expect(subject).toBe(`Hi ${name.replace('\r\n', ' ')}`);
  expect(html.match(/<a .*?>/g)).toEqual(['<a href="https://game.example/r?c=a%26b%3D%22c%22">']);
  expect(html).toContain('$&#38; {{code}}&#60;/a&#62;');
});

test('bad input names its field and queues nothing', async () => {
  const note = { subject: 'Hello', body: 'A note.' };
  const { username } = await newPlayer(server);
  const huge = { body: '{{a}}'.repeat(100), variables: values({ a: 'x'.repeat(2000) }) };
  for (const [input, path] of [
    [{}, 'player'],
    [{ player: 'nobody' }, 'player'],
    [{ player: username }, 'player'],
    [{ player: username, address }, 'address'],
    [{ address: `${address}, second@example.com` }, 'address'],
    [{ address, subject: ' ' }, 'subject'],
    [{ address, body: 'Hi {{first name}}' }, 'body'],
    [{ address, body: '{{constructor}}' }, 'variables.constructor'],
    [{ address, templateId: 'any' }, 'templateId'],
    [{ address, ...huge }, 'variables'],
  ]) {
    expect(await problems(SEND, { ...note, ...input })).toEqual([`input.${path}`]);
  }
  expect(await server.db.emailDelivery.count()).toBe(0);
});

test('of rival edits to a template one wins, and names are unique', async () => {
  const input = { name: 'Welcome', subject: 'Hello', body: 'Welcome.' };
  const { id } = await create(input);
  expect(await problems(CREATE, { ...input, name: 'WELCOME ' })).toEqual(['input.name']);
  const edits = times(5, () => server.owner.raw(UPDATE, { id, revision: 1, input }));
  expect(await tally(edits)).toEqual({ OK: 1, CONFLICT: 4 });
  expect(await server.owner.error(DELETE, { id, revision: 1 })).toMatchObject({ currentRevision: 2 });
  await server.owner.query(DELETE, { id, revision: 2 });
  expect((await server.owner.error(SEND, { input: { address, templateId: id } })).code).toBe('NOT_FOUND');
});

test('an operator writes to a player without seeing, typing or searching an address', async () => {
  const [operator, support] = [await server.staff('operator'), await server.staff('support')];
  const { id: accountId, supportCode, email } = await playerWithEmail();
  mailbox.faults = { recipient: 550 };
  const { id } = await send({ player: supportCode, subject: 'Hello', body: 'A note.' }, operator);
  const quoting = await send({ address: email, subject: `About ${email}`, body: `Is ${email} yours?` }, support);
  await work();

  expect(await read(id, operator)).toMatchObject({ accountId, failure: 'RECIPIENT_REFUSED' });
  expect(await read(quoting.id, operator)).toMatchObject({ subject: 'About [hidden]', body: 'Is [hidden] yours?' });
  for (const field of ['address', 'failureDetail']) {
    const source = `{ emailDelivery(id: "${id}") { ${field} } }`;
    expect((await operator.error(source)).code).toBe('FORBIDDEN');
    expect((await support.query(source)).emailDelivery[field]).toContain(email);
  }
  const found = async (client) => (await client.query(SEARCH, { search: email })).emailDeliveries.totalCount;
  expect([await found(operator), await found(support)]).toEqual([0, 2]);
  expect((await operator.error(SEND, { input: { address, subject: 'a', body: 'b' } })).code).toBe('FORBIDDEN');
  const audit = await server.db.auditLog.findMany({ select: { details: true, searchText: true } });
  expect(JSON.stringify(audit)).not.toContain(email);
});

test("a player's emails are exported, and erased with them", async () => {
  const player = await playerWithEmail();
  const accountId = player.id;
  await server.owner.query(SEND, {
    input: { address: 'later@example.com', subject: 'Early', body: 'a' },
    requestId: 'r',
  });
  await send({ player: accountId, subject: 'Direct', body: 'b' });
  await send({ address: player.email.toUpperCase(), subject: 'Typed', body: 'c' });
  const input = { address, subject: 'Report', body: `About ${player.username} (${player.email})` };
  const { sendEmail: other } = await server.owner.query(SEND, { input, requestId: 'report' });
  await player.setEmail('later@example.com');
  await work();

  const act = (name, rest) => server.owner.query(`mutation { result: ${name}(accountId: "${accountId}"${rest} }`);
  const { result } = await act('exportPlayerData', ')');
  expect(result.emails.map(({ subject }) => subject)).toEqual(['Early', 'Direct', 'Typed']);
  await act('scheduleErasure', ', reason: "Asked") { id }');
  await work(31 * DAY);
  expect(await server.db.emailDelivery.findMany()).toMatchObject([{ id: other.id, body: 'About [erased] ([erased])' }]);
  const dump = (await dumpDatabase(server)).toLowerCase();
  for (const term of [player.email, 'later@example.com', player.username]) expect(dump).not.toContain(term);
});
