import { randomBytes } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { createClient, wechat } from '../src/index';
import { bundle } from '../tools/bundle.mjs';
import { newGuest, until } from './device';
import { FAULTS, seeded, startProxy } from './proxy';

/** Behaves as WeChat documents its own: callbacks, a parsed body unless told otherwise, and '' for a missing key. */
function standInForWx() {
  const stored = new Map();
  const hideListeners = new Set<() => void>();
  return {
    hide: () => hideListeners.forEach((listener) => listener()),
    onHide: (listener) => hideListeners.add(listener),
    offHide: (listener) => hideListeners.delete(listener),
    getStorageSync: (key) => stored.get(key) ?? '',
    stored,
    setStorageSync(key, value) {
      if (Buffer.byteLength(value) > 2 ** 20) throw new Error('setStorageSync:fail exceed storage item max length');
      stored.set(key, Buffer.from(value).toString());
    },
    removeStorageSync: (key) => stored.delete(key),
    getUserCryptoManager: () => ({
      getRandomValues: ({ length, success }) => success({ randomValues: new Uint8Array(randomBytes(length)).buffer }),
    }),
    request({ url, method, header, data, dataType = 'json', success, fail }) {
      fetch(url, { method, headers: header, body: data })
        .then(async (response) => ({
          statusCode: response.status,
          header: { Date: response.headers.get('date') },
          data: await (dataType === 'json' ? response.json() : response.text()),
        }))
        .then(success, () => fail({ errMsg: 'request:fail' }));
    },
    connectSocket({ url, protocols }) {
      const socket = new WebSocket(url, protocols);
      return {
        send: ({ data }) => socket.send(data),
        close: () => socket.close(),
        onOpen: (listener) => socket.on('open', listener),
        onError: (listener) => socket.on('error', listener),
        onMessage: (listener) => socket.on('message', (data) => listener({ data: String(data) })),
        onClose: (listener) => socket.on('close', (code, reason) => listener({ code, reason: String(reason) })),
      };
    },
  };
}

