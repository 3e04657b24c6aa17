import { LRUCache } from 'lru-cache';
import { HOUR, MINUTE, SECOND, type Clock } from './clock';
import type { Config } from './config';
import { Refusal } from './errors';
import { countOf } from './text';
import { networkOf } from './throttle';

const MAX_KEYS = 100_000;
const STRANGERS_AUDITED_PER_HOUR = { fromOneAddress: 60, inAll: 600 };

/** Allows `limit` at once, and refills evenly over `period`. */
class Bucket {
  private used = 0;
  private countedAt = 0;

  constructor(
    private readonly limit: number,
    private readonly period: number,
  ) {}

  /** Takes one and answers 0, or takes none and answers the milliseconds until there is one. */
  take(now: number): number {
    this.used = Math.max(0, this.used - (Math.max(0, now - this.countedAt) * this.limit) / this.period);
    this.countedAt = now;
    const excess = this.used + 1 - this.limit;
    if (excess > 0) return (excess * this.period) / this.limit;
    this.used++;
    return 0;
  }
}

/** Limits that are met on every request. Unlike throttles, each process counts its own, in memory. */
export class RateLimits {
  private readonly buckets = new LRUCache<string, Bucket>({ maxSize: MAX_KEYS, sizeCalculation: () => 1 });

  constructor(
    private readonly config: Pick<Config, 'rateLimits' | 'playerRequestsPerMinute'>,
    private readonly clock: Clock,
  ) {}

  /** By token version too, so that whoever holds a revoked token cannot use up the player's allowance. */
  countPlayerRequest(accountId: string, tokenVersion: number): void {
    const wait = this.take(`player ${accountId} ${tokenVersion}`, this.config.playerRequestsPerMinute, MINUTE);
    if (wait === 0) return;
    const retryAfterSeconds = Math.ceil(wait / SECOND);
    const message = `Too many requests. Try again in ${countOf(retryAfterSeconds, 'second')}.`;
    throw new Refusal('RATE_LIMITED', message, { retryAfterSeconds });
  }

  /** Whether one socket may send another message. An operation takes two, and a client is refused before it is cut off. */
  forSocket(): () => boolean {
    const bucket = new Bucket(4 * this.config.playerRequestsPerMinute, MINUTE);
    return () => !this.config.rateLimits || bucket.take(this.clock.now().getTime()) === 0;
  }

  /** Anyone can be refused, so without this anyone could fill the audit log. */
  mayAuditStranger(address = 'unknown'): boolean {
    const { fromOneAddress, inAll } = STRANGERS_AUDITED_PER_HOUR;
    return (
      this.take(`stranger ${networkOf(address)}`, fromOneAddress, HOUR) === 0 &&
      this.take('strangers', inAll, HOUR) === 0
    );
  }

  private take(key: string, limit: number, period: number): number {
    if (!this.config.rateLimits) return 0;
    let bucket = this.buckets.get(key);
    if (!bucket) this.buckets.set(key, (bucket = new Bucket(limit, period)));
    return bucket.take(this.clock.now().getTime());
  }
}
