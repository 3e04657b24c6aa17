import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { CastellanError } from '../src/index';
import { newDevice, newGuest, until } from './device';

const DAY = 24 * 3600 * 1000;

export function sessionCases(server) {
  const sanction = (name, { id }) =>
    server.owner.query(`mutation ($id: ID!) { ${name}(accountId: $id, reason: "Be kind") { id } }`, { id });

  async function connectedGuest() {
    const guest = await newGuest(server);
    guest.game.connect();
    await guest.game.online();
    return guest;
  }

  /** Staff tokens would not outlast the jump, so the clock returns. */
  async function daysLater(days, act) {
    server.clock.advance(days * DAY);
    await act().finally(() => server.clock.advance(-days * DAY));
  }

  test('a guest is resumed by the next run, and requests say what the client is', async () => {
    const { launch, account, proxy } = await newGuest(server);
    const game = launch({ clientVersion: '1.4.0', platform: 'ios', language: 'en' });
    game.setLanguage('zh-CN');
    expect(await game.auth.resume()).toEqual(account);
    expect(proxy.seen.at(-1).headers).toMatchObject({
      'x-client-version': '1.4.0',
      'x-client-platform': 'ios',
      'accept-language': 'zh-CN',
    });
  });

  test("an old token is renewed once, and an expired one replaced, by the server's clock", async () => {
    const { game, account, proxy } = await newGuest(server);
    await daysLater(5, async () => {
      await game.status();
      expect(Math.abs(game.now() - server.clock.now())).toBeLessThan(30_000);
      await Promise.all([game.balances(), game.balances(), game.balances()]);
      expect(proxy.named('renewToken')).toHaveLength(1);
    });
    await daysLater(13, async () => expect(await game.query('me', {}, ['id'])).toEqual({ id: account.id }));
    expect(game.heard.stopped).toEqual([]);
  });

  test('a lost registration or new password is not sent again, and still signs in', async () => {
    const { launch, proxy } = await newDevice(server);
    const game = launch();
    proxy.planned = { register: ['dropResponse'], changePassword: ['dropResponse'] };
    await game.auth.register({ username: 'lost-answer', password: 'first password' });
    game.connect();
    await game.online();
    await game.auth.changePassword({ currentPassword: 'first password', newPassword: 'second password' });
    await game.online();
    expect(await game.query('me', {}, ['username'])).toEqual({ username: 'lost-answer' });
    expect(proxy.seen.map(({ name }) => name)).toEqual(['register', 'signIn', 'changePassword', 'signIn', 'me']);
    expect(game.heard.stopped).toEqual([]);
  });

  test("a token from the studio's server signs in, and a wrong one signs nobody out", async () => {
    const { issuePlayerToken: issued } = await server.owner.query(
      'mutation { issuePlayerToken(provider: "studio", subject: "player-1") { token } }',
    );
    const { launch } = await newDevice(server);
    const game = launch();
    const account = await game.auth.signInWithToken(issued);
    expect((await server.game(issued.token).query('{ me { id } }')).me.id).toBe(account.id);
    await expect(game.auth.signInWithToken({ token: 'wrong' })).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await launch().auth.resume()).toEqual(account);
  });

  test('a recovery code moves a guest to another device, once', async () => {
    const { account } = await newGuest(server);
    const { createRecoveryCode: recovery } = await server.owner.query(
      `mutation { createRecoveryCode(accountId: "${account.id}", reason: "Lost phone") { code } }`,
    );
    const { game } = await newGuest(server);
    expect(await game.auth.signInWithRecoveryCode(recovery)).toEqual(account);
    await expect(game.auth.signInWithRecoveryCode(recovery)).rejects.toBeInstanceOf(CastellanError);
    await game.auth.signOut();
    expect(await game.auth.signInWithDevice()).toEqual(account);
  });

  test('a guest who attaches a username stays signed in, and can sign in elsewhere', async () => {
    const { game, account, launch } = await newGuest(server);
    const login = { username: 'former-guest', password: 'a new password' };
    const named = { ...account, username: login.username };
    expect(await game.auth.attachUsername(login)).toEqual(named);
    expect([launch().auth.account, await game.query('me', {}, ['id'])]).toEqual([named, { id: account.id }]);
    expect(await (await newDevice(server)).launch().auth.signIn(login)).toEqual(named);
  });

  test('a quiet socket is kept while it answers pings, and replaced when it does not', async () => {
    const timeout = 19_001;
    let isDead = false;
    let pings = 0;
    const wait = setTimeout;
    const hurried = vi
      .spyOn(globalThis, 'setTimeout')
      .mockImplementation((action, ms, ...rest) =>
        wait(action, ms === 20_000 || (isDead && ms === timeout) ? 5 : ms, ...rest),
      );
    onTestFinished(() => hurried.mockRestore());
    class Unreliable extends WebSocket {
      send(data) {
        pings += Number(data.includes('"ping"'));
        if (!isDead) super.send(data);
      }
    }
    const { game, proxy } = await newGuest(server, { timeout, socket: (url, name) => new Unreliable(url, name) });
    game.on('connection', () => (isDead = false));
    game.connect();
    await until(() => pings >= 3);
    expect(game.heard.connection).toEqual(['online']);
    isDead = true;
    await until(() => game.heard.connection.length === 3);
    expect([game.heard.connection, proxy.upgrades]).toEqual([['online', 'offline', 'online'], 2]);
  });

  test('errors carry their code and details', async () => {
    const { game } = await newGuest(server);
    const error = await game.mall.purchase({ mallPriceId: 'three-lives', expectedPrice: 5 }).catch((thrown) => thrown);
    expect(CastellanError.is(error, 'INSUFFICIENT_FUNDS')).toBe(true);
    expect(CastellanError.is(error, 'NETWORK')).toBe(false);
    expect(error.details).toMatchObject({ currencyId: 'coins', balance: 0, required: 5 });
    await expect(game.query('inbox', { frist: 1 }, ['totalCount'])).rejects.toThrow('no argument named frist');
  });

  test('a document is retried only when a requestId makes that safe', async () => {
    const { game, proxy } = await newGuest(server);
    proxy.planned = { Bare: ['dropResponse'], Safe: ['dropResponse'] };
    await expect(game.request('mutation Bare { rest { health } }')).rejects.toMatchObject({ code: 'NETWORK' });
    const safe =
      'mutation Safe($requestId: ID) { createCharacter(input: { name: "Ada" }, requestId: $requestId) { name } }';
    expect(await game.request(safe)).toEqual({ createCharacter: { name: 'Ada' } });
    expect([proxy.named('Bare').length, proxy.named('Safe').length]).toEqual([1, 2]);
  });

  test.each([
    'mutation Lost($requestId: ID) { rest(requestId: $requestId) { health } createCharacter(input: { name: "}" }) { id } }',
    'mutation Lost { createCharacter(input: { name: "$requestId" }) { id } }',
  ])('a change that the requestId does not cover is not repeated: %s', async (document) => {
    const { game, proxy } = await newGuest(server);
    proxy.planned.Lost = ['dropResponse'];
    await expect(game.request(document)).rejects.toMatchObject({ code: 'NETWORK' });
    expect([proxy.named('Lost').length, (await game.characters.list()).length]).toEqual([1, 1]);
  });

  test.each([
    ['kickPlayer', 'KICKED'],
    ['banPlayer', 'BANNED'],
  ])('%s signs the player out, and nothing reconnects', async (name, kind) => {
    const { game, account, proxy } = await connectedGuest();
    await sanction(name, account);
    await until(() => game.heard.stopped.length);
    await expect(game.balances()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    const supportCode = kind === 'BANNED' ? account.supportCode : undefined;
    expect(game.heard.stopped).toEqual([{ kind, reason: 'Be kind', until: null, supportCode }]);
    expect([game.auth.account, proxy.upgrades, proxy.named('signInWithDevice').length]).toEqual([null, 1, 1]);
  });

  test.each([
    ['kickPlayer', 'SIGNED_OUT'],
    ['banPlayer', 'BANNED'],
  ])('%s while the socket is down stops the player when it returns', async (name, kind) => {
    const { game, account, proxy } = await connectedGuest();
    proxy.refusesSockets = true;
    proxy.cutSockets();
    await sanction(name, account);
    proxy.refusesSockets = false;
    await until(() => game.heard.stopped.length);
    expect(game.heard.stopped).toMatchObject([{ kind }]);
    expect(game.auth.account).toBeNull();
  });

  test('a replaced client stays away until it is told to connect', async () => {
    const { game: first, launch, proxy } = await connectedGuest();
    const second = launch();
    second.connect();
    await until(() => first.heard.stopped.length);
    await second.online();
    await first.balances();
    expect([first.heard.stopped[0].kind, proxy.upgrades]).toEqual(['REPLACED', 2]);
    first.connect();
    await until(() => second.heard.stopped.length);
  });

  test('maintenance blocks requests and the socket, which returns afterwards', async () => {
    const { game, proxy } = await connectedGuest();
    await server.owner.query('mutation { startMaintenance(input: { title: "Upgrade", body: "Soon" }) { id } }');
    try {
      await until(() => game.heard.event.some(({ kind }) => kind === 'MAINTENANCE'));
      await expect(game.balances()).rejects.toMatchObject({ code: 'MAINTENANCE', details: { title: 'Upgrade' } });
      proxy.cutSockets();
      await until(() => game.heard.blocked.length >= 2);
      expect(game.heard.connection).toEqual(['online', 'offline']);
    } finally {
      await server.owner.query('mutation { endMaintenance { id } }');
    }
    await game.online();
  });
}
