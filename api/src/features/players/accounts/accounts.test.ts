import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { startServer, useServer } from '../../../../test/harness';
import {
  DEVICE_SIGN_IN,
  newGuest,
  newPlayer,
  outcomeOf,
  PLAYER_PASSWORD as password,
  REGISTER,
  SIGN_IN,
  signedIn,
  tally,
  times,
} from '../../../../test/helpers/player';
import { DAY, MINUTE } from '../../../core/clock';

const ME = '{ me { id } }';

describe('player accounts', () => {
  const server = useServer({ env: { RATE_LIMITS: 'off' } });

  it.each([
    ['Zoë', 'ZOE\u0308'],
    ['Straße', 'STRASSE'],
    ['小明Ａ', '小明a'],
  ])('treats %s and %s as one username', async (first, second) => {
    const player = await newPlayer(server, first);
    expect((await server.game().error(REGISTER, { username: second, password })).code).toBe('CONFLICT');
    expect(await signedIn(server, SIGN_IN, { username: second, password })).toMatchObject({ id: player.id });
    expect(player.supportCode).toMatch(/^[0-9A-Z]{8}$/);
  });

  it.each(['a', 'two words', 'zero\u200bwidth', '<b>'])('refuses the username %j', async (username) => {
    expect(await server.game().error(REGISTER, { username, password })).toMatchObject({
      fields: [{ path: 'username' }],
    });
  });

  it('makes one account of requests that race for a username or a device', async () => {
    const registrations = times(4, () => server.game().raw(REGISTER, { username: 'racer', password }));
    expect(await tally(registrations)).toEqual({ OK: 1, CONFLICT: 3 });
    const secret = randomUUID();
    const guests = await Promise.all(times(6, () => newGuest(server, secret)));
    expect(new Set(guests.map(({ id }) => id)).size).toBe(1);
  });

  it('lets a guest attach a username once, and keeps the device', async () => {
    const guest = await newGuest(server);
    const attach = `mutation { attachUsername(username: "former-guest", password: "${password}") { id } }`;
    await guest.query(attach);
    expect((await guest.error(attach)).code).toBe('NOT_ALLOWED');
    expect((await signedIn(server, SIGN_IN, { username: 'former-guest', password })).id).toBe(guest.id);
    expect((await newGuest(server, guest.secret)).id).toBe(guest.id);
  });

  it('changes a password only with the current one and to another, and ends other sign-ins', async () => {
    const player = await newPlayer(server);
    const change =
      'mutation ($current: String!, $next: String!) { changePassword(currentPassword: $current, newPassword: $next) { token } }';
    expect((await player.error(change, { current: 'wrong', next: 'a new password' })).message).toBe(
      'currentPassword is wrong.',
    );
    expect((await player.error(change, { current: password, next: password })).message).toContain('must differ');

    const { changePassword } = await player.query(change, { current: password, next: 'a new password' });
    expect((await player.error(ME)).code).toBe('UNAUTHENTICATED');
    await server.game(changePassword.token).query(ME);
    await server.game().query(SIGN_IN, { username: player.username, password: 'a new password' });
  });

  it('keeps email addresses valid and unique, whatever their case', async () => {
    const [first, second] = [await newGuest(server), await newGuest(server)];
    const set = 'mutation ($email: String) { setEmail(email: $email) { email } }';
    await first.query(set, { email: 'One@example.com' });
    expect((await second.error(set, { email: 'one@EXAMPLE.com' })).code).toBe('CONFLICT');
    expect((await second.error(set, { email: 'a@example.com\nBcc: b@example.com' })).code).toBe('BAD_USER_INPUT');
    await first.query(set, { email: null });
    expect(await second.query(set, { email: 'one@example.com' })).toEqual({ setEmail: { email: 'one@example.com' } });
  });

  it('refuses a token after sign-out, and one that was tampered with', async () => {
    const [player, other] = [await newGuest(server), await newGuest(server)];
    const [header, , signature] = player.token.split('.');
    expect((await server.game([header, other.token.split('.')[1], signature].join('.')).error(ME)).code).toBe(
      'UNAUTHENTICATED',
    );
    await player.query('mutation { signOut }');
    expect((await player.error(ME)).code).toBe('UNAUTHENTICATED');
    await player.query('{ levels { id } }');
  });

  it("lets the studio's server verify a token, and get one for an identity of its own", async () => {
    const issue =
      'mutation { issued: issuePlayerToken(provider: "steam", subject: "765611") { token accountId isNew } }';
    const { issued } = await server.owner.query(issue);
    expect((await server.owner.query(issue)).issued).toMatchObject({ accountId: issued.accountId, isNew: false });
    expect(await server.game(issued.token).query(ME)).toEqual({ me: { id: issued.accountId } });

    const verify = async (token) =>
      (await server.owner.query(`{ v: verifyPlayerToken(token: "${token}") { accountId rejection } }`)).v;
    expect(await verify(issued.token)).toEqual({ accountId: issued.accountId, rejection: null });
    await server.owner.query(`mutation { banPlayer(accountId: "${issued.accountId}", reason: "Test") { id } }`);
    expect(await verify(issued.token)).toEqual({ accountId: null, rejection: 'BANNED' });
    expect((await server.owner.error(issue)).code).toBe('BANNED');
  });

  it('keeps active periods, the locale and the client version', async () => {
    const player = await newGuest(server);
    const start = server.clock.now().getTime();
    for (const pause of [2, 2, 30]) {
      server.clock.advance(pause * MINUTE);
      await player.raw(
        ME,
        {},
        { 'accept-language': 'zh-CN,en;q=0.5', 'x-client-version': '1.4.0', 'x-client-platform': 'iOS' },
      );
    }
    const periods = await server.db.activePeriod.findMany({
      where: { accountId: player.id },
      orderBy: { startedAt: 'asc' },
    });
    const minutes = periods.map(({ startedAt, endedAt }) =>
      [startedAt, endedAt].map((at) => (at.getTime() - start) / MINUTE),
    );
    expect(minutes).toEqual([
      [0, 4],
      [34, 34],
    ]);

    const state = async () =>
      (await server.owner.query(`{ account(id: "${player.id}") { online locale clientVersion platform } }`)).account;
    expect(await state()).toEqual({ online: true, locale: 'zh-CN', clientVersion: '1.4.0', platform: 'ios' });
    server.clock.advance(5 * MINUTE);
    expect((await state()).online).toBe(false);
  });

  it('lets a token last seven days, and be renewed before then', async () => {
    const player = await newGuest(server);
    server.clock.advance(6 * DAY);
    const { renewToken } = await player.query('mutation { renewToken { token } }');
    server.clock.advance(DAY);
    expect((await player.error(ME)).code).toBe('UNAUTHENTICATED');
    await server.game(renewToken.token).query(ME);
  });
});

it('limits new accounts from one address, but not the players who have one', async () => {
  const server = await startServer();
  const known = await newGuest(server);
  expect(await tally(times(32, () => server.game().raw(DEVICE_SIGN_IN, { secret: randomUUID() })))).toEqual({
    OK: 29,
    RATE_LIMITED: 3,
  });
  expect(outcomeOf(await server.game().raw(REGISTER, { username: 'late', password }))).toBe('RATE_LIMITED');
  expect(await server.db.account.count()).toBe(30);
  await newGuest(server, known.secret);
  server.clock.advance(10 * MINUTE);
  await newPlayer(server);
});
