import { isClear, type Point } from '../../../../../common/terrain';
import { distance, stepTowards, walk } from '../../../../../common/world/geometry';
import { SECOND } from '../../../core/clock';
import type { Arena } from './arena';
import { readyAt, strike, useSkill } from './combat';
import { spawn, spotIn } from './spawning';
import { effectsOf } from './statuses';
import type { Foe, Hero } from './types';

/** Sliding along a wall may take a monster a little out of its area. */
const STRAYING = 1;

function isWithinChase({ rules }: Arena, { home }: Foe, hero: Hero): boolean {
  return hero.health > 0 && distance(home, hero) <= home.radius + rules.settings.chaseRange;
}

function targetOf(arena: Arena, foe: Foe): Hero | undefined {
  const held = arena.heroes.get(foe.targetId ?? '');
  if (held && isWithinChase(arena, foe, held)) return held;
  if (!foe.rules.aggressive) return undefined;

  let nearest: Hero | undefined;
  let reach = foe.rules.sightRange;
  for (const hero of arena.heroes.values()) {
    const gap = distance(foe, hero);
    if (gap <= reach && isWithinChase(arena, foe, hero) && isClear(arena.rules.map, foe, hero))
      [nearest, reach] = [hero, gap];
  }
  return nearest;
}

/** Says whether it got anywhere. */
function advance({ rules }: Arena, foe: Foe, goal: Point, length: number, now: number): boolean {
  const end = walk(rules.map, foe, stepTowards(foe, goal, length));
  const hasMoved = distance(foe, end) > length / 100;
  if (hasMoved) Object.assign(foe, end, { movedAt: now });
  return hasMoved;
}

function attack(arena: Arena, foe: Foe, hero: Hero, now: number): void {
  const gap = distance(foe, hero);
  const skill = foe.rules.skillIds
    .flatMap((id) => arena.rules.skills.get(id) ?? [])
    .find(({ id, target, range, radius }) => {
      const reach = target === 'ENEMY' ? range : radius || Infinity;
      return readyAt(foe, id) <= now && gap <= reach;
    });
  if (skill) useSkill(arena, foe, skill, skill.levels[0]?.power ?? 1, skill.target === 'SELF' ? foe : hero, now);
  else if (gap <= foe.rules.attackRange + 0.001) strike(arena, foe, hero, '', 1, now);
  else return;
  foe.attacksAt = now + foe.rules.attackSeconds * SECOND;
}

function fight(arena: Arena, foe: Foe, hero: Hero, stride: number, now: number): void {
  const { map } = arena.rules;
  const excess = isClear(map, foe, hero) ? distance(foe, hero) - foe.rules.attackRange : Infinity;
  if (excess > 0) advance(arena, foe, hero, Math.min(stride, excess), now);
  if (now >= foe.attacksAt && isClear(map, foe, hero)) attack(arena, foe, hero, now);
}

function wander(arena: Arena, foe: Foe, stride: number, now: number): void {
  const { wanderSpeed, wanderRestSeconds } = arena.rules.settings;
  const isAway = distance(foe, foe.home) > foe.home.radius;
  if (now >= foe.restsUntil) foe.goal ??= spotIn(arena, foe.home) ?? null;
  if (foe.goal && advance(arena, foe, foe.goal, stride * (isAway ? 1 : wanderSpeed), now)) return;
  // It finds no way around a wall, and would stay there for good.
  if (foe.goal && distance(foe, foe.home) > foe.home.radius + STRAYING) Object.assign(foe, foe.goal);
  if (foe.goal) foe.restsUntil = now + (0.5 + arena.random()) * wanderRestSeconds * SECOND;
  foe.goal = null;
}

/** What a monster does with `seconds`. */
export function act(arena: Arena, foe: Foe, seconds: number, now: number): void {
  if (foe.health === 0) {
    const wait = Math.max(foe.home.respawnSeconds, arena.rules.settings.corpseSeconds);
    if (now >= foe.diedAt + wait * SECOND) spawn(arena, foe, now);
    return;
  }
  const stride = foe.rules.speed * effectsOf(foe.statuses, arena.rules.statuses).speedMultiplier * seconds;
  const target = targetOf(arena, foe);
  foe.targetId = target?.id ?? null;
  if (target) fight(arena, foe, target, stride, now);
  else wander(arena, foe, stride, now);
}