export function networkCases(server) {
  const giveCoins = ({ id }, amount) =>
    server.owner.query(
      'mutation ($id: ID!, $amount: SafeInt!) { adjustBalance(accountId: $id, currencyId: "coins", amount: $amount, reason: "Test", requestId: $id) { id } }',
      { id, amount },
    );
  const balancesOf = async (game) =>
    Object.fromEntries((await game.balances()).map(({ currencyId, amount }) => [currencyId, amount]));
  const THREE_LIVES = { mallPriceId: 'three-lives', expectedPrice: 5 };

  test('on a bad network, every typed method does its work exactly once', async () => {
    const { game, account, proxy } = await newGuest(server, { retries: 12, retryDelay: 0.01 });
    await giveCoins(account, 100);
    const reward = '{ currencies: [{ currencyId: "coins", amount: 7 }] }';
    for (const title of ['One', 'Two']) {
      await server.owner.query(`mutation { sendMail(requestId: "${title}", input: {
        title: "${title}", body: "Gift", audience: { players: ["${account.id}"] }, reward: ${reward} }) { id } }`);
    }
    await server.owner.query('mutation { createAnnouncement(input: { title: "News", body: "Hello" }) { id } }');
    const random = seeded(Number(process.env.NETWORK_SEED ?? 1));
    proxy.otherwise = () => FAULTS[Math.floor(random() * (FAULTS.length + 1))];

    const { tables } = await game.loadContent();
    const { id: characterId } = await game.characters.create({ input: { name: 'Hero' } });
    const spare = await game.characters.create({ input: { name: 'Spare' } });
    await game.characters.select({ id: characterId });
    await game.characters.delete({ id: spare.id });
    const save = await game.openSave({ characterId, onConflict: () => expect.unreachable() });
    for (const { id: levelId, answer } of tables.levels.slice(0, 4)) {
      await game.puzzle.unlockHint({ levelId, hint: 2 });
      expect(await game.puzzle.submitAnswer({ levelId, answer })).toMatchObject({ correct: true, reward: 1 });
      await game.mall.purchase(THREE_LIVES);
      save.update({ levelId });
      await save.flush();
    }
    await game.mall.purchase({ mallPriceId: 'life-potion', expectedPrice: 2, quantity: 2 });
    await game.characters.useItem({ characterId, slot: 0, itemId: 'life-potion' });

    const { id: battleId } = await game.adventure.startBattle({ encounterId: 'meadow-slime' });
    for (const [turn, choice] of [1, 0, 2].entries()) await game.adventure.answerBattle({ battleId, turn, choice });
    await game.adventure.startBattle({ encounterId: 'cave-bat' });
    await game.adventure.escapeBattle();
    await game.adventure.rest();
    await game.adventure.enrollChapter({ chapterId: 'word-building' });
    await game.adventure.completeChapter({ chapterId: 'word-building', answers: [1, 0, 2] });

    const [{ id }] = (await game.mail.inbox()).nodes;
    await game.mail.markRead({ id });
    await game.mail.claim({ id });
    await game.mail.delete({ id });
    expect((await game.mail.claimAll()).claimed).toHaveLength(1);
    await game.announcements.markRead({ id: (await game.announcements.list())[0].id });
    await proxy.settled();

    expect(new Set(proxy.seen.map(({ fault }) => fault))).toEqual(new Set([...FAULTS, undefined]));
    expect(await balancesOf(game)).toMatchObject({
      coins: 100 - 4 * 5 - 2 * 2 + 10 - 20 + 2 * 7,
      lives: 10 + 4 * 3 + 1,
    });
    expect(await game.characters.list()).toMatchObject([{ name: 'Hero', bag: [{ quantity: 1 }] }]);
    expect(await game.query('character', { id: characterId }, ['data'])).toEqual({ data: { levelId: 'level-04' } });
    expect(await game.adventure.progress()).toMatchObject({ experience: 20, defeatedEncounterIds: ['meadow-slime'] });
    expect((await game.mail.counts()).every(({ unclaimed }) => unclaimed === 0)).toBe(true);
    expect((await game.announcements.list())[0].read).toBe(true);
  });

  test('a purchase that ran out of retries is finished with its requestId', async () => {
    const { game, account, proxy } = await newGuest(server);
    await giveCoins(account, 10);
    proxy.planned.purchase = ['dropResponse', 'badGateway', 'dropRequest'];
    const { code, requestId } = await game.mall.purchase(THREE_LIVES).catch((error) => error);
    expect(await game.mall.purchase({ ...THREE_LIVES, requestId })).toMatchObject({ paid: 5 });
    expect([code, (await balancesOf(game)).coins]).toEqual(['NETWORK', 5]);
  });

  test('paying again after no answer charges once, and the purchase after that is a new one', async () => {
    const { game, account, proxy } = await newGuest(server);
    await giveCoins(account, 20);
    proxy.planned.purchase = ['dropResponse', 'badGateway', 'dropRequest'];
    await expect(game.mall.purchase(THREE_LIVES)).rejects.toMatchObject({ code: 'NETWORK' });
    await game.mall.purchase(THREE_LIVES);
    expect((await balancesOf(game)).coins).toBe(15);
    await game.mall.purchase(THREE_LIVES);
    expect((await balancesOf(game)).coins).toBe(10);
  });

  test('an unanswered purchase is still finished after others, answered or not', async () => {
    const { game, account, proxy } = await newGuest(server);
    await giveCoins(account, 100);
    const [one, two, three] = [1, 2, 3].map((quantity) => ({ ...THREE_LIVES, quantity }));
    for (const order of [one, two]) {
      proxy.planned.purchase = ['dropResponse', 'badGateway', 'dropRequest'];
      await expect(game.mall.purchase(order)).rejects.toMatchObject({ code: 'NETWORK' });
    }
    for (const order of [three, { ...one, requestId: 'meant-twice' }, one, two]) await game.mall.purchase(order);
    expect((await balancesOf(game)).coins).toBe(100 - 5 * (1 + 2 + 3 + 1));
  });

  test('WeChat keeps content of more than the 1 MB that one key holds', async () => {
    const wx = standInForWx();
    async function playThenRestart(version: number, text: string) {
      const body = JSON.stringify({ version, hash: text.length, full: true, tables: { lore: [{ id: 'a', text }] } });
      const transport = async () => ({ status: 200, body });
      await createClient({ url: server.url, ...wechat(wx), transport }).loadContent();
      const cached = createClient({ url: server.url, ...wechat(wx) }).cachedContent();
      return [cached?.version, cached?.tables.lore[0].text === text];
    }
    expect(await playThenRestart(1, 'Short')).toEqual([1, true]);
    expect(await playThenRestart(9, '龙🐉a🐉🐉'.repeat(150_000))).toEqual([9, true]);
    expect(await playThenRestart(10, 'Short again')).toEqual([10, true]);
    expect(wx.stored.size).toBe(1);
  });

  test('the bundle runs in a WeChat mini-game, which has no globals but wx and timers', async () => {
    const { outputFiles } = await bundle({ format: 'iife', globalName: 'sdk', write: false });
    const { createClient, wechat } = runInNewContext(`${outputFiles[0].text}; sdk`, { setTimeout, clearTimeout });
    const [proxy, wx] = [await startProxy(server.url), standInForWx()];
    expect(() => createClient({ url: proxy.url })).toThrow('Give createClient the option "transport"');
    const game = createClient({ url: proxy.url, retryDelay: 2, ...wechat(wx) });
    onTestFinished(() => game.close());
    const heard = [];
    for (const name of ['connection', 'stopped']) game.on(name, (value) => heard.push(value.kind ?? value));

    proxy.planned = { signInWithDevice: ['dropResponse', 'repeat'], '/content/snapshot': ['badGateway'] };
    const account = await game.auth.signInWithDevice();
    const { version } = await game.loadContent();
    const { id } = await game.characters.create({ input: { name: '小狐狸' } });
    (await game.openSave({ characterId: id, delay: 3_600_000 })).update({ zone: '山洞' });
    wx.hide();
    await until(() => proxy.named('saveCharacter')[0]?.answer);
    expect(await game.query('character', { id }, ['data'])).toEqual({ data: { zone: '山洞' } });
    expect(proxy.seen.at(-1).headers['x-client-platform']).toBe('wechat');

    const nextRun = createClient({ url: proxy.url, ...wechat(wx) });
    expect([nextRun.auth.account.id, nextRun.cachedContent().version]).toEqual([account.id, version]);

    game.connect();
    await until(() => heard.length === 1);
    proxy.cutSockets();
    await until(() => heard.length === 3);
    await server.owner.query(`mutation { kickPlayer(accountId: "${account.id}", reason: "Test") { id } }`);
    await until(() => heard.length === 5);
    expect(heard).toEqual(['online', 'offline', 'online', 'offline', 'KICKED']);
  });
}
