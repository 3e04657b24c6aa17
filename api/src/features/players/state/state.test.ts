import { describe, expect, test } from 'vitest';
import { onPostgres, useServer } from '../../../../test/harness';
import { newGuest, tally, times } from '../../../../test/helpers/player';
import { play, script, scripted, STATE_SDL } from '../../../../test/helpers/state';
import { StateHabits, stateRowOf, stateRowsOf } from '.';

const server = useServer({ sdl: STATE_SDL, modules: [scripted] });
const HEROES = '{ heroes { id level } pity { count } }';
const NEW_HERO = { level: 1, rank: 'BRONZE', holds: null, skills: [], metAt: null, luck: null };
const idsOf = (rows) => rows.map(({ id }) => id);

describe.each([
  ['in a batch', false],
  ['alone', true],
])('a command %s', (_name, alone) => {
  test('reads what it has written, and the player gets it afterwards', async () => {
    const player = await newGuest(server);
    await play(player, ({ heroes }) => Promise.all(['b', 'c'].map((id) => heroes.put({ id }))), alone);
    const seen = await play(
      player,
      async ({ heroes, pity }) => {
        const before = await pity.get();
        await pity.put({ count: before.count + 1 });
        const added = await heroes.put({ id: 'a', metAt: new Date('2030-01-01T08:00:00+08:00') });
        await heroes.put({ ...(await heroes.find('b')), level: 7 });
        (await heroes.find('b')).level = 50;
        const removed = [await heroes.remove('c'), await heroes.remove('c'), await heroes.find('c')];
        return { before, added, removed, list: await heroes.list(), after: await pity.get() };
      },
      alone,
    );
    const added = { ...NEW_HERO, id: 'a', metAt: '2030-01-01T00:00:00.000Z' };
    expect(seen).toEqual({
      before: { count: 0, notes: null },
      added,
      removed: [true, false, null],
      list: [added, { ...NEW_HERO, id: 'b', level: 7 }],
      after: { count: 1, notes: null },
    });
    expect(await player.query(HEROES)).toEqual({
      heroes: [
        { id: 'a', level: 1 },
        { id: 'b', level: 7 },
      ],
      pity: { count: 1 },
    });
  });

  test('counts its own additions and removals against the limit, and leaves nothing when refused', async () => {
    const player = await newGuest(server);
    const put = (heroes, ids) => Promise.all([...ids].map((id) => heroes.put({ id })));
    expect(await player.error(script(({ heroes }) => put(heroes, 'abcd'), alone))).toMatchObject({
      code: 'NOT_ALLOWED',
      message: 'A player may have at most 3 rows of heroes.',
    });
    expect((await player.query(HEROES)).heroes).toEqual([]);

    await play(player, ({ heroes }) => put(heroes, 'abca'), alone);
    const swap =
      (ids) =>
      async ({ heroes }) => {
        await Promise.all([heroes.remove('a'), heroes.remove('a'), heroes.remove('b')]);
        for (const id of ids) await heroes.put({ id });
      };
    expect((await player.error(script(swap('dea'), alone))).code).toBe('NOT_ALLOWED');
    await play(player, swap('da'), alone);
    expect(idsOf((await player.query(HEROES)).heroes)).toEqual(['a', 'c', 'd']);
  });
});

test('a plain query between two writes loses neither', async () => {
  const player = await newGuest(server);
  const ids = await play(player, async ({ heroes }, { command }) => {
    await heroes.put({ id: 'a' });
    await command.tx.account.count();
    await heroes.put({ id: 'b' });
    await heroes.put({ id: 'c' });
    return idsOf(await heroes.list());
  });
  expect(ids).toEqual(['a', 'b', 'c']);
});

test.each([
  [{ level: 61 }, 'level', 'max'],
  [{ holds: 'gems' }, 'holds', 'reference'],
  [{ id: 'a b' }, 'id', 'idFormat'],
  [{ skills: [{ name: ' ' }] }, 'skills.0.name', 'required'],
  [{ skills: [{ name: 'a\0' }] }, 'skills.0.name', 'encoding'],
])('a player is told of the limit that %j breaks', async (values, path, rule) => {
  const error = await (await newGuest(server)).error(script(({ heroes }) => heroes.put({ id: 'a', ...values })));
  expect(error).toMatchObject({ code: 'BAD_USER_INPUT', fields: [{ path, rule }] });
});

