import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import { onPostgres, useServer } from '../../../../test/harness';
import { listen, newGuest } from '../../../../test/helpers/player';
import { until } from '../../../../test/support/wait';
import { addTime, MINUTE } from '../../../core/clock';

const server = useServer({ env: { RATE_LIMITS: 'off' } });
const TEXT = { title: 'News', body: 'Details' };
const CREATE = 'mutation ($input: AnnouncementInput!) { createAnnouncement(input: $input) { id } }';
const UPDATE = `mutation ($id: ID!, $revision: Int!, $input: AnnouncementInput!) {
  updateAnnouncement(id: $id, revision: $revision, input: $input) { revision important endsAt translations { locale } }
}`;
const MARK = 'mutation ($id: ID!) { markAnnouncementRead(id: $id) }';

const inMinutes = (minutes) => addTime(server.clock.now(), minutes * MINUTE).toISOString();
const create = async (input = {}) =>
  (await server.owner.query(CREATE, { input: { ...TEXT, ...input } })).createAnnouncement.id;
const act = (name, id, selection = '') =>
  server.owner.query(`mutation ($id: ID!) { ${name}(id: $id) ${selection} }`, { id });
const titles = async (at = server, headers = {}) =>
  (await at.game().raw('{ announcements { title } }', {}, headers)).body.data.announcements.map(({ title }) => title);

/** A mail's event comes after any that was sent before it, so none of those is still on its way. */
async function kindsHeard(socket) {
  await server.owner.query(
    `mutation { sendMail(input: { audience: { everyone: true }, title: "A", body: "B" }, requestId: "${randomUUID()}") { id } }`,
  );
  await until(() => socket.events.at(-1)?.kind === 'MAIL');
  return socket.events
    .splice(0)
    .slice(0, -1)
    .map(({ kind }) => kind);
}

beforeEach(async () => {
  for (const { id } of await server.db.announcement.findMany()) await act('deleteAnnouncement', id);
});

test('important announcements come first, then the newest', async () => {
  await create({ title: 'Important', important: true });
  await create({ title: 'Starts later', startsAt: inMinutes(1) });
  await create({ title: 'First' });
  await create({ title: 'Second' });
  server.clock.advance(MINUTE);
  expect(await titles()).toEqual(['Important', 'Starts later', 'Second', 'First']);
});

test("the server's clock decides the state, for players and for the filter alike", async () => {
  const id = await create({ startsAt: inMinutes(1), endsAt: inMinutes(2) });
  async function expectState(state) {
    for (const asked of ['SCHEDULED', 'LIVE', 'ENDED', 'OFF']) {
      const { announcements } = await server.owner.query(
        `{ announcements(filter: { state: ${asked} }) { nodes { state } } }`,
      );
      expect(announcements.nodes).toEqual(asked === state ? [{ state }] : []);
    }
    expect(await titles()).toEqual(state === 'LIVE' ? ['News'] : []);
  }
  server.clock.advance(MINUTE - 1);
  await expectState('SCHEDULED');
  server.clock.advance(1);
  await expectState('LIVE');
  await act('switchAnnouncementOff', id, '{ id }');
  await expectState('OFF');
  await act('switchAnnouncementOn', id, '{ id }');
  await expectState('LIVE');
  server.clock.advance(MINUTE);
  await expectState('ENDED');
});

test('a player reads their own language, or else the default text', async () => {
  await create({ translations: [{ locale: 'zh', title: '新闻', body: '详情' }] });
  expect(await titles(server, { 'accept-language': 'zh-CN' })).toEqual(['新闻']);
  expect(await titles(server, { 'accept-language': 'fr' })).toEqual(['News']);
});

test('an update keeps what it leaves out, and is refused when stale or backwards', async () => {
  const endsAt = inMinutes(5);
  const id = await create({ important: true, endsAt, translations: [{ locale: 'zh', ...TEXT }] });
  const { updateAnnouncement } = await server.owner.query(UPDATE, {
    id,
    revision: 1,
    input: { ...TEXT, title: 'Edited' },
  });
  expect(updateAnnouncement).toEqual({ revision: 2, important: true, endsAt, translations: [{ locale: 'zh' }] });

  expect(await server.owner.error(UPDATE, { id, revision: 1, input: TEXT })).toMatchObject({
    code: 'CONFLICT',
    currentRevision: 2,
  });
  expect(await server.owner.error(UPDATE, { id, revision: 2, input: { ...TEXT, startsAt: endsAt } })).toMatchObject({
    fields: [{ path: 'input.endsAt' }],
  });
  expect(await titles()).toEqual(['Edited']);
});

