import type { Point } from '../../../common/terrain';
import { distance } from '../../../common/world/geometry';
import type { Drop, Hit, MonsterState, PlayerState } from '../../../common/world/protocol';
import { world } from '../state/game';
import { observable } from '../state/observable';

export type Player = PlayerState & { id: string };
export type Monster = MonsterState & { id: string };

/** What this player knows of the map that they are on. */
interface Field {
  /** Why there is no play. Without an `action`, it passes by itself. */
  pause?: { words: string; action?: 'tryAgain' | 'playHere' };
  mapId: string;
  me?: Player;
  others: Player[];
  monsters: Monster[];
  drops: Drop[];
  /** The latest blows, which fade by themselves. */
  hits: (Hit & { key: number })[];
  /** Times are those of `performance.now()`. */
  skills: { skillId: string; readyAt: number; waitMs: number }[];
  targetId?: string;
}

export const EMPTY_FIELD = { me: undefined, others: [], monsters: [], drops: [], hits: [], targetId: undefined };

export const field = observable<Field>({ ...EMPTY_FIELD, mapId: '', skills: [] });

/** Where this player is drawn. It runs ahead of the server, and changes with every frame. */
export const position = observable<Point>({ x: 0, y: 0 });

export const tables = () => world.get().tables;
export const currentMap = () => tables().maps?.find(({ id }) => id === field.get().mapId);
export const skillOf = (skillId: string) => tables().skills?.find(({ id }) => id === skillId);
export const kindOf = ({ monsterId }: Monster) => tables().monsters?.find(({ id }) => id === monsterId);

export function currentTarget(): Monster | undefined {
  const { monsters, targetId } = field.get();
  return monsters.find(({ id, health }) => id === targetId && health > 0);
}

export const nearestFirst = <Thing extends Point>(things: Thing[]) =>
  things.toSorted((a, b) => distance(position.get(), a) - distance(position.get(), b));
