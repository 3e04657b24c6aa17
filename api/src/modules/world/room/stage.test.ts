import { ClientState } from '@colyseus/core';
import { Reflection } from '@colyseus/schema';
import { expect, test, vi } from 'vitest';
import { profile, scene } from '../../../../test/helpers/arena';
import { seededDice } from '../../dice';
import { addHero, cast, move } from '../rules';
import { Stage } from './stage';

const IDS = ['ann', 'bob', 'cyd', 'dan', 'eve', 'fay'].map((name) => `player-${name}`);

test.each([1, 2])(
  'whoever comes, goes, blocks or unblocks, each client has the arena but for the blocked (%i)',
  (seed) => {
    const complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
    const dice = seededDice(seed);
    const rules = {
      skill: { statusId: 'status' },
      status: { durationSeconds: 0.6 },
      area: { count: 3, respawnSeconds: 2 },
    };
    const { arena, clock, wait } = scene(rules);
    arena.heroes.clear();
    const stage = new Stage();
    const viewers = new Map();
    const someOthers = (id: string) => IDS.filter((other) => other !== id && dice.chance(0.15));

    function arrive(id: string) {
      const hero = addHero(arena, profile(id, { blockedIds: someOthers(id) }), null, clock.now);
      const decoder = Reflection.decode(stage.handshake());
      function raw(bytes: Buffer) {
        for (const blocked of hero.profile.blockedIds) expect(bytes.includes(blocked)).toBe(false);
        decoder.decode(bytes, { offset: 1 });
      }
      viewers.set(id, { hero, decoder, client: { state: ClientState.JOINING, raw } });
    }

    function happen(id: string) {
      const hero = arena.heroes.get(id);
      if (!hero || dice.chance(0.05)) arrive(id);
      else if (dice.chance(0.15)) for (const each of [arena.heroes, viewers]) each.delete(id);
      else if (dice.chance(0.2)) hero.profile.blockedIds = someOthers(id);
      else
        cast(
          arena,
          Object.assign(hero, { x: dice.between(50, 60) }),
          { skillId: 'skill', targetId: 'rat:1' },
          clock.now,
        );
    }

    const brief = (id, { x, health }, statuses) => [id, x, health, statuses].join();
    wait(80, () => {
      for (let events = dice.between(0, 3); events > 0; events--) happen(dice.pick(IDS));
      stage.show(arena, viewers.values(), clock.now);
      stage.applyPatches([...viewers.values()].map(({ client }) => client));

      for (const { hero, client, decoder } of viewers.values()) {
        if (client.state === ClientState.JOINING) {
          if (dice.chance(0.5)) continue;
          client.state = ClientState.JOINED;
          client.raw(stage.getFullState(client));
        }
        const { players, monsters } = decoder.state;
        const expected = [...arena.heroes].filter(([id]) => !hero.profile.blockedIds.includes(id));
        expect([...players].map(([id, each]) => brief(id, each, each.statuses.size)).sort()).toEqual(
          expected.map(([id, each]) => brief(id, each, each.statuses.length)).sort(),
        );
        expect(monsters.get('rat:1')?.health ?? 0).toBe(arena.foes.get('rat:1').health);
      }
    });
    const calls = complaints.flatMap(({ mock }) => mock.calls);
    for (const spy of complaints) spy.mockRestore();
    expect(calls).toEqual([]);
  },
);

test('a step shows as moving in the next update, however late that is', () => {
  const { arena, hero, clock } = scene();
  const stage = new Stage();
  const client = { state: ClientState.JOINED };
  function isShownMoving() {
    stage.show(arena, [{ hero, client }], (clock.now += 1000));
    stage.applyPatches([]);
    const decoder = Reflection.decode(stage.handshake());
    decoder.decode(stage.getFullState(client), { offset: 1 });
    return decoder.state.players.get('hero').moving;
  }
  expect(isShownMoving()).toBe(false);
  move(arena, hero, { x: 51, y: 50 }, clock.now);
  expect([isShownMoving(), isShownMoving()]).toEqual([true, false]);
});
