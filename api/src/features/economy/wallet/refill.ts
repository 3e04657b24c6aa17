import { SECOND } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { LONGEST_HOLD, periodsOf, type Period } from './refill-history';
import { regenerationOf, type CurrencyRegeneration } from './regeneration';

/** A wallet's contents. */
export interface Held {
  balance: number;
  /** When the interval that is running began, in milliseconds. Null if it has not changed since its currency began to refill. */
  refilledAt: number | null;
}

export type Moment = Pick<Command, 'read' | 'release' | 'now'>;

interface Refilled extends Held {
  /** What it gained under each of the terms, with a release that had them, by which a repair finds it. */
  gains: { amount: number; releaseVersion: number }[];
}

/** The last moment that a DateTime can name. */
const END_OF_TIME = Date.UTC(9999, 11, 31);

/** When the currency last began to refill. */
const startOf = (periods: Period[]) => periods[periods.findLastIndex(({ terms }) => !terms) + 1]?.from ?? null;

function replay({ balance, refilledAt }: Held, periods: Period[], now: number): Refilled {
  const gains = [];
  let since = refilledAt ?? startOf(periods) ?? now;
  if (since > now + LONGEST_HOLD) since = now;
  for (const [index, { from, terms, version }] of periods.entries()) {
    const end = periods[index + 1]?.from ?? now;
    if (end < since) continue;
    if (terms && balance < terms.upTo) {
      const interval = terms.everySeconds * SECOND;
      // A long wait under earlier terms is worth one of today's intervals at most.
      since = Math.max(since, from - interval);
      const intervals = Math.floor((end - since) / interval);
      const amount = Math.min(terms.upTo - balance, intervals * terms.amount);
      if (amount > 0) gains.push({ amount, releaseVersion: version });
      balance += amount;
      since += intervals * interval;
    }
    if (!terms || balance >= terms.upTo) since = end;
  }
  return { balance, refilledAt: periods.at(-1)?.terms ? since : null, gains };
}

/**
 * Gives the function that brings a wallet up to this moment. Each stretch of time counts under the terms that were
 * live during it. Only a refill that began and ended with no use of the wallet in between is left out.
 */
export async function refiller({ read, release, now }: Moment, currencyId: string, { refilledAt }: Held) {
  if (refilledAt === null && !regenerationOf(release, currencyId))
    return (held: Held): Refilled => ({ ...held, gains: [] });
  const periods = await periodsOf(read, release, currencyId, now.getTime());
  return (held: Held) => replay(held, periods, now.getTime());
}

export const refilled = async (moment: Moment, currencyId: string, held: Held): Promise<Held> =>
  (await refiller(moment, currencyId, held))(held);

/** Whether a look at a wallet must be stored: it has gained, or a wrong clock's time has been taken back. */
export const hasMoved = (before: Held, after: Held): boolean =>
  after.balance !== before.balance || (after.refilledAt ?? Infinity) < (before.refilledAt ?? 0);

/** A new wallet has been refilling for as long as its owner and its currency's refill have both existed. */
export async function firstRefillAt({ read, release, now }: Moment, currencyId: string, createdAt: Date) {
  return Math.max(createdAt.getTime(), startOf(await periodsOf(read, release, currencyId, now.getTime())) ?? 0);
}

/** Of a wallet that is up to date. */
export function refillTimes({ balance, refilledAt }: Held, terms: CurrencyRegeneration | null) {
  if (!terms || refilledAt === null || balance >= terms.upTo) return { nextRefillAt: null, fullAt: null };
  const after = (intervals: number) =>
    new Date(Math.min(refilledAt + intervals * terms.everySeconds * SECOND, END_OF_TIME));
  return { nextRefillAt: after(1), fullAt: after(Math.ceil((terms.upTo - balance) / terms.amount)) };
}
