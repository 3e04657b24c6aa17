import type { Provenance } from '../../../content';
import { SECOND } from '../../../core/clock';
import { LONGEST_HOLD, periodsOf, type Moment, type Period } from './refill-history';
import { regenerationOf, type CurrencyRegeneration } from './regeneration';

/** A wallet's contents. */
export interface Held {
  balance: number;
  /** When the interval that is running began, in milliseconds. Null if it has not changed since its currency began to refill. */
  refilledAt: number | null;
}

interface Refilled extends Held {
  /** What it gained under each of the terms, with the content that had them, by which a repair finds it. */
  gains: { amount: number; provenance: Provenance }[];
}

/** The last moment that a DateTime can name. */
const END_OF_TIME = Date.UTC(9999, 11, 31);

/** When the currency last began to refill. */
const startOf = (periods: Period[]) => periods[periods.findLastIndex(({ terms }) => !terms) + 1]?.from ?? null;

function replay({ balance, refilledAt }: Held, periods: Period[], now: number): Refilled {
  const gains = [];
  let since = refilledAt ?? startOf(periods) ?? now;
  if (since > now + LONGEST_HOLD) since = now;
  for (const [index, { from, terms, provenance }] of periods.entries()) {
    const end = periods[index + 1]?.from ?? now;
    if (end < since) continue;
    if (terms && balance < terms.upTo) {
      const interval = terms.everySeconds * SECOND;
      // A long wait under earlier terms is worth one of today's intervals at most.
      since = Math.max(since, from - interval);
      const intervals = Math.floor((end - since) / interval);
      const amount = Math.min(terms.upTo - balance, intervals * terms.amount);
      if (amount > 0) gains.push({ amount, provenance });
      balance += amount;
      since += intervals * interval;
    }
    if (!terms || balance >= terms.upTo) since = end;
  }
  const last = periods.at(-1);
  // A refill that an overlay has stopped goes on afterwards, and must not start from its very beginning.
  return { balance, refilledAt: last?.terms || last?.provenance.overlays.length ? since : null, gains };
}

/**
 * Gives the function that brings a wallet up to this moment. Each stretch of time counts under the terms that were
 * live during it, or under an overlay's that is still served. Only a refill that began and ended with no use of the wallet in between is left out.
 */
export async function refiller(moment: Moment, currencyId: string, { refilledAt }: Held) {
  const { release, now } = moment;
  if (refilledAt === null && !regenerationOf(release, currencyId))
    return (held: Held): Refilled => ({ ...held, gains: [] });
  const periods = await periodsOf(moment, currencyId);
  return (held: Held) => replay(held, periods, now.getTime());
}

export const refilled = async (moment: Moment, currencyId: string, held: Held): Promise<Held> =>
  (await refiller(moment, currencyId, held))(held);

/** Whether a look at a wallet must be stored: it has gained, or a wrong clock's time has been taken back. */
export const hasMoved = (before: Held, after: Held): boolean =>
  after.balance !== before.balance || (after.refilledAt ?? Infinity) < (before.refilledAt ?? 0);

/** A new wallet has been refilling for as long as its owner and its currency's refill have both existed. */
export async function firstRefillAt(moment: Moment, currencyId: string, createdAt: Date) {
  return Math.max(createdAt.getTime(), startOf(await periodsOf(moment, currencyId)) ?? 0);
}

/** Of a wallet that is up to date. */
export function refillTimes({ balance, refilledAt }: Held, terms: CurrencyRegeneration | null) {
  if (!terms || refilledAt === null || balance >= terms.upTo) return { nextRefillAt: null, fullAt: null };
  const after = (intervals: number) =>
    new Date(Math.min(refilledAt + intervals * terms.everySeconds * SECOND, END_OF_TIME));
  return { nextRefillAt: after(1), fullAt: after(Math.ceil((terms.upTo - balance) / terms.amount)) };
}
