import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { SYSTEM } from '../../src/core/actor';
import { runCommand } from '../../src/core/command';
import { onPostgres } from '../harness';
import { order, PURCHASE } from '../helpers/economy';
import { times } from '../helpers/player';
import { PLAY, script, scripts, swords, useGame } from './game';

const { server, newHero } = useGame({ RULE_WAIT_SECONDS: '30' });

describe('random draws', () => {
  test('differ between commands, and a repeated requestId gets the first', async () => {
    const hero = await newHero();
    const draw = script(({ random }) => random.next());
    const drawn = async (requestId) => (await hero.query(PLAY, { ...draw, requestId })).play;
    const [first, second, again] = [await drawn('a'), await drawn('b'), await drawn('a')];
    expect([second === first, again === first]).toEqual([false, true]);
  });

  test('come again after a refusal, so that a full bag gives no second roll', async () => {
    const [hero, other] = [await newHero(), await newHero()];
    await hero.give(['sword', 2]);
    const draws = [];
    const summon = script(async ({ player, random }) => {
      draws.push(random.next());
      await player.reward(swords(1));
    });
    const elsewhere = onPostgres ? (await server.sibling()).game(hero.token) : hero;
    for (const [requestId, client] of Object.entries({ a: hero, b: elsewhere })) {
      expect((await client.error(PLAY, { ...summon, requestId })).code).toBe('BAG_FULL');
    }
    // Neither another rule's draw nor a call without one uses it up.
    const cheap = script(({ random }) => ({ id: random.id(), wins: 0 }));
    await hero.query('mutation ($script: ID!) { playForLog(script: $script) { id } }', cheap);
    await hero.play(({ player }) => player.takeItems('sword', 2));
    for (const client of [hero, hero, other]) await client.query(PLAY, summon);
    expect(draws.map((draw) => draws.indexOf(draw))).toEqual([0, 0, 0, 3, 4]);
  });

  test('of a hook come again after a refusal too', async () => {
    const [hero, draws] = [await newHero(), []];
    scripts.set('purchased', ({ random, refuse }) => void (draws.push(random.next()) === 1 && refuse('No.')));
    await hero.error(PURCHASE, order('sword', 20));
    for (let bought = 0; bought < 2; bought++) await hero.query(PURCHASE, order('sword', 20));
    expect(draws.map((draw) => draws.indexOf(draw))).toEqual([0, 0, 2]);
  });

  test('are used once each by rules that wait, in two processes', async () => {
    const hero = await newHero();
    const clients = [hero, onPostgres ? (await server.sibling()).game(hero.token) : hero];
    const draw = script(({ random }) => nextTurn(random.next()));
    const answers = await Promise.all(times(10, (index) => clients[index % 2].query(PLAY, draw)));
    expect(new Set(answers.map(({ play }) => play)).size).toBe(10);
  });

  test('are the same when a command starts again outside its batch, or after a deadlock', async () => {
    const { id: accountId } = await newHero();
    const draws = [];
    const work = async ({ random, tx }) => {
      draws.push([random.next(), random.id()]);
      await tx.account.count();
      if (draws.length === 2) throw Object.assign(new Error('deadlock detected'), { code: '40P01' });
    };
    await runCommand(server.app.services, { action: 'draw', actor: SYSTEM, audited: false }, work, {
      accountId,
      reads: [],
    });
    expect(draws).toEqual(times(3, () => draws[0]));
  });

  test('follow their weights and ranges', async () => {
    const counts = await (
      await newHero()
    ).play(({ random }) => {
      const seen = { rare: 0, never: 0, common: 0 };
      const weights = { rare: 1, never: 0, common: 9 };
      times(10_000, () => seen[random.weighted(Object.keys(weights), (name) => weights[name])]++);
      const distinct = (make) => new Set(times(1000, make)).size;
      return {
        ...seen,
        sides: distinct(() => random.between(1, 6)),
        orders: distinct(() => random.shuffle([1, 2, 3]).join()),
      };
    });
    expect(counts).toMatchObject({ never: 0, sides: 6, orders: 6 });
    // Seven standard deviations.
    expect(Math.abs(counts.rare - 1000)).toBeLessThan(210);
  });
});
