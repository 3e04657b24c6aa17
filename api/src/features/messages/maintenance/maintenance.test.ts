import { randomUUID } from 'node:crypto';
import { afterEach, describe, expect, test } from 'vitest';
import { ALL_MODULES, onPostgres, useServer } from '../../../../test/harness';
import {
  DEVICE_SIGN_IN,
  listen,
  newGuest,
  newPlayer,
  outcomeOf,
  PLAYER_PASSWORD,
  REGISTER,
  SIGN_IN,
  tally,
  times,
} from '../../../../test/helpers/player';
import { until as waitUntil } from '../../../../test/support/wait';
import { addTime, MINUTE } from '../../../core/clock';

const server = useServer({ env: { MODULES: ALL_MODULES, RATE_LIMITS: 'off' } });
const TEXT = { title: 'Closed', body: 'Back soon' };
const ME = '{ me { id } }';
const START = 'mutation ($input: MaintenanceInput!) { startMaintenance(input: $input) { id } }';
const UPDATE = 'mutation ($id: ID!, $input: MaintenanceInput!) { updateMaintenance(id: $id, input: $input) { id } }';
const CANCEL = 'mutation ($id: ID!) { cancelMaintenance(id: $id) }';
const END = 'mutation { endMaintenance { startsAt endsAt } }';
const ADD_TESTERS = 'mutation ($players: [String!]!) { addMaintenanceTesters(players: $players) }';

const inMinutes = (minutes) => addTime(server.clock.now(), minutes * MINUTE).toISOString();
const start = async (input = {}) =>
  (await server.owner.query(START, { input: { ...TEXT, ...input } })).startMaintenance.id;
const outcome = async (client, headers = {}) => outcomeOf(await client.raw(ME, {}, headers));

afterEach(() => server.owner.raw(END));

test('only testers sign in and play, and no account is created', async () => {
  const [player, tester, guestTester] = [await newPlayer(server), await newPlayer(server), await newGuest(server)];
  expect(await server.owner.error(ADD_TESTERS, { players: [player.username, 'nobody'] })).toMatchObject({
    fields: [{ path: 'players.1', params: { id: 'nobody' } }],
  });
  await server.owner.query(ADD_TESTERS, { players: [tester.username, guestTester.supportCode] });
  await start();
  const accounts = await server.db.account.count();
  const newcomer = { username: 'newcomer', password: PLAYER_PASSWORD };
  const responses = [
    await server.game().raw(SIGN_IN, { username: tester.username, password: PLAYER_PASSWORD }),
    await server.game().raw(DEVICE_SIGN_IN, { secret: guestTester.secret }),
    await tester.raw(ME),
    await server.game().raw(SIGN_IN, { username: player.username, password: PLAYER_PASSWORD }),
    await server.game().raw(DEVICE_SIGN_IN, { secret: randomUUID() }),
    await server.game().raw(REGISTER, newcomer),
    await tester.raw(REGISTER, newcomer),
  ];
  expect(responses.map(outcomeOf)).toEqual([...times(3, () => 'OK'), ...times(4, () => 'MAINTENANCE')]);
  expect(await server.db.account.count()).toBe(accounts);
  expect(await tester.query('{ status { isTester } }')).toEqual({ status: { isTester: true } });

  await server.owner.query(`mutation { removeMaintenanceTester(accountId: "${tester.id}") }`);
  expect(await outcome(tester)).toBe('MAINTENANCE');
});

test('a scheduled window is announced, then closes and opens the game by the clock', async () => {
  const player = await newGuest(server);
  const [startsAt, endsAt] = [inMinutes(1), inMinutes(2)];
  const id = await start({ startsAt, endsAt, translations: [{ locale: 'zh', title: '维护', body: '稍后回来' }] });
  const status = '{ status { maintenance { endsAt } upcomingMaintenance { startsAt } } }';
  expect((await server.game().query(status)).status).toEqual({ maintenance: null, upcomingMaintenance: { startsAt } });
  expect(await outcome(player)).toBe('OK');

  server.clock.advance(MINUTE);
  expect((await server.game().query(status)).status).toEqual({ maintenance: { endsAt }, upcomingMaintenance: null });
  expect(await server.owner.error(CANCEL, { id })).toMatchObject({ code: 'CONFLICT' });
  const extended = inMinutes(2);
  await server.owner.query(UPDATE, { id, input: { ...TEXT, endsAt: extended } });
  server.clock.advance(MINUTE);
  expect((await player.raw(ME, {}, { 'accept-language': 'zh-CN' })).body.errors).toMatchObject([
    { message: '稍后回来', extensions: { code: 'MAINTENANCE', message: '稍后回来', endsAt: extended } },
  ]);

  server.clock.advance(MINUTE);
  expect(await outcome(player)).toBe('OK');
  const { pastMaintenance } = await server.owner.query(
    '{ pastMaintenance(first: 1) { nodes { id startsAt endsAt } } }',
  );
  expect(pastMaintenance.nodes).toEqual([{ id, startsAt, endsAt: extended }]);
  expect(await server.owner.error(UPDATE, { id, input: TEXT })).toMatchObject({ code: 'CONFLICT' });
});

