import { setTimeout as sleep } from 'node:timers/promises';
import type { PrismaClient } from '../../generated/prisma/client';
import type { Tx } from './database';
import { isWriteConflict } from './failures';

export const TRANSACTION_TIMEOUT_MS = 60_000;
const MAX_ATTEMPTS = 5;

export async function runTransaction<T>(client: PrismaClient, work: (tx: Tx) => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await client.$transaction(work);
    } catch (error) {
      if (attempt === MAX_ATTEMPTS || !isWriteConflict(error)) throw error;
      // The pause is random so that the rivals do not meet again.
      await sleep(Math.random() * 10 * 2 ** attempt);
    }
  }
}
