import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { useServer } from '../../../../test/harness';
import {
  DEVICE_SIGN_IN,
  dumpDatabase,
  newGuest,
  newPlayer,
  PLAYER_PASSWORD,
  SIGN_IN,
  signedIn,
  tally,
  times,
} from '../../../../test/helpers/player';
import { DAY, HOUR } from '../../../core/clock';

const server = useServer({ env: { RATE_LIMITS: 'off' } });
const ME = '{ me { id } }';
const RECOVER = `mutation ($code: String!, $secret: String!) {
  session: signInWithRecoveryCode(code: $code, deviceSecret: $secret) { token account { id } }
}`;

const act = async (mutation, { id }, fields = 'id', args = '') =>
  (
    await server.owner.query(
      `mutation { done: ${mutation}(accountId: "${id}", reason: "Because", ${args}) { ${fields} } }`,
    )
  ).done;
const credentials = ({ username }, password = PLAYER_PASSWORD) => ({ username, password });

it('resets a password to one that is stored and logged nowhere, and revokes earlier tokens', async () => {
  const player = await newPlayer(server);
  const { password } = await act('resetPassword', player, 'password', 'requestId: "reset"');
  expect((await player.error(ME)).code).toBe('UNAUTHENTICATED');
  expect((await server.game().error(SIGN_IN, credentials(player))).code).toBe('UNAUTHENTICATED');
  await server.game().query(SIGN_IN, credentials(player, password));
  expect((await dumpDatabase(server)) + JSON.stringify(server.logs)).not.toContain(password);
  await expect(act('resetPassword', await newGuest(server), 'password')).rejects.toThrow('recovery code');
});

it('lets a kicked player sign in again, but never with an earlier token', async () => {
  const player = await newPlayer(server);
  await act('kickPlayer', player);
  await (await signedIn(server, SIGN_IN, credentials(player))).query(ME);
  expect((await player.error('mutation { renewToken { token } }')).code).toBe('UNAUTHENTICATED');
});

it('tells a banned player why and until when, and no one who lacks the password', async () => {
  const player = await newPlayer(server);
  const until = new Date(server.clock.now().getTime() + HOUR).toISOString();
  await expect(act('banPlayer', player, 'id', 'until: "2001-01-01T00:00:00Z"')).rejects.toThrow(
    'must be in the future',
  );
  await act('banPlayer', player, 'id', `until: "${until}"`);

  const told = { code: 'BANNED', reason: 'Because', until };
  expect(await player.error(ME)).toMatchObject(told);
  expect(await server.game().error(SIGN_IN, credentials(player))).toMatchObject(told);
  expect((await server.game().error(SIGN_IN, credentials(player, 'wrong'))).code).toBe('UNAUTHENTICATED');
  server.clock.advance(HOUR);
  await server.game().query(SIGN_IN, credentials(player));
});

it('lengthens a ban by banning again, and shortens one only by changing it', async () => {
  const guest = await newGuest(server);
  const inDays = (days) => new Date(server.clock.now().getTime() + days * DAY).toISOString();
  const ban = (days) => act('banPlayer', guest, 'bannedUntil', `until: "${inDays(days)}"`);
  await expect(act('changeBan', guest)).rejects.toThrow('is not banned');
  await ban(2);
  await expect(ban(1)).rejects.toThrow(`already banned until ${inDays(2)}`);
  expect(await act('banPlayer', guest, 'bannedUntil')).toEqual({ bannedUntil: null });
  await expect(ban(1)).rejects.toThrow('already banned for good');

  await act('changeBan', guest, 'id', `bannedUntil: "${inDays(1)}"`);
  const told = await server.game().error(DEVICE_SIGN_IN, { secret: guest.secret });
  expect(told).toMatchObject({ code: 'BANNED', until: inDays(1) });
});

it('does not revive earlier tokens with an unban', async () => {
  const guest = await newGuest(server);
  await act('banPlayer', guest);
  expect((await server.game().error(DEVICE_SIGN_IN, { secret: guest.secret })).code).toBe('BANNED');
  await act('unbanPlayer', guest);
  expect((await guest.error(ME)).code).toBe('UNAUTHENTICATED');
  expect((await newGuest(server, guest.secret)).id).toBe(guest.id);
});

it('shows and lifts a sign-in lock', async () => {
  const player = await newPlayer(server);
  const guesses = times(6, () => server.game().raw(SIGN_IN, credentials(player, 'wrong')));
  expect(await tally(guesses)).toEqual({ UNAUTHENTICATED: 5, RATE_LIMITED: 1 });
  expect((await server.owner.query(`{ account(id: "${player.id}") { signInLocked } }`)).account.signInLocked).toBe(
    true,
  );
  await server.owner.query(`mutation { unlockSignIn(accountId: "${player.id}") { id } }`);
  await server.game().query(SIGN_IN, credentials(player));
});