test('a window that is called off never closes the game', async () => {
  const player = await newGuest(server);
  await server.owner.query(CANCEL, { id: await start({ startsAt: inMinutes(1) }) });
  server.clock.advance(MINUTE);
  expect(await outcome(player)).toBe('OK');
});

test('starting it twice at once makes one record, and it outlasts a restart', async () => {
  const player = await newGuest(server);
  expect(await tally(times(3, () => server.owner.raw(START, { input: TEXT })))).toEqual({ OK: 1, CONFLICT: 2 });
  await server.restart();
  expect(await outcome(player)).toBe('MAINTENANCE');
});

test('those who were turned away count as active, so compensation reaches them', async () => {
  const [withToken, signingIn, absent] = await Promise.all(times(3, () => newGuest(server)));
  server.clock.advance(10 * MINUTE);
  await start();
  server.clock.advance(MINUTE);
  expect(await outcome(withToken)).toBe('MAINTENANCE');
  expect(outcomeOf(await server.game().raw(DEVICE_SIGN_IN, { secret: signingIn.secret }))).toBe('MAINTENANCE');
  server.clock.advance(MINUTE);
  const [{ startsAt: from, endsAt: to }] = (await server.owner.query(END)).endMaintenance;
  await server.owner.query('mutation ($input: SendMailInput!) { sendMail(input: $input, requestId: "sorry") { id } }', {
    input: { ...TEXT, audience: { filter: { active: { from, to } } } },
  });
  await server.app.services.housekeeping.runAll();
  const inboxes = await Promise.all(
    [withToken, signingIn, absent].map((each) => each.query('{ inbox { totalCount } }')),
  );
  expect(inboxes.map(({ inbox }) => inbox.totalCount)).toEqual([1, 1, 0]);
});

test('a start in the past is refused, and a schedule keeps the zone that it was entered in', async () => {
  const player = await newGuest(server);
  const past = { ...TEXT, startsAt: inMinutes(-2) };
  const refusal = { code: 'BAD_USER_INPUT', fields: [{ path: 'input.startsAt' }] };
  expect(await server.owner.error(START, { input: past })).toMatchObject(refusal);
  const id = await start({ startsAt: inMinutes(1), timeZone: 'Asia/Shanghai' });
  expect(await server.owner.error(UPDATE, { id, input: past })).toMatchObject(refusal);
  expect(await outcome(player)).toBe('OK');

  server.clock.advance(5 * MINUTE);
  await server.owner.query(UPDATE, { id, input: TEXT });
  const { maintenance } = await server.owner.query('{ maintenance { current { timeZone } } }');
  expect(maintenance.current).toEqual({ timeZone: 'Asia/Shanghai' });
});

describe('compensation', () => {
  const SEND =
    'mutation ($input: SendMailInput!, $requestId: ID!) { sendMail(input: $input, requestId: $requestId) { id } }';
  const PREVIEW = 'query ($input: SendMailInput!) { previewMail(input: $input) { recipientCount earlierGift { id } } }';
  const gift = (audience, more = {}) => ({
    input: { ...TEXT, audience, reward: { currencies: [{ currencyId: 'coins', amount: 5 }] }, ...more },
    requestId: randomUUID(),
  });
  const compensation = async () =>
    (await server.owner.query('{ pastMaintenance(first: 1) { nodes { compensation { id } } } }')).pastMaintenance
      .nodes[0].compensation;

  /** One player is turned away. The other plays shortly before it, and not during it. */
  async function outage() {
    server.clock.advance(10 * MINUTE);
    const [affected, absent] = [await newGuest(server), await newGuest(server)];
    server.clock.advance(2 * MINUTE);
    const maintenanceId = await start();
    await outcome(affected);
    server.clock.advance(MINUTE);
    const [{ startsAt: from, endsAt: to }] = (await server.owner.query(END)).endMaintenance;
    server.clock.advance(MINUTE);
    return { absent, maintenanceId, audience: { filter: { active: { from, to } } } };
  }

  test('goes out once when two send it, and again only for one who has seen the first', async () => {
    const { maintenanceId, audience } = await outage();
    expect(await compensation()).toBeNull();
    expect(await tally(times(3, () => server.owner.raw(SEND, gift(audience))))).toEqual({ OK: 1, CONFLICT: 2 });
    const first = await compensation();

    const wider = [{ everyone: true }, { maintenanceId }];
    expect((await server.owner.query(PREVIEW, gift(...wider))).previewMail.earlierGift).toEqual(first);
    expect(await server.owner.error(SEND, gift(...wider))).toMatchObject({ code: 'CONFLICT', earlierGift: first });
    const again = gift(audience, { earlierGiftId: first.id });
    const { sendMail: second } = await server.owner.query(SEND, again);
    expect((await server.owner.query(SEND, again)).sendMail).toEqual(second);

    for (const { id } of [first, second])
      await server.owner.query(`mutation { recallMail(id: "${id}", reason: "Wrong") { id } }`);
    expect(await compensation()).toBeNull();
  });

  test('to everyone is refused when another gift went out after its preview', async () => {
    const { sendMail } = await server.owner.query(SEND, gift({ everyone: true }));
    expect(await server.owner.error(SEND, gift({ everyone: true }, { earlierGiftId: null }))).toMatchObject({
      earlierGift: sendMail,
    });
  });

  test('does not grow by those who played only before and after', async () => {
    const { absent, audience } = await outage();
    expect(await outcome(absent)).toBe('OK');
    expect((await server.owner.query(PREVIEW, gift(audience))).previewMail.recipientCount).toBe(1);
  });
});

