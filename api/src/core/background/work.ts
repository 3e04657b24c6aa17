import type { Tx } from '../database';
import type { Services } from '../services';
import type { Translated } from '../text';
import type { JobSource } from './job-source';
import type { Retention } from './retention';

/**
 * Asks the database and the clock what is due, and does it. Every process runs every chore, so it must be safe to
 * repeat and to run in two processes at once. Within a process it never overlaps itself.
 */
export interface Chore {
  /** Completes "The housekeeping task …" when it fails. */
  name: string;
  /** In milliseconds; 10 minutes when left out. The first run comes soon after a start. */
  every?: number;
  /** A long run works in steps, and returns early once the signal is aborted. */
  run: (services: Services, stopping: AbortSignal) => Promise<unknown>;
  /** Lists its work on the jobs page and in the metrics. */
  jobs?: JobSource;
  /** Its effect reaches players or leaves Castellan, so after a restore it waits until an owner releases it. */
  outgoing?: HeldWork;
}

/** What an owner is shown before they end the hold after a restore. */
export interface HeldWork {
  label: Translated;
  /** The console's page on which they can be cancelled. */
  path?: string;
  /** Whether or not it is due yet. */
  countWaiting(reader: Tx, now: Date): Promise<number>;
}

export type BackgroundWork = Chore | Retention;
