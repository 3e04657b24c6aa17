import { afterEach, expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { newSegment } from '../../../../test/helpers/addressing';
import { editor } from '../../../../test/helpers/content';
import { sender } from '../../../../test/helpers/mail';
import { listen, newGuest } from '../../../../test/helpers/player';
import { until } from '../../../../test/support/wait';

const server = useServer({ env: { RATE_LIMITS: 'off', NEW_ACCOUNTS_PER_ADDRESS: '1000' } });
afterEach(async () => {
  for (const { id } of await server.db.announcement.findMany())
    await server.owner.query(`mutation { deleteAnnouncement(id: "${id}") }`);
});

const CREATE = 'mutation ($input: AnnouncementInput!) { row: createAnnouncement(input: $input) { id revision } }';
const UPDATE = `mutation ($id: ID!, $revision: Int!, $input: AnnouncementInput!) {
  row: updateAnnouncement(id: $id, revision: $revision, input: $input) { id revision }
}`;
const text = (title: string, more = {}) => ({ input: { title, body: 'Text', ...more } });
const announce = async (title: string, more = {}) => (await server.owner.query(CREATE, text(title, more))).row;
const titles = ({ announcements }) => announcements.map(({ title }) => title).sort();
const seenBy = async (client) => titles(await client.query('{ announcements { title } }'));

test('only members see it, count it and can mark it, for as long as they are members', async () => {
  const club = await newSegment(server);
  const [member, other] = [await club.newMember(), await newGuest(server)];
  await announce('All');
  const { id } = await announce('Club', { segmentId: club.id });
  expect([await seenBy(member), await seenBy(other), await seenBy(server.game())]).toEqual([
    ['All', 'Club'],
    ['All'],
    ['All'],
  ]);
  const { body, headers } = await server
    .game()
    .raw('{ announcements { title } }', {}, { 'x-client-platform': club.id });
  expect([titles(body.data), headers.get('cache-control')]).toEqual([['All'], 'no-store']);

  const unread = async (client) => (await client.query('{ unreadAnnouncementCount }')).unreadAnnouncementCount;
  expect([await unread(member), await unread(other)]).toEqual([2, 1]);
  const MARK = `mutation { markAnnouncementRead(id: "${id}") }`;
  expect((await other.error(MARK)).code).toBe('NOT_FOUND');
  await member.query(MARK);
  expect(await unread(member)).toBe(1);
  await club.expel(member);
  expect(await seenBy(member)).toEqual(['All']);
});

test('only members get its event, and everyone once it is opened to all', async () => {
  const club = await newSegment(server);
  const players = [await club.newMember(), await newGuest(server)];
  const sockets = await Promise.all(players.map(({ token }) => listen(server, token)));
  const row = await announce('Club', { segmentId: club.id });
  // Events keep their order, so nothing is still on its way once this one has come.
  await sender(server)({ everyone: true });
  const kinds = () => sockets.map(({ events }) => events.map(({ kind }) => kind));
  await until(() => kinds().every((heard) => heard.includes('MAIL')));
  expect(kinds()).toEqual([['ANNOUNCEMENT', 'MAIL'], ['MAIL']]);

  await server.owner.query(UPDATE, { ...row, ...text('Club', { segmentId: null }) });
  await until(() => kinds()[1].includes('ANNOUNCEMENT'));
});

test('the preview shows it to a member, and to a player who is tried as one', async () => {
  const club = await newSegment(server);
  const [member, other] = [await club.newMember(), await newGuest(server)];
  await announce('Club', { segmentId: club.id });
  const preview = async (args: string) =>
    titles((await server.owner.query(`{ startUpPreview(${args}) { response } }`)).startUpPreview.response.data);
  expect(await preview(`player: "${member.id}"`)).toEqual(['Club']);
  expect(await preview(`player: "${other.id}"`)).toEqual([]);
  expect(await preview(`player: "${other.id}", platform: "${club.id}"`)).toEqual(['Club']);
  expect(await preview(`platform: "${club.id}"`)).toEqual([]);
});

test('removing its segment warns, shows it to nobody, and leaves it editable', async () => {
  const club = await newSegment(server);
  const member = await club.newMember();
  const created = await announce('Club', { segmentId: club.id });
  expect(await club.remove()).toEqual([expect.stringContaining('the announcement "Club" is for it')]);
  const { row } = await server.owner.query(UPDATE, { ...created, ...text('Corrected') });
  expect([await seenBy(member), await seenBy(server.game())]).toEqual([[], []]);
  expect((await server.owner.error(CREATE, text('New', { segmentId: club.id }))).fields).toMatchObject([
    { path: 'input.segmentId' },
  ]);
  await server.owner.query(UPDATE, { ...row, ...text('Open', { segmentId: null }) });
  expect(await seenBy(server.game())).toEqual(['Open']);
});

test('the overview names one whose segment a rollback has taken away', async () => {
  const before = server.app.services.content.live.version;
  const { id } = await announce('Club', { segmentId: (await newSegment(server)).id });
  const concerns = async () => (await server.owner.query('{ attention { kind path } }')).attention;
  const concern = { kind: 'announcementsForNobody', path: `/announcements/${id}` };
  expect(await concerns()).not.toContainEqual(concern);
  await editor(server.owner).rollback(before);
  expect(await concerns()).toContainEqual(concern);
});
