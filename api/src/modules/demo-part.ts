import type { Release, Row } from '../content';
import type { Tx } from '../core/database';
import type { PastLedger } from '../features/economy/wallet';
import type { Dice } from '../core/dice';

export interface DemoCharacter {
  id: string;
  name: string;
  hasStarterKit: boolean;
}

export interface DemoPlayer {
  id: string;
  username: string;
  joinedAt: Date;
  /** From 0 to 1: how often they answer correctly. */
  skill: number;
  /** Set once the player has created one. */
  character?: DemoCharacter;
}

/** One sitting of one player. The ledger takes it as the moment of a change. */
export interface Visit {
  player: DemoPlayer;
  accountId: string;
  character?: DemoPlayer['character'];
  /** What the player was served when it began. */
  release: Release;
  at: Date;
  /** Moves `at` on by about this long, never past the present, and returns it. */
  pass(seconds: number): Date;
}

export interface DemoWorld {
  dice: Dice;
  ledger: PastLedger;
  now: Date;
  players: DemoPlayer[];
}

/** An edit of one row of the sample game, published on the way. */
export interface DemoRelease {
  daysAgo: number;
  note: string;
  collection: string;
  rowId: string;
  /** `fields` are all of a row that the sample lacks. */
  isNew?: boolean;
  fields: Partial<Row>;
}

/** One module's share of the demo. It plays in memory, and stores its rows in bulk at the end. */
export interface DemoPart {
  releases?: DemoRelease[];
  begin(world: DemoWorld): {
    /** Called for every visit, in the order in which they begin. */
    play(visit: Visit): void;
    store(tx: Tx): Promise<void>;
  };
}
