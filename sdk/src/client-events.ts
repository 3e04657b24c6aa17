import type { Content } from './content.js';
import type { CastellanError } from './errors.js';
import type { PlayerEvent } from './generated/schema.js';
import type { Account } from './session.js';

export interface Stop {
  /** After all but `REPLACED`, the player is signed out. */
  kind: 'KICKED' | 'BANNED' | 'SIGNED_OUT' | 'REPLACED';
  reason?: string | null;
  /** When a ban ends. */
  until?: string | null;
  /** What a banned player gives support. */
  supportCode?: string;
}

export interface ClientEvents<Tables = object> {
  /** Other content than before has been loaded. */
  content: Content<Tables>;
  /** A player has signed in, or with null is signed out. */
  account: Account | null;
  /** Everything that the server announces. Ignore kinds that you do not know. */
  event: PlayerEvent;
  /** Events are not stored, so on `online` fetch what may have changed. Content and saves do so by themselves. */
  connection: 'online' | 'offline';
  /** The server has ended this player's play here, and nothing reconnects. */
  stopped: Stop;
  /** A request was turned away by maintenance or by the minimum version. */
  blocked: CastellanError<'MAINTENANCE'> | CastellanError<'CLIENT_TOO_OLD'>;
  /** The storage refused a value, as when it is full. Play goes on, but the next run will not have it. */
  storageFailed: { key: string; cause: unknown };
}
