import { seededDice } from '../../src/modules/dice';
import { addHero, openArena, step } from '../../src/modules/world/rules';

export const SETTINGS = {
  ...{ playerSpeed: 10, moveSlackSeconds: 1, manaRecovery: 0.1, reviveInPlaceSeconds: 10, reviveInPlaceHealth: 0.5 },
  ...{ defenceWeight: 1, damageSpread: 0, missChancePerPoint: 0.01, maxMissChance: 0.6, blockedDamage: 0.5 },
  ...{ criticalChancePerPoint: 0.01, maxCriticalChance: 0.5, criticalMultiplier: 1.5, corpseSeconds: 1 },
  ...{ chaseRange: 30, wanderSpeed: 0.5, wanderRestSeconds: 1, idleExperience: 0, idleSeconds: 60 },
};

export const attributes = (given = {}) => ({
  ...{ health: 100, mana: 50, attack: 10, defence: 0, accuracy: 0, evasion: 0, critical: 0, healthRecovery: 0 },
  ...given,
});

export const profile = (characterId: string, { level = 1, skillLevel = 1, blockedIds = [], ...given } = {}) => ({
  characterId,
  look: { name: characterId, level, classId: '', genderId: '', outfitId: '', guildId: '', guildName: '', partyId: '' },
  attributes: attributes(given),
  skills: [{ skillId: 'skill', level: skillLevel }],
  blockedIds,
});

/** One kind of monster, one skill and one status. Players enter at (50, 50), five units left of the monsters. */
export const rulebook = ({ settings = {}, map = {}, area = {}, monster = {}, skill = {}, status = {} } = {}) => ({
  version: 1,
  settings: { ...SETTINGS, ...settings },
  map: {
    ...{ id: 'map', width: 200, height: 100, revivePoint: { x: 50, y: 50 }, blockedAreas: [] },
    spawnAreas: [{ monsterId: 'rat', count: 1, x: 55, y: 50, radius: 0, respawnSeconds: 30, ...area }],
    ...map,
  },
  monsters: [
    {
      ...{ id: 'rat', attributes: attributes(), skillIds: [], aggressive: false, speed: 0 },
      ...{ sightRange: 12, attackRange: 1, attackSeconds: 2, ...monster },
    },
  ],
  skills: [
    {
      ...{ id: 'skill', target: 'ENEMY', manaCost: 0, cooldownSeconds: 0, range: 8, radius: 0, knockBack: 0, dash: 0 },
      ...{ statusId: null, levels: [{ power: 1 }, { power: 3 }], ...skill },
    },
  ],
  statuses: [
    {
      ...{ id: 'status', harmful: false, durationSeconds: 3, healthPerSecond: 0, maxStacks: 1 },
      ...{ speedMultiplier: 1, defenceMultiplier: 1, blockChance: 0, ...status },
    },
  ],
});

/** An arena with one player, whose time passes only in `wait`. */
export function scene(rules = {}, hero = {}, seed = 1) {
  const clock = { now: 1_000_000 };
  const arena = openArena(rulebook(rules), [], seededDice(seed).next, clock.now);
  return {
    arena,
    clock,
    hero: addHero(arena, profile('hero', hero), null, clock.now),
    rat: () => arena.foes.get('rat:1'),
    wait(seconds: number, each = () => undefined) {
      for (let tick = 0; tick < Math.round(seconds * 5); tick++) {
        step(arena, (clock.now += 200));
        each();
      }
    },
  };
}