test('connected players but not testers hear when it begins, and sockets are closed to operations', async () => {
  const [player, tester, latecomer] = await Promise.all(times(3, () => newGuest(server)));
  await server.owner.query(ADD_TESTERS, { players: [tester.id] });
  const [socket, testerSocket] = [await listen(server, player.token), await listen(server, tester.token)];
  const until = inMinutes(5);
  await start({ startsAt: inMinutes(1), endsAt: until });
  server.clock.advance(MINUTE);
  await server.app.services.housekeeping.runAll();
  await server.app.services.housekeeping.runAll();
  await server.owner.query('mutation { createAnnouncement(input: { title: "A", body: "B" }) { id } }');
  await waitUntil(() => [socket, testerSocket].every(({ events }) => events.at(-1)?.kind === 'ANNOUNCEMENT'));

  expect(socket.events).toMatchObject([{ kind: 'MAINTENANCE', until }, { kind: 'ANNOUNCEMENT' }]);
  expect(testerSocket.events).toHaveLength(1);
  expect(outcomeOf({ body: await socket.query(ME) })).toBe('MAINTENANCE');
  expect((await listen(server, latecomer.token)).errors).toMatchObject([{ extensions: { code: 'MAINTENANCE' } }]);
});

describe('a minimum version', () => {
  const SET = 'mutation ($input: MinimumVersionInput!) { setMinimumVersion(input: $input) { id } }';
  const minimum = { platform: 'iOS', version: '1.10.0', storeUrl: 'itms-apps://apps.example.com/game' };
  const client = (version, platform = 'ios') => ({ 'x-client-version': version, 'x-client-platform': platform });

  test('compares by segment, and lets in a client that it cannot judge', async () => {
    const player = await newGuest(server);
    await server.owner.query(SET, { input: minimum });
    for (const version of ['1.9.9', '1', '0.99', 'v1.2.0-beta'])
      expect(await outcome(player, client(version)), version).toBe('CLIENT_TOO_OLD');
    for (const version of ['1.10', '1.10.0.1', '2', '1.10.0-rc1', 'dev', ''])
      expect(await outcome(player, client(version)), version).toBe('OK');
    expect(await outcome(player, client('0.1', 'android'))).toBe('OK');

    const advice = { minimumVersion: '1.10.0', storeUrl: minimum.storeUrl };
    const signIn = await server.game().raw(DEVICE_SIGN_IN, { secret: player.secret }, client('1.2'));
    expect(signIn.body.errors[0].extensions).toMatchObject({ code: 'CLIENT_TOO_OLD', ...advice });
    const { body } = await player.raw(
      '{ announcements { id } status { minimumVersion storeUrl updateRequired } }',
      {},
      client('1.2'),
    );
    expect(body.data.status).toEqual({ ...advice, updateRequired: true });

    await server.owner.query('mutation { removeMinimumVersion(id: "ios") }');
    expect(await outcome(player, client('1.2'))).toBe('OK');
  });

  test.each([
    ['storeUrl', 'http://example.com'],
    ['storeUrl', 'javascript://example.com/%0Aalert(1)'],
    ['storeUrl', 'the store'],
    ['version', '1.x'],
  ])('refuses the %s %s', async (field, value) => {
    expect(await server.owner.error(SET, { input: { ...minimum, [field]: value } })).toMatchObject({
      fields: [{ path: `input.${field}` }],
    });
  });
});

test.runIf(onPostgres)('another process follows, and tells its players', async () => {
  const sibling = await server.sibling();
  const player = await newGuest(sibling);
  const socket = await listen(sibling, player.token);
  await start();
  await waitUntil(async () => socket.events.length > 0 && (await outcome(player)) === 'MAINTENANCE');
  await server.owner.query(END);
  await waitUntil(async () => (await outcome(player)) === 'OK');
  expect(socket.events).toMatchObject([{ kind: 'MAINTENANCE', until: null }]);
});
