import ipaddr from 'ipaddr.js';
import type { Retention } from './background';
import { addTime, MINUTE, SECOND } from './clock';
import type { Tx } from './database';
import { Refusal } from './errors';
import type { Keys } from './keys';
import { say, type Words } from './messages';

/** So many attempts within `window` lock the key for the length of one window. */
export interface Allowance {
  key: string;
  limit: number;
  window: number;
}

/** Keyed hashes keep usernames and addresses out of the table. */
export function throttleKey(keys: Keys, ...parts: string[]): string {
  return keys.sign('throttle', JSON.stringify(parts));
}

/** One subscriber holds a whole IPv6 /64, so it counts as one address. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

function refuseWhileLocked(rows: { lockedUntil: Date | null }[], now: Date, what: Words): void {
  const remaining = Math.max(...rows.map(({ lockedUntil }) => (lockedUntil?.getTime() ?? 0) - now.getTime()));
  if (remaining <= 0) return;
  const wait = say('minutes', { count: Math.ceil(remaining / MINUTE) });
  throw new Refusal('RATE_LIMITED', say('tooMany', { what, wait }), {
    retryAfterSeconds: Math.ceil(remaining / SECOND),
  });
}

/** `what` completes "Too many …". */
export async function assertUnlocked(reader: Tx, allowances: Allowance[], now: Date, what: Words): Promise<void> {
  const keys = allowances.map(({ key }) => key);
  refuseWhileLocked(await reader.throttle.findMany({ where: { key: { in: keys } } }), now, what);
}

/**
 * Counts one attempt against every allowance, and answers whether it used one up. While any is locked it refuses and
 * counts nothing.
 */
export async function countAttempt(tx: Tx, allowances: Allowance[], now: Date, what: Words): Promise<boolean> {
  let isUsedUp = false;
  // In one order, so that two attempts cannot deadlock.
  for (const { key, limit, window } of allowances.toSorted((a, b) => (a.key < b.key ? -1 : 1))) {
    const expiresAt = addTime(now, window);
    await tx.exec`
      INSERT INTO "Throttle" (key, attempts, "expiresAt") VALUES (${key}, '{}', ${expiresAt})
      ON CONFLICT (key) DO UPDATE SET key = EXCLUDED.key`;
    const row = await tx.throttle.findUniqueOrThrow({ where: { key } });
    refuseWhileLocked([row], now, what);

    const attempts = [...row.attempts.filter((at) => addTime(at, window) > now), now];
    const data = attempts.length >= limit ? { attempts: [], lockedUntil: expiresAt } : { attempts, lockedUntil: null };
    await tx.throttle.update({ where: { key }, data: { ...data, expiresAt } });
    isUsedUp ||= data.lockedUntil !== null;
  }
  return isUsedUp;
}

export const expiredThrottles: Retention = { name: 'throttles', table: 'Throttle', keptFor: 0, since: 'expiresAt' };
