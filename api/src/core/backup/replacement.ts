import type { OwnSession } from '../database/database';
import type { Session } from '../database/migrate';
import type { Logger } from '../log';

/** The steps of a restore that are the same on both databases. */
export interface Replacement {
  /** Tells what one restore leaves behind from what another does. */
  stamp: string;
  log: Logger;
  /** Backs up the database that is about to go. False if that could not be done. */
  keep(old: OwnSession): Promise<boolean>;
  /** Fills the new one, which nobody can see yet. */
  fill(fresh: Session): Promise<void>;
}

/** Where the old database stays as it was, when no backup holds all of it. */
export type SetAside = string | null;