test('a read mark belongs to one player and keeps its first time', async () => {
  const [id, scheduled] = [await create(), await create({ startsAt: inMinutes(60) })];
  const [reader, other] = [await newGuest(server), await newGuest(server)];
  const first = inMinutes(0);
  await reader.query(MARK, { id });
  server.clock.advance(MINUTE);
  expect(await reader.query(MARK, { id })).toEqual({ markAnnouncementRead: first });
  expect(await reader.error(MARK, { id: scheduled })).toMatchObject({ code: 'NOT_FOUND' });

  const marks = '{ announcements { read } unreadAnnouncementCount }';
  expect(await reader.query(marks)).toEqual({ announcements: [{ read: true }], unreadAnnouncementCount: 0 });
  expect(await other.query(marks)).toEqual({ announcements: [{ read: false }], unreadAnnouncementCount: 1 });
  expect(await server.game().query('{ announcements { read } }')).toEqual({ announcements: [{ read: false }] });
  expect(await server.owner.query(`{ announcement(id: "${id}") { readCount } }`)).toEqual({
    announcement: { readCount: 1 },
  });
  const sections = await Promise.all(server.app.services.playerData.map((data) => data.export(server.db, reader.id)));
  expect(Object.assign({}, ...sections).announcementsRead).toEqual([
    { readAt: new Date(first), announcement: { id, title: 'News' } },
  ]);
});

test('connected players hear once, when the window opens', async () => {
  const socket = await listen(server, (await newGuest(server)).token);
  await create();
  expect(await kindsHeard(socket)).toEqual(['ANNOUNCEMENT']);

  const id = await create({ startsAt: inMinutes(1) });
  await server.app.services.housekeeping.runAll();
  expect(await kindsHeard(socket)).toEqual([]);

  server.clock.advance(MINUTE);
  await server.app.services.housekeeping.runAll();
  expect(await kindsHeard(socket)).toEqual(['ANNOUNCEMENT']);

  await server.owner.query(UPDATE, { id, revision: 1, input: TEXT });
  await server.restart();
  const afterRestart = await listen(server, (await newGuest(server)).token);
  await server.app.services.housekeeping.runAll();
  expect(await kindsHeard(afterRestart)).toEqual([]);
  expect(await titles()).toHaveLength(2);
});

test.runIf(onPostgres)('two processes serve the same announcements, and tell players once between them', async () => {
  const sibling = await server.sibling();
  const socket = await listen(sibling, (await newGuest(server)).token);
  await create({ startsAt: inMinutes(1) });
  expect(await kindsHeard(socket)).toEqual([]);

  server.clock.advance(MINUTE);
  await Promise.all([server, sibling].map(({ app }) => app.services.housekeeping.runAll()));
  expect(await kindsHeard(socket)).toEqual(['ANNOUNCEMENT']);
  expect(await titles(sibling)).toEqual(['News']);
});

test('an end that has passed is refused, unless it ends one that is running or is left as it was', async () => {
  const refusal = { code: 'BAD_USER_INPUT', fields: [{ path: 'input.endsAt' }] };
  const [ended, earlier] = [-1, -2].map((minutes) => ({ ...TEXT, endsAt: inMinutes(minutes) }));
  expect(await server.owner.error(CREATE, { input: ended })).toMatchObject(refusal);
  const scheduled = { id: await create({ startsAt: inMinutes(60) }), revision: 1 };
  expect(await server.owner.error(UPDATE, { ...scheduled, input: { ...ended, startsAt: null } })).toMatchObject(
    refusal,
  );

  const id = await create();
  await server.owner.query(UPDATE, { id, revision: 1, input: ended });
  expect(await titles()).toEqual([]);
  expect(await server.owner.error(UPDATE, { id, revision: 2, input: earlier })).toMatchObject(refusal);
  await server.owner.query(UPDATE, { id, revision: 2, input: { ...ended, title: 'Corrected' } });
  await server.owner.query(UPDATE, { id, revision: 3, input: { ...TEXT, title: 'Corrected again' } });
  expect(await server.db.announcement.findUnique({ where: { id } })).toMatchObject({
    title: 'Corrected again',
    endsAt: new Date(ended.endsAt),
  });
});
