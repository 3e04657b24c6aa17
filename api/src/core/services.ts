import type { Actor } from './actor';
import type { Housekeeping } from './background';
import type { Clock } from './clock';
import type { Batches, PlayerLinks, Reactions, Serving } from './command';
import type { Config } from './config';
import type { Database } from './database';
import type { EventBus } from './events';
import type { Keys } from './keys';
import type { Load, RateLimits } from './load';
import type { Logger } from './log';
import type { DeclaredPermission } from './permissions';

/** What the features and modules declare, put together. Higher layers add their members by declaration merging. */
export interface Catalog {
  /** In the order of the console's grid. */
  permissions: DeclaredPermission[];
  reactions: Reactions[];
  playerLinks: PlayerLinks[];
}

/** What a request or a command sees of the game. Higher layers add their members by declaration merging. */
export interface Scope {
  catalog: Catalog;
}

/** One running installation. Higher layers add their members by declaration merging. */
export interface Services {
  config: Config;
  catalog: Catalog;
  db: Database;
  batches: Pick<Batches, 'join'>;
  clock: Clock;
  log: Logger;
  keys: Keys;
  events: EventBus;
  housekeeping: Housekeeping;
  rateLimits: RateLimits;
  load: Load;
  /** `PUBLIC_URL`, or else the address that the server listens on. */
  publicUrl(): string;
  /** Where staff reach the console and the admin API. The same, unless `ADMIN_URL` or `ADMIN_PORT` is set. */
  adminUrl(): string;
  scopeFor(actor: Actor): Scope;
  /** `isOwn` when the player sent the command. */
  servingOf(accountId: string, isOwn: boolean): Serving | undefined;
}
