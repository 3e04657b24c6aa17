import { expect, test } from 'vitest';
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
    ['kickPlayer', 'KICKED'],
    ['banPlayer', 'BANNED'],
  ])('%s signs the player out, and nothing reconnects', async (name, kind) => {
    const { game, account, proxy } = await connectedGuest();
    await sanction(name, account);
    await until(() => game.heard.stopped.length);
    await expect(game.balances()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(game.heard.stopped).toEqual([{ kind, reason: 'Be kind', until: null }]);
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
