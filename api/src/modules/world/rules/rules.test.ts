import { describe, expect, test } from 'vitest';
import { isOpen } from '../../../../../common/terrain';
import { distance } from '../../../../../common/world/geometry';
import { attributes, profile, rulebook, scene, SETTINGS } from '../../../../test/helpers/arena';
import { seededDice } from '../../dice';
import {
  addHero,
  cast,
  changeProfile,
  changeRules,
  isWorthStoringNow,
  move,
  openArena,
  revive,
  savedFoes,
  savedHero,
} from '.';
import { rollDamage } from './damage';

const strikeRat = ({ arena, hero, clock }) => cast(arena, hero, { skillId: 'skill', targetId: 'rat:1' }, clock.now);
const walkTo = ({ arena, hero, clock }, x: number, y = 50) => move(arena, hero, { x, y }, clock.now);
const wallAt = (x: number) => ({ blockedAreas: [{ x, y: 0, width: 1, height: 100 }] });

describe('damage', () => {
  function rolls({ attacker = {}, defender = {}, settings = {}, ...blow }, seed = 1) {
    const { next } = seededDice(seed);
    const whole = { attacker: attributes({ attack: 100, ...attacker }), defender: attributes(defender) };
    const plain = { power: 1, blockChance: 0, defenceMultiplier: 1 };
    return Array.from({ length: 4000 }, () =>
      rollDamage({ ...SETTINGS, ...settings }, { ...whole, ...plain, ...blow }, next),
    );
  }
  const damages = (blow) => [...new Set(rolls(blow).map(({ damage }) => damage))].sort((a, b) => a - b);
  const shareOf = (outcome: string, blow) => rolls(blow).filter((roll) => roll.outcome === outcome).length / 4000;

  test('follows attack, power and defence, which a boost multiplies', () => {
    expect(damages({ power: 2.5 })).toEqual([250]);
    expect(damages({ defender: { defence: 100 } })).toEqual([50]);
    expect(damages({ defender: { defence: 100 }, defenceMultiplier: 3 })).toEqual([25]);
    expect(damages({ defender: { defence: 1e12 } })).toEqual([1]);
    expect(damages({ attacker: { attack: 0 } })).toEqual([0]);
    expect(damages({ settings: { damageSpread: 0.02 } })).toEqual([98, 99, 100, 101, 102]);
  });

  test('blocks, critical hits and misses come by their chances, up to their limits', () => {
    expect(damages({ blockChance: 0.3 })).toEqual([50, 100]);
    expect(shareOf('BLOCKED', { blockChance: 0.3 })).toBeCloseTo(0.3, 1);
    expect(damages({ attacker: { critical: 20 } })).toEqual([100, 150]);
    expect(shareOf('CRITICAL', { attacker: { critical: 900 } })).toBeCloseTo(0.5, 1);
    expect(shareOf('MISS', { attacker: { accuracy: 10 }, defender: { evasion: 30 } })).toBeCloseTo(0.2, 1);
    expect(shareOf('MISS', { defender: { evasion: 900 } })).toBeCloseTo(0.6, 1);
  });
});

test('a seed decides a whole fight', () => {
  function fight(seed: number) {
    const play = scene(
      { settings: { damageSpread: 0.5 }, area: { count: 5, radius: 4 }, monster: { speed: 5 } },
      {},
      seed,
    );
    play.wait(40, () => void strikeRat(play));
    return JSON.stringify([play.arena.hits, savedFoes(play.arena)]);
  }
  expect(fight(7)).toBe(fight(7));
  expect(fight(7)).not.toBe(fight(8));
});

describe('casting', () => {
  test("takes mana, waits for the cooldown, and has the power of the skill's level", () => {
    const play = scene(
      { skill: { manaCost: 30, cooldownSeconds: 1 }, settings: { manaRecovery: 0 } },
      { skillLevel: 2 },
    );
    expect([strikeRat(play), play.rat().health, play.hero.mana]).toEqual([undefined, 70, 20]);
    play.wait(0.8);
    expect(strikeRat(play)).toBe('COOLDOWN');
    play.wait(0.2);
    expect([strikeRat(play), play.rat().health]).toEqual(['NO_MANA', 70]);
  });

  test('needs range and a clear line', () => {
    expect(strikeRat(scene({ skill: { range: 4.9 } }))).toBe('OUT_OF_RANGE');
    expect(strikeRat(scene({ map: wallAt(52) }))).toBe('BLOCKED');
  });

  test('an area hits those near the target and not behind a wall', () => {
    const play = scene({ skill: { radius: 4 }, area: { count: 4 }, map: wallAt(56) });
    [55, 52, 58, 50].forEach((x, index) => (play.arena.foes.get(`rat:${index + 1}`).x = x));
    strikeRat(play);
    expect([...play.arena.foes.values()].map(({ health }) => health)).toEqual([90, 90, 100, 100]);
  });

  test('a dash ends beside its target or runs ahead, and a wall stops a knock back', () => {
    const play = scene({ skill: { dash: 20, knockBack: 10 }, map: wallAt(60) });
    strikeRat(play);
    expect([play.hero.x, play.arena.displaced.has(play.hero)]).toEqual([54, true]);
    expect(play.rat().x).toSatisfy((x) => x > 59.9 && x <= 60);
    expect(walkTo(play, 50)).toBe('TOO_FAST');

    const leap = scene({ skill: { target: 'SELF', dash: 20 } });
    walkTo(leap, 50, 49);
    strikeRat(leap);
    expect([leap.hero.x, leap.hero.y, leap.rat().health]).toEqual([50, 29, 100]);
  });
});

