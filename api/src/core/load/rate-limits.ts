import { LRUCache } from 'lru-cache';
import { HOUR, MINUTE, SECOND, type Clock } from '../clock';
import type { Config } from '../config';
import { Refusal } from '../errors';
import { say, type Words } from '../messages';
import { networkOf } from '../throttle';

const MAX_KEYS = 100_000;
const SIGN_INS_PER_MINUTE = 30;
const RECEIPTS_PER_MINUTE = { fromOnePlayer: 30, fromOneAddress: 300 };
/** A carrier puts many players behind one address, and they all come back at once after maintenance. */
const ANONYMOUS_MUTATIONS_PER_MINUTE = 1200;
const STRANGERS_AUDITED_PER_HOUR = { fromOneAddress: 60, inAll: 600 };

/** Allows `limit` at once, and refills evenly over `period`. */
class Bucket {
  private used = 0;
  private countedAt = 0;

  constructor(
    private readonly limit: number,
    private readonly period: number,
  ) {}

  /** Takes `count` and answers 0, or takes none and answers the milliseconds until there are that many. */
  take(now: number, count = 1): number {
    this.used = Math.max(0, this.used - (Math.max(0, now - this.countedAt) * this.limit) / this.period);
    this.countedAt = now;
    const excess = this.used + count - this.limit;
    if (excess > 0) return (excess * this.period) / this.limit;
    this.used += count;
    return 0;
  }

  /** For what is known only afterwards. It may overdraw. */
  charge(count: number): void {
    this.used += count;
  }
}

function refuseFor(wait: number, what: Words): void {
  if (wait === 0) return;
  const retryAfterSeconds = Math.ceil(wait / SECOND);
  const message = say('tooMany', { what, wait: say('seconds', { count: retryAfterSeconds }) });
  throw new Refusal('RATE_LIMITED', message, { retryAfterSeconds });
}

/** By token version too, so that whoever holds a revoked token cannot use up the player's allowance. */
const playerKey = (accountId: string, tokenVersion: number) => `player ${accountId} ${tokenVersion}`;

/** Limits that are met on every request. Unlike throttles, each process counts its own, in memory. */
export class RateLimits {
  private readonly buckets = new LRUCache<string, Bucket>({ maxSize: MAX_KEYS, sizeCalculation: () => 1 });

  constructor(
    private readonly config: Pick<Config, 'rateLimits' | 'playerRequestsPerMinute'>,
    private readonly clock: Clock,
  ) {}

  countPlayerRequests(accountId: string, tokenVersion: number, count = 1): void {
    const limit = this.config.playerRequestsPerMinute;
    // What could never fit takes all that is left beside the request itself.
    refuseFor(
      this.take(playerKey(accountId, tokenVersion), limit, MINUTE, Math.min(count, limit - 1)),
      say('requests'),
    );
  }

  chargePlayer(accountId: string, tokenVersion: number, count: number): void {
    this.buckets.get(playerKey(accountId, tokenVersion))?.charge(count);
  }

  /** Sign-ins and whatever else needs no credentials. Each API counts its own, so that players cannot lock staff out. */
  countAnonymousMutations(api: string, address: string, count: number): void {
    const limit = ANONYMOUS_MUTATIONS_PER_MINUTE;
    refuseFor(this.take(`anonymous ${api} ${networkOf(address)}`, limit, MINUTE, count), say('requestsFromAddress'));
  }

  /** Successful or not. */
  countSignIn(identity: string): void {
    refuseFor(this.take(`sign-in ${identity}`, SIGN_INS_PER_MINUTE, MINUTE), say('signIns'));
  }

  /** Each may be a call to a store, whose quota all players share. */
  countReceipt(accountId: string, address: string): void {
    const { fromOnePlayer, fromOneAddress } = RECEIPTS_PER_MINUTE;
    refuseFor(this.take(`receipt ${accountId}`, fromOnePlayer, MINUTE), say('requests'));
    refuseFor(this.take(`receipts ${networkOf(address)}`, fromOneAddress, MINUTE), say('requestsFromAddress'));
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

  private take(key: string, limit: number, period: number, count = 1): number {
    if (!this.config.rateLimits) return 0;
    let bucket = this.buckets.get(key);
    if (!bucket) this.buckets.set(key, (bucket = new Bucket(limit, period)));
    return bucket.take(this.clock.now().getTime(), count);
  }
}
