import type { Config } from '../config';
import { Backlog } from './backlog';
import { Lane } from './lane';
import { Queues } from './queues';

export { BUSY } from './lane';
export { RateLimits } from './rate-limits';

const MEGABYTE = 1024 * 1024;

/** A request or an answer of up to so many bytes costs too little to be accounted for. */
export const SMALL = 16 * 1024;
export const OPERATIONS_AT_ONCE = 4;

/** What bounds the memory, the thread's time and the connections that callers can take, whoever they are. */
export function createLoad({ databaseWait }: Pick<Config, 'databaseWait'>) {
  return {
    /** Large requests that have not arrived whole. */
    unread: new Backlog(64 * MEGABYTE),
    /** Large requests, from parsing to their answer. */
    requests: new Lane(32 * MEGABYTE),
    /** Parsing and validating a document that is not cached. */
    documents: new Lane(),
    /** Reading much content, or the schema. */
    answers: new Lane(8 * MEGABYTE),
    /** Large answers that their clients have not taken, and small ones that pile up on a socket. */
    unsent: new Backlog(128 * MEGABYTE),
    /** By player. */
    operations: new Queues(OPERATIONS_AT_ONCE, databaseWait),
    /** By what they will lock. */
    commands: new Queues(1, databaseWait),
  };
}

export type Load = ReturnType<typeof createLoad>;
