import type { IncomingHttpHeaders } from 'node:http';
import type { Socket } from 'node:net';
import type { Drop, LeaveReason, RefusalReason, ServerMessages } from '../../../../../common/world/protocol';
import type { Pass } from '../entering/pass';
import type { Earning, Profile, Restoration, Rulebook, SavedFoe, SavedHero } from '../rules';

/** Where the game's port serves Colyseus. */
export const WORLD_PATH = '/world';

/** One run of a map's room. Only the run that holds the map's lease is stored. */
export interface Lease {
  mapId: string;
  leaseId: string;
}

export interface Opening {
  rulebook: Rulebook;
  foes: SavedFoe[];
}

export interface Entry {
  profile: Profile;
  saved: SavedHero | null;
  drops: Drop[];
}

/** Stored in one transaction, so that a monster is dead in the database exactly when its kill is owed. */
export interface Checkpoint extends Lease {
  foes: SavedFoe[];
  heroes: { seatId: string; characterId: string; saved: SavedHero; hasLeft: boolean }[];
  /** Numbered in their order. Sent until a checkpoint is answered, and stored once. */
  earnings: (Earning & { number: number })[];
  slowTickMs: number;
  isLast: boolean;
}

/** What the server does for its world process, which has no database. */
export interface HostCalls {
  /** `TAKEN` while another room holds the map. */
  open(lease: Lease): Promise<Opening | 'TAKEN' | 'GONE'>;
  enter(input: { pass: Pass; lease: Lease }): Promise<Entry | LeaveReason>;
  leave(seatId: string): void;
  /** False when the lease has passed to another room. */
  save(checkpoint: Checkpoint): Promise<boolean>;
  pickUp(input: { pass: Pass; dropId: string }): Promise<RefusalReason | null>;
  /** Once it answers, the server has dealt with all that was sent before. */
  echo(input: null): null;
  log(line: { level: 'debug' | 'warn' | 'error'; text: string }): void;
}

export interface WorldOptions {
  redisUrl?: string;
  /** Host and path at which clients reach this process, when there are several. */
  publicAddress?: string;
  rateLimits: boolean;
}

/** Colyseus's answer to a client's request to join. */
export interface Reservation {
  room: { name: string; roomId: string; processId: string; publicAddress?: string };
  sessionId: string;
}

/** What the world process does for the server. */
export interface WorldCalls {
  start(options: WorldOptions): Promise<void>;
  reserve(pass: Pass): Promise<Reservation | 'TAKEN' | 'GONE'>;
  connect(request: { url: string; headers: IncomingHttpHeaders }, socket: Socket | undefined): Promise<void>;
  /** Without a rulebook, the map has been deleted. */
  changeRules(input: { leaseId: string; rulebook: Rulebook | null }): void;
  changeProfile(input: { seatId: string; profile: Profile }): void;
  restore(input: { seatId: string; restoration: Restoration }): void;
  evict(input: { seatId: string; reason: LeaveReason }): void;
  paid(input: { seatId: string; rewards: ServerMessages['reward'][]; drops: Drop[] }): void;
  stop(input: null): Promise<void>;
}
