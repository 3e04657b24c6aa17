import { expect, test } from 'vitest';
import { useServer } from '../../../../test/harness';
import { newGuest, newPlayer, outcomeOf, PLAYER_PASSWORD } from '../../../../test/helpers/player';
import { DAY, MINUTE } from '../../../core/clock';

const server = useServer();
const REQUEST = 'mutation ($password: String) { account: requestErasure(password: $password) { eraseAt } }';
const CANCEL = 'mutation { account: cancelErasure { eraseAt } }';
const staffDo = (name, { id }) =>
  server.owner.query(`mutation { ${name}(accountId: "${id}", reason: "Asked") { __typename } }`);
const pageOf = ({ id }) =>
  server.owner.query(`{
    account(id: "${id}") { state erasureRequestedAt }
    timeline(accountId: "${id}") { nodes { kind actorName } }
  }`);

test('a player with a password must give it, and support sees who asked', async () => {
  const player = await newPlayer(server);
  for (const password of [null, 'not the password'])
    expect((await player.error(REQUEST, { password })).fields).toMatchObject([{ path: 'password' }]);
  await player.query(REQUEST, { password: PLAYER_PASSWORD });
  const { account, timeline } = await pageOf(player);
  expect(account).toEqual({ state: 'ERASING', erasureRequestedAt: server.clock.now().toISOString() });
  expect(timeline.nodes[0]).toEqual({ kind: 'requestErasure', actorName: null });
});

test("a player cannot cancel support's erasure, even by asking for one first", async () => {
  const guest = await newGuest(server);
  await guest.query(REQUEST);
  await staffDo('cancelErasure', guest);
  await staffDo('scheduleErasure', guest);
  await guest.query(REQUEST);
  expect(await guest.error(CANCEL)).toMatchObject({ code: 'NOT_ALLOWED' });
  await staffDo('secureAccount', guest);
  expect((await pageOf(guest)).account).toEqual({ state: 'ERASING', erasureRequestedAt: null });
});

test('securing a stolen account cancels what the thief asked for', async () => {
  const guest = await newGuest(server);
  await guest.query(REQUEST);
  await staffDo('secureAccount', guest);
  expect((await pageOf(guest)).account).toEqual({ state: 'ACTIVE', erasureRequestedAt: null });
});

test('the erasure comes after the delay, unless it is cancelled, which the gate does not prevent', async () => {
  const [leaver, stayer] = [await newGuest(server), await newGuest(server)];
  const eraseAt = new Date(server.clock.now().getTime() + 14 * DAY).toISOString();
  for (const guest of [leaver, stayer]) expect(await guest.query(REQUEST)).toEqual({ account: { eraseAt } });
  server.clock.advance(MINUTE);
  expect(await leaver.query(REQUEST)).toEqual({ account: { eraseAt } });
  expect(await leaver.query('{ me { eraseAt } }')).toEqual({ me: { eraseAt } });

  await server.owner.query('mutation { setMinimumVersion(input: { platform: "ios", version: "2.0" }) { id } }');
  const old = { 'x-client-platform': 'ios', 'x-client-version': '1.0' };
  expect(outcomeOf(await stayer.raw('{ me { id } }', {}, old))).toBe('CLIENT_TOO_OLD');
  for (let round = 0; round < 2; round++)
    expect((await stayer.raw(CANCEL, {}, old)).body.data).toEqual({ account: { eraseAt: null } });

  server.clock.set(eraseAt);
  await server.app.services.housekeeping.runAll();
  expect((await newGuest(server, stayer.secret)).id).toBe(stayer.id);
  expect((await newGuest(server, leaver.secret)).id).not.toBe(leaver.id);
  expect(await server.db.account.findUnique({ where: { id: leaver.id } })).toMatchObject({
    erasedAt: new Date(eraseAt),
  });
  const story = `{ timeline(accountId: "${leaver.id}") { nodes { kind before } } }`;
  const erasureRequestedAt = new Date(Date.parse(eraseAt) - 14 * DAY).toISOString();
  await server.signOwnerInAgain();
  expect((await server.owner.query(story)).timeline.nodes).toEqual([
    { kind: 'eraseAccount', before: { erasureRequestedAt } },
  ]);
});