describe('statuses', () => {
  const skill = { statusId: 'status' };

  test('stack to their limit, hurt each second and end', () => {
    const play = scene({ skill, status: { harmful: true, healthPerSecond: -4, maxStacks: 2 } });
    for (let casts = 0; casts < 3; casts++) strikeRat(play);
    play.wait(10);
    expect(play.rat()).toMatchObject({ health: 100 - 3 * 10 - 3 * 8, statuses: [] });
  });

  test('win their caster the kill, once, even after leaving', () => {
    const play = scene({ skill, status: { harmful: true, healthPerSecond: -95 } });
    strikeRat(play);
    play.arena.heroes.clear();
    play.wait(5);
    expect(play.arena.earnings).toMatchObject([{ kind: 'KILL', characterId: 'hero', monsterId: 'rat' }]);
  });

  test('share that kill with the mates who stayed', () => {
    const play = scene({ skill, status: { harmful: true, healthPerSecond: -95 } });
    const mate = addHero(play.arena, profile('mate'), null, play.clock.now);
    for (const { profile } of [play.hero, mate]) profile.look = { ...profile.look, partyId: 'party' };
    strikeRat(play);
    play.arena.heroes.delete('hero');
    play.wait(5);
    expect(play.arena.earnings).toMatchObject([{ kind: 'KILL' }, { kind: 'SHARE', characterId: 'mate' }]);
  });

  test('that help go to the caster: speed, defence and blocking', () => {
    const status = { speedMultiplier: 2, defenceMultiplier: 3, blockChance: 1 };
    const monster = { attackRange: 5, attackSeconds: 4, attributes: attributes({ attack: 40 }) };
    const play = scene({ skill, status, monster }, { defence: 40 });
    strikeRat(play);
    play.wait(4.2);
    expect(play.arena.hits.slice(1).map(({ hit }) => hit.damage)).toEqual([5, 20]);
    expect(walkTo(play, 30)).toBe('TOO_FAST');
    strikeRat(play);
    play.wait(1);
    expect(walkTo(play, 30)).toBeUndefined();
  });
});

describe('players', () => {
  test('cannot outrun their speed with small steps, or save it up', () => {
    const play = scene();
    play.wait(60);
    play.wait(5, () => {
      while (!walkTo(play, play.hero.x + 0.25));
    });
    expect(play.hero.x - 50).toBeCloseTo(10 + 4.8 * 10);
  });

  test('gain no ground by entering again', () => {
    const play = scene();
    walkTo(play, 60);
    play.wait(0.2);
    const saved = JSON.parse(JSON.stringify(savedHero(play.arena, play.hero)));
    play.hero = addHero(play.arena, profile('hero'), saved, play.clock.now);
    expect([walkTo(play, 63), walkTo(play, 62)]).toEqual(['TOO_FAST', undefined]);
  });

  test('recover each second and idle, but not while dead', () => {
    const play = scene({ settings: { idleExperience: 1, idleSeconds: 2 } }, { healthRecovery: 3 });
    Object.assign(play.hero, { health: 10, mana: 0 });
    play.wait(3.8);
    expect(play.hero).toMatchObject({ health: 22, mana: 20 });
    play.hero.health = 0;
    play.wait(10);
    changeProfile(play.hero, profile('hero', { level: 2 }));
    expect(play.hero).toMatchObject({ health: 0, mana: 20 });
    expect(play.arena.earnings.map(({ kind }) => kind)).toEqual(['IDLE', 'IDLE']);
  });

  test('revive at the revive point at once, or in place after a wait', () => {
    const play = scene();
    const { arena, hero, clock } = play;
    Object.assign(hero, { health: 0, diedAt: clock.now, x: 5 });
    expect(revive(arena, hero, true, clock.now + 9999)).toBe('TOO_SOON');
    revive(arena, hero, true, clock.now + 10_000);
    expect(hero).toMatchObject({ health: 50, x: 5 });
    hero.health = 0;
    revive(arena, hero, false, clock.now);
    expect(hero).toMatchObject({ health: 100, x: 50 });
  });

  test('are stored at once when they die or revive, so that no consumable is spent on the dead', () => {
    const play = scene({ monster: { aggressive: true, attackRange: 5 } }, { health: 20 });
    play.wait(1);
    expect([play.hero.health, isWorthStoringNow(play.arena)]).toEqual([10, false]);
    play.wait(2);
    expect([play.hero.health, isWorthStoringNow(play.arena)]).toEqual([0, true]);
    play.arena.hasFateChanged = false;
    revive(play.arena, play.hero, false, play.clock.now);
    expect(isWorthStoringNow(play.arena)).toBe(true);
  });

  test('are refilled by a level, and not by equipment', () => {
    const { hero } = scene();
    Object.assign(hero, { health: 10, mana: 0 });
    changeProfile(hero, profile('hero', { health: 150 }));
    expect(hero).toMatchObject({ health: 10, mana: 0 });
    changeProfile(hero, profile('hero', { health: 150, level: 2 }));
    expect(hero).toMatchObject({ health: 150, mana: 50 });
  });
});

