import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { createApp } from '../../src/app';
import { buildBlueprint } from '../../src/blueprint';
import { Dice } from '../../src/core/dice';
import { onPostgres } from '../harness';
import { ADJUST } from '../helpers/economy';
import { tally, times } from '../helpers/player';
import { until } from '../support/wait';
import { AT_FIRST, gems, PLAY, script, swords, useGame, WIN } from './game';

const { server, newHero, lastError } = useGame({ DATABASE_POOL_SIZE: '2', RULE_WAIT_SECONDS: '30' });

function gate() {
  let open;
  return Object.assign(new Promise((resolve) => (open = resolve)), { open: () => open() });
}

describe('a mistake', () => {
  test("undoes the command, and is logged with the studio's file and line", async () => {
    const { code, message } = await (await newHero()).error(WIN, { missionId: 'broken' });
    expect([code, message.includes('no way in')]).toEqual(['INTERNAL_SERVER_ERROR', false]);
    expect(lastError().message).toBe('The rule winMission failed at lib/fees.ts, line 4: This mission has no way in.');
    expect(lastError().stack).toMatch(/fees\.ts:4\)\n.*missions\.ts:7\)/);
  });

  test('is traced to the line of a call that is not awaited', async () => {
    await (await newHero()).error(WIN, { missionId: 'hasty' });
    expect(lastError().message).toContain('lib/fees.ts, line 6: player.state.missionLogs.find was not awaited.');
  });

  test('in the files stops a server, but no task of the command line', async () => {
    const { config, db, clock, log } = server.app.services;
    const options = {
      config: { ...config, rulesDir: `${config.rulesDir}-gone` },
      db,
      clock,
      log,
      blueprint: buildBlueprint(config),
    };
    await expect(createApp(options)).rejects.toThrow('-gone, which is not a folder.');
    const app = await createApp({ ...options, tasksOnly: true });
    expect(await app.runTask('doctor', null).finally(() => app.close())).toContainEqual(
      expect.objectContaining({ problems: [] }),
    );
  });

  const spendTwice = async (player) => {
    await player.spend('gems', 1);
    await player.spend('gems', 1);
  };
  test.each([
    ['NaN', ({ player }) => player.spend('gems', NaN), 'but is NaN'],
    ['a negative price', ({ player }) => player.spend('gems', -5), 'but is -5'],
    ['a fraction', ({ player }) => player.reward(gems(1.5)), 'but is 1.5'],
    ['text for a number', ({ player }) => player.reward(swords('1')), "but is '1'"],
    ['a negative quantity', ({ player }) => player.takeItems('sword', -1), 'but is -1'],
    ['a reward of another form', ({ player }) => player.reward({ gems: 5 }), 'A reward must be'],
    ['a subject that is no object', ({ player }) => player.spend('gems', 1, 'cave'), '{ subjectId }'],
    ['a misspelt part of a reward', ({ player }) => player.reward({ ...gems(1), item: [] }), 'has "item"'],
    ['a misspelt part of a mail', ({ player }) => player.sendMail({ title: 'A', rewards: gems(1) }), 'has "rewards"'],
    ['a misspelt subject', ({ player }) => player.spend('gems', 1, { subject: 'cave' }), 'has "subject"'],
    ['a promise for a row', ({ player }) => player.state.visits.put(player.state.visits.get()), '"await" missing'],
    ['mail without a title', ({ player }) => player.sendMail({ body: 'Hello' }), 'The title of a mail'],
    ['state of the wrong type', ({ player }) => player.state.visits.put({ count: NaN }), 'no valid Visits: count'],
    ['a weight that is missing', ({ random }) => random.weighted([{}], ({ weight }) => weight), 'cannot be undefined'],
    ['a change to content', ({ content }) => content.missions.get('cave').prize.currencies.pop(), 'Cannot delete'],
    ['a promise for a number', ({ player }) => player.spend('gems', player.balance('gems')), '"await" missing'],
    ['a call that is not awaited', ({ player }) => void player.spend('gems', 1), 'player.spend was not awaited'],
    ['a helper that is not awaited', ({ player }) => void spendTwice(player), 'player.spend was not awaited'],
    ['a result with NaN', () => ({ deep: [NaN] }), 'Its result must be of the type JSON'],
    [
      'an error like those of the database',
      () => Promise.reject(Object.assign(new Error('Down'), { code: 'EPIPE' })),
      'Down',
    ],
    [
      'calls without end',
      async ({ player }) => {
        for (;;) await player.balance('gems');
      },
      '20000 calls',
    ],
  ])('commits nothing: %s', async (_name, mistake, logged) => {
    const hero = await newHero();
    const body = async (context) => {
      await context.player.reward(gems(1));
      return mistake(context);
    };
    expect(await hero.error(PLAY, script(body))).toMatchObject({ code: 'INTERNAL_SERVER_ERROR' });
    expect(lastError().message).toContain(logged);
    expect(await hero.holdings()).toEqual(AT_FIRST);
  });

  test.each([
    [undefined, 'Its result must be of the type MissionLog!, but is undefined.'],
    [{ id: 'cave', wins: '1' }, "Its result.wins must be of the type Int!, but is '1'."],
  ])('commits nothing when the result is %j', async (result, logged) => {
    const hero = await newHero();
    const body = ({ player }) => player.spend('gems', 1).then(() => result);
    await hero.error('mutation ($script: ID!) { playForLog(script: $script) { id } }', script(body));
    expect(lastError().message).toBe(`The rule playForLog failed at scripts.ts, line 6: ${logged}`);
    expect(await hero.holdings()).toEqual(AT_FIRST);
  });

  test.each([
    ['swallowed', ({ player }) => player.spend('gems', 101).catch(() => undefined), 'INSUFFICIENT_FUNDS'],
    ['not awaited', ({ player }) => void player.spend('gems', 101), 'INSUFFICIENT_FUNDS'],
    ['made in a helper that is not awaited', ({ refuse }) => void (async () => refuse('No.'))(), 'NOT_ALLOWED'],
    [
      'of mail with an unknown item',
      ({ player }) => player.sendMail({ title: 'A', reward: { items: [{ itemId: 'x', quantity: 1 }] } }),
      'NOT_FOUND',
    ],
  ])('pays nothing after a refusal that is %s', async (_name, refused, code) => {
    const hero = await newHero();
    const body = async (context) => {
      await refused(context);
      await context.player.reward(swords(1));
    };
    expect(await hero.error(PLAY, script(body))).toMatchObject({ code });
    expect(await hero.holdings()).toEqual(AT_FIRST);
  });

  test('does not hide the first result from a repeated request', async () => {
    const hero = await newHero();
    const once = script(async ({ player }) => {
      if ((await player.state.visits.get()).count > 0) throw new Error('It has been here before.');
      return player.state.visits.put({ count: 1 });
    });
    for (const requestId of ['a', 'a']) {
      expect((await hero.query(PLAY, { ...once, requestId })).play).toEqual({ count: 1 });
    }
    expect((await hero.error(PLAY, { ...once, requestId: 'b' })).code).toBe('INTERNAL_SERVER_ERROR');
  });

  test("in a promise that nothing awaits is logged, but one of Castellan's own still ends the process", async () => {
    const hero = await newHero();
    const caught = (work) =>
      Promise.resolve()
        .then(work)
        .catch((error) => error);
    const { onStray, onThrow } = server.app.services.rules;
    expect(process.listeners('unhandledRejection')).toContain(onStray);
    let ofRule;
    await hero.play(({ random }) => {
      try {
        random.pick([]);
      } catch (error) {
        ofRule = error;
      }
    });
    onStray(ofRule);
    expect(server.logs.at(-1).msg).toMatch(/^A promise that nothing awaited failed at scripts.ts, line 3/);
    expect(process.listeners('uncaughtException')).toContain(onThrow);
    onThrow(ofRule);
    expect(server.logs.at(-1).msg).toBe('A callback failed at scripts.ts, line 3');
    // As from a `fetch`, whose stack shows nobody's code.
    onStray(Object.assign(new TypeError('fetch failed'), { stack: '    at node:internal/deps/undici/undici:1:1' }));
    expect(lastError().message).toBe('fetch failed');

    const own = await caught(() => new Dice(Math.random).pick([]));
    expect(() => onStray(own)).toThrow(own);
  });

  test('changes nothing through a player that is kept after the rule has ended', async () => {
    const hero = await newHero();
    let kept;
    await hero.play(({ player }) => void (kept = player));
    await hero.play(() => void kept.reward(gems(5)));
    expect(lastError().message).toContain('player.reward was called after the rule had ended');
    expect(await hero.holdings()).toEqual(AT_FIRST);
  });
});

