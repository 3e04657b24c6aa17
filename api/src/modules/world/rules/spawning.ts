import { entryPoint, isOpen, type Point } from '../../../../../common/terrain';
import type { Arena } from './arena';
import { maxHealthOf } from './combat';
import { resumed } from './statuses';
import { MOST_MONSTERS, type Foe, type MonsterRules, type SavedFoe, type SpawnArea } from './types';

const TRIES = 20;

/** Nothing when the area is all wall, or nearly. */
export function spotIn({ rules, random }: Arena, area: SpawnArea): Point | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const [angle, reach] = [2 * Math.PI * random(), area.radius * Math.sqrt(random())];
    const spot = { x: area.x + reach * Math.cos(angle), y: area.y + reach * Math.sin(angle) };
    if (isOpen(rules.map, spot)) return spot;
  }
  return undefined;
}

const atEase = (now: number) => ({ movedAt: 0, targetId: null, goal: null, restsUntil: now, attacksAt: now });

/** A monster that finds no open ground stays dead, and tries again. */
export function spawn(arena: Arena, foe: Foe, now: number): void {
  const spot = spotIn(arena, foe.home);
  if (!spot) return;
  Object.assign(foe, spot, atEase(now), { health: maxHealthOf(foe), statuses: [], cooldowns: [] });
  foe.restsUntil += arena.random() * arena.rules.settings.wanderRestSeconds * 1000;
}

export function savedFoe(foe: Foe): SavedFoe {
  const { id, rules, x, y, health, statuses, cooldowns, diedAt } = foe;
  return { id, monsterId: rules.id, maxHealth: maxHealthOf(foe), x, y, health, statuses, cooldowns, diedAt };
}

function place(
  arena: Arena,
  id: string,
  rules: MonsterRules,
  home: SpawnArea,
  saved: SavedFoe | undefined,
  now: number,
) {
  const { map } = arena.rules;
  const { x, y } = saved ?? entryPoint(map);
  const { health = 0, statuses = [], cooldowns = [], diedAt = 0 } = saved ?? {};
  const foe: Foe = {
    ...(arena.foes.get(id) ?? atEase(now)),
    ...{ kind: 'foe', id, rules, home, attributes: rules.attributes },
    ...{ x, y, health, statuses: resumed(statuses, now), cooldowns, diedAt },
  };
  if (!saved) spawn(arena, foe, now);
  else if (health > 0) {
    // It keeps its wounds when its health is published anew, and no publish kills it.
    foe.health = Math.max(1, maxHealthOf(foe) - (saved.maxHealth - health));
    if (!isOpen(map, foe)) Object.assign(foe, spotIn(arena, home));
  }
  return foe;
}

/** Makes the monsters those of the spawn areas. One that was there before carries on from where it was. */
export function populate(arena: Arena, before: SavedFoe[], now: number): void {
  const saved = new Map(before.map((foe) => [foe.id, foe]));
  const foes = new Map<string, Foe>();
  const counts = new Map<string, number>();
  for (const home of arena.rules.map.spawnAreas) {
    const rules = arena.rules.monsters.get(home.monsterId);
    for (let made = 0; rules && made < home.count && foes.size < MOST_MONSTERS; made++) {
      const number = (counts.get(rules.id) ?? 0) + 1;
      counts.set(rules.id, number);
      const id = `${rules.id}:${number}`;
      foes.set(id, place(arena, id, rules, home, saved.get(id), now));
    }
  }
  arena.foes = foes;
}
