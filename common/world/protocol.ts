import type { Point } from '../terrain';

export const ROOM_NAME = 'map';

/** The code of a join that is refused. */
export const JoinRefusal = { BAD_TICKET: 4401, NOT_ADMITTED: 4403, TOO_MANY: 4429, UNAVAILABLE: 4503 } as const;

/** The code with which the server ends a connection. */
export const LeaveCode = {
  KICKED: 4101,
  BANNED: 4102,
  MAINTENANCE: 4103,
  REPLACED: 4104,
  GONE: 4105,
  FLOODING: 4106,
  RESTARTING: 4107,
} as const;
export type LeaveReason = keyof typeof LeaveCode;

export type RefusalReason =
  | 'MALFORMED'
  | 'DEAD'
  | 'ALIVE'
  | 'TOO_FAST'
  | 'BLOCKED'
  | 'UNKNOWN_SKILL'
  | 'COOLDOWN'
  | 'NO_MANA'
  | 'NO_TARGET'
  | 'OUT_OF_RANGE'
  | 'NO_DROP'
  | 'BAG_FULL'
  | 'TOO_SOON'
  | 'UNAVAILABLE';

export type CastId = string | number;

export interface ClientMessages {
  move: Point;
  cast: { castId: CastId; skillId: string; targetId?: string | null };
  pickUp: { dropId: string };
  revive: { inPlace?: boolean | null };
}

export interface Hit {
  sourceId: string;
  targetId: string;
  /** Empty for a monster's plain attack. */
  skillId: string;
  damage: number;
  outcome: 'HIT' | 'CRITICAL' | 'BLOCKED' | 'MISS';
}

export interface Drop extends Point {
  id: string;
  itemId: string | null;
  currencyId: string | null;
  quantity: number;
  expiresInMs: number;
}

export interface ServerMessages {
  welcome: { characterId: string; skills: { skillId: string; level: number; readyInMs: number }[]; drops: Drop[] };
  position: Point;
  refused: { type: string; reason: RefusalReason; castId?: CastId; dropId?: string };
  cast: { castId: CastId; skillId: string; cooldownMs: number };
  hits: Hit[];
  /** Both ids are empty for idle experience. */
  reward: { monsterId: string; killerId: string; experience: number; level: number; levelledUp: boolean };
  drops: Drop[];
  dropGone: { dropId: string; reason: 'PICKED_UP' | 'EXPIRED' };
}

interface FighterState extends Point {
  moving: boolean;
  health: number;
  maxHealth: number;
  /** Stacks, by status id. */
  statuses: ReadonlyMap<string, number>;
}

export interface MonsterState extends FighterState {
  monsterId: string;
}

/** An id that is absent is empty. */
export interface PlayerState extends FighterState {
  name: string;
  level: number;
  /** In units a second, with its statuses. */
  speed: number;
  mana: number;
  maxMana: number;
  classId: string;
  genderId: string;
  outfitId: string;
  guildId: string;
  guildName: string;
  partyId: string;
}

export interface MapState {
  mapId: string;
  /** Of the live release. */
  version: number;
  players: ReadonlyMap<string, PlayerState>;
  monsters: ReadonlyMap<string, MonsterState>;
}
