import { addTime, MINUTE } from '../clock';
import type { Tx } from '../database';
import type { Services } from '../services';
import type { JobState } from './job-source';

export const MAX_TRIES = 10;
/** Well beyond the longest try. */
const LOST_AFTER = 2 * MINUTE;

type OpenState = 'QUEUED' | 'SENDING' | 'RETRYING' | 'FAILED';

export const JOB_STATES = {
  QUEUED: 'WAITING',
  SENDING: 'RUNNING',
  RETRYING: 'RETRYING',
  FAILED: 'FAILED',
} satisfies Record<OpenState, JobState>;

/** A row that holds something on its way out of Castellan. */
interface Parcel {
  id: string;
  state: string;
  tries: number;
  triesLeft: number;
}

/** `dueAt` is when it is next tried or, while it is being sent, when that try counts as lost. */
interface Progress<State> {
  state: State;
  dueAt: Date | null;
  tries?: number;
  triesLeft?: number;
}

/** How a try ended. `wait` is the time that the other side asked for. */
export interface Attempt {
  failure: string | null;
  wait?: number;
}

/** What is particular to one kind of parcel. */
export interface Carrier<Row extends Parcel, Result extends Attempt> {
  /** The state of one that has arrived. */
  arrived: Row['state'];
  /** Before the second try. Each later wait is twice the last. */
  firstDelay: number;
  /** The result of a try whose process died. */
  interrupted: Result;
  /** Those that are tried side by side in the next round. */
  due(reader: Tx, now: Date): Promise<Row[]>;
  send(services: Services, row: Row, stopping: AbortSignal): Promise<Result>;
  /** Whether another try would fail in the same way. */
  isFinal(result: Result): boolean;
  /** Stores the progress unless the row has another state or number of tries by now, and says whether it did. */
  move(tx: Tx, row: Row, progress: Progress<Row['state']>, ending?: { result: Result; now: Date }): Promise<boolean>;
}

/** The columns of a parcel that starts a round of tries. It goes out if, and when, its transaction commits. */
export const queued = (now: Date) => ({ state: 'QUEUED' as const, triesLeft: MAX_TRIES, dueAt: now });

/** One that is being sent can no longer be stopped. */
export const isCancellable = (state: string): boolean => state === 'QUEUED' || state === 'RETRYING';

/** The update that calls a parcel off. A process that has claimed it meanwhile wins. */
export const CANCELLATION = {
  where: { state: { in: ['QUEUED' as const, 'RETRYING' as const] } },
  data: { state: 'CANCELLED' as const, dueAt: null },
};

function progressAfter<Row extends Parcel, Result extends Attempt>(
  carrier: Carrier<Row, Result>,
  { triesLeft }: Row,
  result: Result,
  now: Date,
): Progress<Row['state']> {
  if (!result.failure) return { state: carrier.arrived, dueAt: null };
  if (carrier.isFinal(result) || triesLeft <= 0) return { state: 'FAILED', dueAt: null };
  const delay = Math.max(carrier.firstDelay * 2 ** (MAX_TRIES - triesLeft - 1), result.wait ?? 0);
  return { state: 'RETRYING', dueAt: addTime(now, delay) };
}

async function tryOnce<Row extends Parcel, Result extends Attempt>(
  services: Services,
  carrier: Carrier<Row, Result>,
  due: Row,
  stopping: AbortSignal,
): Promise<void> {
  const { db, clock } = services;
  async function end(row: Row, result: Result): Promise<void> {
    const now = clock.now();
    await db.transaction((tx) => carrier.move(tx, row, progressAfter(carrier, row, result, now), { result, now }));
  }
  if (due.state === 'SENDING') return end(due, carrier.interrupted);

  const dueAt = addTime(clock.now(), LOST_AFTER);
  const claim = { state: 'SENDING', tries: due.tries + 1, triesLeft: due.triesLeft - 1, dueAt };
  // Of several processes that find it due, only the one that changes its state sends it.
  if (!(await carrier.move(db.client, due, claim))) return;
  const claimed = { ...due, ...claim };
  await end(claimed, await carrier.send(services, claimed, stopping));
}

/** Sends what is due, at least once each, until nothing is. */
export async function emptyOutbox<Row extends Parcel, Result extends Attempt>(
  services: Services,
  carrier: Carrier<Row, Result>,
  stopping: AbortSignal,
): Promise<void> {
  while (!stopping.aborted) {
    const due = await carrier.due(services.db.client, services.clock.now());
    if (due.length === 0) return;
    const tries = await Promise.allSettled(due.map((row) => tryOnce(services, carrier, row, stopping)));
    const broken = tries.find((result) => result.status === 'rejected');
    if (broken) throw broken.reason;
  }
}
