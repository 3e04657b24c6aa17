import { setTimeout as sleep } from 'node:timers/promises';
import { isStaleStatement, isWriteConflict } from './failures';

export const TRANSACTION_TIMEOUT_MS = 60_000;
const MAX_ATTEMPTS = 5;

/** Runs a whole transaction again after a failure that is no fault of its own. */
export async function withRetries<T>(transact: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await transact();
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !(isWriteConflict(error) || isStaleStatement(error))) throw error;
      // The pause is random so that the rivals do not meet again.
      await sleep(Math.random() * 10 * 2 ** attempt);
    }
  }
}
