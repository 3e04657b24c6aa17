import type { Point } from '../../../../../common/terrain';
import type { Hit } from '../../../../../common/world/protocol';
import type { Earning, Foe, Hero, Random, Rulebook } from './types';

const byId = <Row extends { id: string }>(rows: Row[]) => new Map(rows.map((row) => [row.id, row]));

export function indexed(rulebook: Rulebook) {
  const { monsters, skills, statuses } = rulebook;
  return { ...rulebook, monsters: byId(monsters), skills: byId(skills), statuses: byId(statuses) };
}

/** All that is on one map. The rules are functions of it and of the time, and touch nothing else. */
export interface Arena {
  rules: ReturnType<typeof indexed>;
  random: Random;
  heroes: Map<string, Hero>;
  foes: Map<string, Foe>;
  steppedAt: number;
  recoversAt: number;
  /** What has happened since the room last took it. */
  hits: { hit: Hit; at: Point }[];
  earnings: Earning[];
  /** Those whom the server has moved. */
  displaced: Set<Hero>;
  /** A player has died or revived. `useItem` goes by what is stored of that. */
  hasFateChanged: boolean;
}

export const isWorthStoringNow = (arena: Arena) => arena.earnings.length > 0 || arena.hasFateChanged;

export function emptyArena(rulebook: Rulebook, random: Random, now: number): Arena {
  return {
    ...{ rules: indexed(rulebook), random, heroes: new Map(), foes: new Map(), steppedAt: now, recoversAt: now },
    ...{ hits: [], earnings: [], displaced: new Set(), hasFateChanged: false },
  };
}