test.each([
  [{ level: '2' }, 'level must be'],
  [{ level: NaN }, 'level'],
  [{ levle: 2 }, 'levle is not a declared field'],
  [{ skills: [{}] }, 'skills.0.name is required'],
  [{ id: 5 }, 'must be a string, not number'],
  [{ luck: 10 }, 'luck must be at most 9'],
])('%j is a fault of the code, which only the log explains', async (values, logged) => {
  const error = await (await newGuest(server)).error(script(({ heroes }) => heroes.put({ id: 'a', ...values })));
  expect(error.code).toBe('INTERNAL_SERVER_ERROR');
  expect(JSON.stringify(error)).not.toContain(logged);
  expect(JSON.stringify(server.logs.findLast(({ err }) => err))).toContain(logged);
});

test('a row has a largest size', async () => {
  const player = await newGuest(server);
  const write = (length) => script(({ pity }) => pity.put({ notes: 'x'.repeat(length) }));
  await player.query(write(64_000 - '{"count":0,"notes":""}'.length));
  expect(await player.error(write(64_000))).toMatchObject({ code: 'NOT_ALLOWED', limit: 64_000 });
});

test('a client can name nothing that is @serverOnly, and needs a token', async () => {
  const player = await newGuest(server);
  for (const source of ['{ heroes { luck } }', '{ heroes { skills { seed } } }', '{ suspicions { id } }']) {
    expect((await player.error(source)).message).toMatch(/^Cannot query field "(luck|seed|suspicions)"/);
  }
  expect((await server.game().error(HEROES)).code).toBe('UNAUTHENTICATED');
});

test('a plan names what the last call read', async () => {
  const [habits, player] = [new StateHabits(), await newGuest(server)];
  await play(player, async ({ heroes, pity, suspicions }, locked) => {
    await Promise.all([heroes.find('a'), heroes.find('drawn'), pity.get(), suspicions.list()]);
    habits.learn(locked, { heroId: 'a', other: 'z' });
  });
  expect(habits.reads('next', { heroId: 'b', other: 'z' })).toEqual([
    stateRowOf('next', 'heroes', 'b'),
    stateRowOf('next', 'pity'),
    stateRowsOf('next', 'suspicions'),
  ]);
});

test('players who write at once, through every process, lose no write and see only their own', async () => {
  const servers = onPostgres ? [server, await server.sibling()] : [server];
  const players = await Promise.all(times(5, () => newGuest(server)));
  const levelUp = script(async ({ heroes, pity }, { accountId }) => {
    await heroes.put({ id: accountId });
    await heroes.put({ id: 'same', level: ((await heroes.find('same'))?.level ?? 0) + 1 });
    await pity.put({ count: (await pity.get()).count + (await heroes.list()).length });
  });
  const calls = players.flatMap(({ token }, index) =>
    times(8 + index, (call) => servers[call % servers.length].game(token).raw(levelUp)),
  );
  expect(await tally(calls)).toEqual({ OK: 50 });

  for (const each of servers) {
    const answers = await Promise.all(players.map(({ token }) => each.game(token).query(HEROES)));
    for (const [index, { heroes, pity }] of answers.entries()) {
      expect(Object.fromEntries(heroes.map(({ id, level }) => [id, level]))).toEqual({
        [players[index].id]: 1,
        same: 8 + index,
      });
      expect(pity.count).toBe(2 * (8 + index));
    }
  }
  const asking = `{ heroes(accountId: "${players[1].id}") { id } }`;
  expect((await players[0].error(asking)).message).toContain('Unknown argument "accountId"');
  expect((await server.admin(players[0].token).error(asking.replace('{ id }', '{ totalCount }'))).code).toBe(
    'UNAUTHENTICATED',
  );
});