describe('monsters', () => {
  test('wander within their area, never into a wall, and leave players alone', () => {
    const play = scene({ area: { count: 20, radius: 10 }, monster: { speed: 6 }, map: wallAt(57) });
    const spots = [];
    play.wait(60, () => play.arena.foes.forEach(({ x, y }) => spots.push({ x, y })));
    expect(spots.filter((spot) => !isOpen(play.arena.rules.map, spot))).toEqual([]);
    expect(Math.max(...spots.map((spot) => distance(spot, { x: 55, y: 50 })))).toBeLessThan(11);
    expect(new Set(spots.map(({ x }) => x)).size).toBeGreaterThan(1000);
    expect(play.hero.health).toBe(100);
  });

  test('chase when aggressive and in sight, or once hurt, and give up far from home', () => {
    const healthAfter = (rules, provoke = (_play) => undefined) => {
      const play = scene({ ...rules, monster: { speed: 5, ...rules.monster } });
      provoke(play);
      play.wait(2);
      return play.hero.health;
    };
    const monster = { aggressive: true };
    expect([healthAfter({ monster }), healthAfter({}, strikeRat)]).toEqual([90, 90]);
    expect([healthAfter({ monster, area: { x: 63 } }), healthAfter({ monster, map: wallAt(52) })]).toEqual([100, 100]);

    const play = scene({ monster: { ...monster, speed: 5 } });
    play.wait(10, () => void walkTo(play, play.hero.x + 1));
    play.wait(10);
    expect(play.rat()).toMatchObject({ x: 55, targetId: null });
  });

  test.each([0, 5])('return to an area that they cannot walk to, at a speed of %i', (speed) => {
    const play = scene({ monster: { speed } });
    changeRules(play.arena, rulebook({ monster: { speed }, area: { x: 70 }, map: wallAt(60) }), play.clock.now);
    play.wait(10);
    expect(play.rat()).toMatchObject({ x: 70, y: 50 });
  });

  test('cast their skills when these are ready, and otherwise attack', () => {
    const play = scene({
      monster: { aggressive: true, attackRange: 5, skillIds: ['skill'] },
      skill: { cooldownSeconds: 5 },
    });
    play.wait(7);
    expect(play.arena.hits.map(({ hit }) => hit.skillId)).toEqual(['skill', '', '', 'skill']);
  });

  test('respawn on their timer, which runs on through a restart', () => {
    const play = scene({}, { attack: 100 });
    strikeRat(play);
    play.wait(10);
    const saved = JSON.parse(JSON.stringify(savedFoes(play.arena)));
    Object.assign(play.arena, openArena(rulebook(), saved, play.arena.random, (play.clock.now += 10_000)));
    play.wait(9.8);
    expect(play.rat().health).toBe(0);
    play.wait(0.2);
    expect(play.rat().health).toBe(100);
  });

  test('follow a publish, which kills none and frees a player from a new wall', () => {
    const play = scene();
    strikeRat(play);
    const map = { ...wallAt(49.5), revivePoint: { x: 5, y: 5 } };
    changeRules(
      play.arena,
      rulebook({ map, area: { count: 2 }, monster: { attributes: attributes({ health: 4 }) } }),
      play.clock.now,
    );
    expect([...play.arena.foes.values()].map(({ health }) => health)).toEqual([1, 4]);
    expect(play.hero).toMatchObject({ x: 5, y: 5 });
    changeRules(play.arena, rulebook({ map: { spawnAreas: [] } }), play.clock.now);
    expect([play.arena.foes.size, play.arena.earnings]).toEqual([0, []]);
  });
});
