import { expect, onTestFinished, test } from 'vitest';
import { campaigns } from '../../api/test/helpers/campaigns';
import { offer } from '../../api/test/helpers/change-set';
import { createMutation, editor, deleteMutation, level, updateMutation } from '../../api/test/helpers/content';
import { publishSegment } from '../../api/test/helpers/segments';
import { DAY } from '../../api/src/core/clock';
import { newDevice, newGuest, until } from './device';

const SNAPSHOT = '/content/snapshot';

export function contentCases(server) {
  const served = async () => (await (await fetch(server.url + SNAPSHOT)).json()).tables;
  const publish = () => server.owner.query('mutation { publish(note: "Test", acceptWarnings: true) { version } }');
  const revisionOf = async (id) => (await server.owner.query(`{ level(id: "${id}") { revision } }`)).level.revision;
  const edit = async (id, input) =>
    server.owner.query(updateMutation('level'), { id, revision: await revisionOf(id), input });

  test('the next run asks for a delta, and ends with the tables that the server has', async () => {
    const { launch, proxy } = await newDevice(server);
    const { version } = await launch().loadContent();
    await server.owner.query(createMutation('level'), { input: level(99, { sortOrder: 255 }) });
    await server.owner.query(deleteMutation('level'), { id: 'level-30', revision: await revisionOf('level-30') });
    await edit('level-29', { sortOrder: 205 });
    await publish();

    const game = launch();
    expect(game.cachedContent()).toMatchObject({ version, stale: true });
    expect(await game.loadContent()).toEqual({ version: version + 1, stale: false, tables: await served() });
    expect(proxy.seen.map(({ url }) => url)).toEqual([SNAPSHOT, `${SNAPSHOT}?since=${version}`]);
    expect(JSON.parse(proxy.seen[1].answer).tables.levels).toHaveLength(2);
  });

  test('a storage that is full is reported, and keeps no older content than was played', async () => {
    const { launch, stored } = await newDevice(server);
    await launch().loadContent();
    await server.owner.query(createMutation('level'), { input: level(98, { sortOrder: 985 }) });
    await publish();

    const full = new Error('The quota has been exceeded.');
    const setItem = () => {
      throw full;
    };
    const game = launch({
      storage: { getItem: (key) => stored.get(key), removeItem: (key) => stored.delete(key), setItem },
    });
    const failures = [];
    game.on('storageFailed', (failure) => failures.push(failure));
    expect(await game.loadContent()).toMatchObject({ stale: false });
    expect(launch().cachedContent()).toBeNull();
    expect(failures).toEqual([{ key: 'content', cause: full }]);
  });

  test("a studio's table with an order of its own keeps it", async () => {
    const add = (id, name) => server.owner.query(createMutation('pet'), { input: { id, name } });
    await add('a', 'Zebra');
    await add('b', 'Ant');
    await publish();
    const game = (await newDevice(server)).launch();
    await game.loadContent();
    await add('c', 'Mole');
    await publish();
    expect((await game.loadContent()).tables.pets.map(({ name }) => name)).toEqual(['Ant', 'Mole', 'Zebra']);
  });

  test('it tries three times, then serves the cache, or fails if there is none', async () => {
    const { launch, proxy } = await newDevice(server);
    proxy.planned[SNAPSHOT] = ['hang', 'hang', 'hang'];
    await expect(launch({ timeout: 30 }).loadContent()).rejects.toMatchObject({ code: 'TIMEOUT' });

    proxy.planned[SNAPSHOT] = ['dropRequest', 'loginPage'];
    expect(await launch().loadContent()).toMatchObject({ stale: false });

    proxy.seen.length = 0;
    proxy.otherwise = () => 'dropRequest';
    expect(await launch().loadContent()).toMatchObject({ stale: true, tables: await served() });
    expect(proxy.seen).toHaveLength(3);
  });

  test.each([
    ['cut short', (text) => text.slice(0, 500)],
    ['changed but still JSON', (text) => text.replace('sunflower', 'sunfl0wer')],
  ])('a cache that is %s heals', async (_name, damage) => {
    const { launch, stored } = await newDevice(server);
    await launch().loadContent();
    const [[key, whole]] = stored;
    stored.set(key, damage(whole));
    expect(launch().cachedContent()).toBeNull();
    expect((await launch().loadContent()).tables).toEqual(await served());
    expect(stored.get(key)).toBe(whole);
  });

  test('a storage that fails stops nothing', async () => {
    const fail = () => {
      throw new Error('Quota exceeded');
    };
    const { game } = await newGuest(server, { storage: { getItem: fail, setItem: fail, removeItem: fail } });
    expect((await game.loadContent()).tables).toEqual(await served());
    expect(await game.puzzle.progress()).toMatchObject({ currentLevelId: 'level-01' });
  });

  test('it follows a publish, and one missed while offline', async () => {
    const { game, proxy } = await newGuest(server);
    const shows = (hint) => until(() => game.heard.content.at(-1).tables.levels[1].hint1 === hint);
    await game.loadContent();
    game.connect();
    await game.online();
    await edit('level-02', { hint1: 'Live' });
    await publish();
    await shows('Live');

    proxy.refusesSockets = true;
    proxy.cutSockets();
    await edit('level-02', { hint1: 'Missed' });
    await publish();
    proxy.planned[SNAPSHOT] = Array(4).fill('dropRequest');
    proxy.refusesSockets = false;
    await shows('Missed');
    expect(game.heard.content).toHaveLength(3);
  });

  /** Publishes an offer at 100, and gives the function that starts its sale at 80 for signed-in players. */
  async function newOffer(id) {
    await editor(server.owner).create('mallPrice', offer(id, 100));
    await publishSegment(server, id, ['purchases IS 0']);
    return async () => {
      await editor(server.owner).update('mallPrice', id, { price: 80 });
      const sale = await campaigns(server.owner).start({ segmentId: id });
      onTestFinished(() => campaigns(server.owner).do('end', { id: sale.id }));
    };
  }
  const priceIn = (game, id) => game.cachedContent().tables.mallPrices.find((row) => row.id === id).price;

  test('with no socket, a changed price brings the content up to date', async () => {
    const startSale = await newOffer('weekend');
    const { game } = await newGuest(server);
    await game.loadContent();
    await startSale();
    const buying = game.mutate('purchase', { mallPriceId: 'weekend', expectedPrice: 100 }, ['id']);
    await expect(buying).rejects.toMatchObject({ code: 'PRICE_CHANGED' });
    await until(() => priceIn(game, 'weekend') === 80);
  });

  test('content that was loaded with an expired token gets its campaigns once the token is replaced', async () => {
    const startSale = await newOffer('welcome-back');
    const { game } = await newGuest(server);
    await startSale();
    server.clock.advance(30 * DAY);
    try {
      await game.loadContent();
      await game.balances();
      await until(() => priceIn(game, 'welcome-back') === 80);
    } finally {
      server.clock.advance(-30 * DAY);
    }
  });

  test("a tester gets the testers' release, and the live one back under its lower version", async () => {
    const { game, account } = await newGuest(server);
    const hint = () => game.cachedContent().tables.levels[2].hint1;
    const live = await game.loadContent();
    game.connect();
    await game.online();
    await edit('level-03', { hint1: 'On trial' });
    const { sendToTesters } = await server.owner.query(
      `mutation { sendToTesters(note: "Try", acceptWarnings: true, players: ["${account.id}"]) { id } }`,
    );
    await until(() => hint() === 'On trial');
    expect(game.cachedContent().version).toBeGreaterThan(live.version);

    await game.auth.signOut();
    await until(() => hint() !== 'On trial');
    await game.auth.signInWithDevice();
    await until(() => hint() === 'On trial');
    await game.online();

    await server.owner.query(
      `mutation { withdrawChangeSet(id: "${sendToTesters.id}", reason: "No", discard: true) { id } }`,
    );
    await until(() => hint() !== 'On trial');
    expect(game.cachedContent()).toEqual(live);
  });
}
