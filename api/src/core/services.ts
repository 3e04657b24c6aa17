import type { Actor } from './actor';
import type { Clock } from './clock';
import type { Config } from './config';
import type { Database } from './database';
import type { EventBus } from './events';
import type { Housekeeping } from './housekeeping';
import type { Keys } from './keys';
import type { Logger } from './log';
import type { RateLimits } from './rate-limits';

/** What a request or a command sees of the game. Higher layers add their members by declaration merging. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Scope {}

/** One running installation. Higher layers add their members by declaration merging. */
export interface Services {
  config: Config;
  db: Database;
  clock: Clock;
  log: Logger;
  keys: Keys;
  events: EventBus;
  housekeeping: Housekeeping;
  rateLimits: RateLimits;
  /** `PUBLIC_URL`, or else the address that the server listens on. */
  publicUrl(): string;
  /** Where staff reach the console and the admin API. The same, unless `ADMIN_URL` or `ADMIN_PORT` is set. */
  adminUrl(): string;
  scopeFor(actor: Actor): Scope;
}
