import { entryPoint, isOpen } from '../../../../../common/terrain';
import { SECOND } from '../../../core/clock';
import { emptyArena, indexed, type Arena } from './arena';
import { changeHealth, displace, playStatuses } from './combat';
import { act } from './foes';
import { recover } from './heroes';
import { populate, savedFoe } from './spawning';
import type { Random, Rulebook, SavedFoe } from './types';

export { isWorthStoringNow, type Arena } from './arena';
export { maxHealthOf, readyAt } from './combat';
export {
  addHero,
  cast,
  changeProfile,
  move,
  restore,
  restoredAway,
  revive,
  savedHero,
  speedOf,
  type Restoration,
} from './heroes';
export type * from './types';

export const savedFoes = ({ foes }: Arena): SavedFoe[] => [...foes.values()].map(savedFoe);

export function openArena(rulebook: Rulebook, saved: SavedFoe[], random: Random, now: number): Arena {
  const arena = emptyArena(rulebook, random, now);
  populate(arena, saved, now);
  return arena;
}

/** Whoever now stands in a wall, or off the map, goes to the revive point. */
export function changeRules(arena: Arena, rulebook: Rulebook, now: number): void {
  const before = savedFoes(arena);
  arena.rules = indexed(rulebook);
  populate(arena, before, now);
  for (const hero of arena.heroes.values()) {
    if (!isOpen(rulebook.map, hero)) displace(arena, hero, entryPoint(rulebook.map), now);
  }
}

/** Plays the time since the last step. After a stall nothing leaps: at most a second is made up for. */
export function step(arena: Arena, now: number): void {
  const seconds = Math.min((now - arena.steppedAt) / SECOND, 1);
  const isRecovering = now >= arena.recoversAt;
  arena.steppedAt = now;
  if (isRecovering) arena.recoversAt = Math.max(arena.recoversAt + SECOND, now);

  for (const hero of arena.heroes.values()) {
    playStatuses(arena, hero, now);
    if (isRecovering) recover(arena, hero, now);
  }
  for (const foe of arena.foes.values()) {
    playStatuses(arena, foe, now);
    if (isRecovering) changeHealth(arena, foe, foe.attributes.healthRecovery, { sourceId: foe.id }, now);
    act(arena, foe, seconds, now);
  }
}