it('keeps a thief out of a secured account by every door', async () => {
  const thief = await newGuest(server);
  const { code } = await act('createRecoveryCode', thief, 'code');
  await thief.query(`mutation { attachUsername(username: "stolen", password: "${PLAYER_PASSWORD}") { id } }`);
  const { password } = await act('secureAccount', thief, 'password');

  expect((await thief.error(ME)).code).toBe('UNAUTHENTICATED');
  expect((await newGuest(server, thief.secret)).id).not.toBe(thief.id);
  expect((await server.game().error(SIGN_IN, credentials({ username: 'stolen' }))).code).toBe('UNAUTHENTICATED');
  expect((await server.game().error(RECOVER, { code, secret: randomUUID() })).code).toBe('UNAUTHENTICATED');
  expect((await signedIn(server, SIGN_IN, { username: 'stolen', password })).id).toBe(thief.id);
});

it('moves a guest to a new phone with a code that works once, however it is typed', async () => {
  const [lost, newPhone] = [await newGuest(server), await newGuest(server)];
  const { code } = await act('createRecoveryCode', lost, 'code');
  const typed = code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o');
  expect(await tally(times(3, () => server.game().raw(RECOVER, { code: typed, secret: newPhone.secret })))).toEqual({
    OK: 1,
    UNAUTHENTICATED: 2,
  });
  expect((await newGuest(server, newPhone.secret)).id).toBe(lost.id);

  const { identities } = await server.owner.query(`{ identities(accountId: "${lost.id}") { nodes { id } } }`);
  for (const { id } of identities.nodes)
    await server.owner.query(`mutation { unlinkIdentity(id: "${id}", reason: "Lost") { id } }`);
  expect((await newGuest(server, lost.secret)).id).not.toBe(lost.id);
});

it('tells the whole story on one timeline, page by page, with personal data only for those who may see it', async () => {
  const player = await newPlayer(server);
  await act('editPlayerEmail', player, 'id', 'email: "story@example.com"');
  await player.createCharacter('Hero');
  await server.owner.query(
    `mutation { addStaffNote(accountId: "${player.id}", text: "Wrote from story@example.com") { id } }`,
  );
  await act('kickPlayer', player);
  await signedIn(server, SIGN_IN, credentials(player));

  const source = `query ($after: String) { timeline(accountId: "${player.id}", first: 4, after: $after) {
    totalCount pageInfo { endCursor hasNextPage } nodes { label { en } actorName reason details after }
  } staffNotes(accountId: "${player.id}") { nodes { text } } }`;
  const viewer = await server.staff('viewer');
  const first = await viewer.query(source);
  const second = await viewer.query(source, { after: first.timeline.pageInfo.endCursor });
  expect(
    [...first.timeline.nodes, ...second.timeline.nodes].map(({ label, actorName }) => [label.en, actorName]),
  ).toEqual([
    ['Signed in', null],
    ['Kick', 'owner'],
    ['Add note', 'owner'],
    ['Created a character', null],
    ['Edit email', 'owner'],
    ['Registered', null],
  ]);
  expect([first.timeline.totalCount, second.timeline.pageInfo.hasNextPage]).toEqual([6, false]);
  expect(JSON.stringify([first, second])).not.toContain('story@example.com');
  expect(JSON.stringify(await server.owner.query(source))).toContain('story@example.com');
  for (const field of ['email', 'lastAddress']) {
    expect((await viewer.error(`{ account(id: "${player.id}") { ${field} } }`)).code).toBe('FORBIDDEN');
  }
});

it('lets a recovery code expire after three days', async () => {
  const { code } = await act('createRecoveryCode', await newGuest(server), 'code');
  server.clock.advance(3 * DAY);
  expect((await server.game().error(RECOVER, { code, secret: randomUUID() })).code).toBe('UNAUTHENTICATED');
});

it('unlinks the lost phone when a recovery code is used', async () => {
  const guest = await newGuest(server);
  const { code } = await act('createRecoveryCode', guest, 'code');
  const secret = randomUUID();
  await server.game().query(RECOVER, { code, secret });
  expect((await newGuest(server, guest.secret)).id).not.toBe(guest.id);
  expect((await newGuest(server, secret)).id).toBe(guest.id);
});

it('masks an address in a ban reason for those who may not see addresses', async () => {
  const { id } = await newGuest(server);
  await server.owner.query(`mutation { banPlayer(accountId: "${id}", reason: "Sold to a@example.com") { id } }`);
  const source = `{ account(id: "${id}") { banReason } accounts(search: "${id}") { nodes { banReason } } }`;
  const shown = (banReason) => ({ account: { banReason }, accounts: { nodes: [{ banReason }] } });
  expect(await (await server.staff('viewer')).query(source)).toEqual(shown('Sold to [hidden]'));
  expect(await server.owner.query(source)).toEqual(shown('Sold to a@example.com'));

  const { createRole } = await server.owner.query(
    'mutation { createRole(input: { name: "Bouncer", permissions: ["players.read", "players.manage"] }) { id } }',
  );
  const bouncer = await server.staff(createRole.id);
  const unban = (banReason) =>
    `mutation { unbanPlayer(accountId: "${id}", reason: "Appeal", shown: { banReason: "${banReason}" }) { id } }`;
  const conflict = JSON.stringify(await bouncer.error(unban('Something else')));
  expect(conflict).toContain('Sold to [hidden]');
  expect(conflict).not.toContain('a@example.com');
  await bouncer.query(unban('Sold to [hidden]'));
});