describe('a rule that waits for something else', () => {
  test('holds no batch, lock or connection, and goes on where it was', async () => {
    const [other, ...heroes] = await Promise.all(times(5, newHero));
    const [outside, began] = [gate(), []];
    const body = async ({ player }) => {
      await player.spend('gems', 10);
      began.push(player.id);
      await outside;
      await player.reward(swords(1));
    };
    const calls = heroes.map((hero) => hero.play(body));
    await until(() => began.length === 4);
    await other.query(WIN);
    await server.owner.query(ADJUST, heroes[0].change('gems', 5));

    outside.open();
    await Promise.all(calls);
    expect(began).toHaveLength(4);
    expect(await heroes[0].holdings()).toEqual({ ...AT_FIRST, gems: 95, swords: 1 });
  });

  test('starts again, with the same draws, if what it read has changed', async () => {
    const hero = await newHero();
    const [outside, draws] = [gate(), []];
    const call = hero.play(async ({ player, random }) => {
      const all = await player.balance('gems');
      draws.push(random.next());
      await outside;
      await player.spend('gems', all);
      return all;
    });
    await until(() => draws.length === 1);
    await server.owner.query(ADJUST, hero.change('gems', 5));
    outside.open();
    expect(await call).toBe(105);
    expect(draws).toEqual([draws[0], draws[0]]);
  });

  test('lands nothing after a kick', async () => {
    const hero = await newHero();
    const [outside, began] = [gate(), gate()];
    const body = ({ player }) =>
      player
        .reward(gems(1))
        .then(began.open)
        .then(() => outside);
    const call = hero.error(PLAY, script(body));
    await began;
    await server.owner.query(`mutation { kickPlayer(accountId: "${hero.id}", reason: "Stuck") { id } }`);
    outside.open();
    expect(await call).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await server.db.ledgerEntry.count({ where: { accountId: hero.id, cause: 'RULE_PLAY' } })).toBe(0);
  });

  test('spends only what there is and loses no update, in two processes', async () => {
    const hero = await newHero();
    const clients = [hero, onPostgres ? (await server.sibling()).game(hero.token) : hero];
    const visit = script(async ({ player }) => {
      const { count } = await player.state.visits.get();
      await player.spend('gems', 10);
      await nextTurn();
      await player.state.visits.put({ count: count + 1 });
    });
    expect(await tally(times(20, (index) => clients[index % 2].raw(PLAY, visit)))).toEqual({
      OK: 10,
      INSUFFICIENT_FUNDS: 10,
    });
    expect((await hero.query('{ visits { count } }')).visits.count).toBe(10);
  });

  test('is cut off, and what it does later has no effect', async () => {
    server.app.services.config.ruleWait = 50;
    const hero = await newHero();
    const outside = gate();
    const body = async ({ player }) => {
      await player.spend('gems', 10);
      await outside;
      await player.reward(swords(1));
    };
    const failure = await hero.error(PLAY, script(body)).finally(() => (server.app.services.config.ruleWait = 30_000));
    expect(failure.code).toBe('UNAVAILABLE');
    expect(lastError().message).toMatch(/^The rule play failed at scripts.ts, line \d+: It was cut off/);
    outside.open();
    expect(await hero.holdings()).toEqual(AT_FIRST);
  });
});
