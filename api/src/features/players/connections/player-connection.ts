import { EventEmitter, on } from 'node:events';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { PlayerEvent } from '../accounts';

declare module '../../../graphql/context' {
  interface Caller {
    /** Set when the operation came over a signed-in socket. */
    connection?: PlayerConnection;
  }
}

const MAX_SUBSCRIPTIONS = 5;
/** Long enough for the last event to be written before the socket closes. */
const LAST_WORD_MS = 100;

/** One player's open socket on this process. */
export class PlayerConnection {
  /** Its place among the account's connections. Unknown until the database has counted it. */
  number?: number;
  /** The release that the player was last known to be served. */
  servedVersion?: number;
  private readonly emitter = new EventEmitter();
  private lastWord?: PlayerEvent;

  constructor(
    readonly accountId: string,
    readonly token: { version: number; expiresAt: Date },
    private readonly closeSocket: (reason: string) => void,
  ) {}

  get isOpen(): boolean {
    return !this.lastWord;
  }

  /** Yields each event as `[event]`. */
  events(): AsyncIterableIterator<unknown[]> {
    if (this.emitter.listenerCount('event') >= MAX_SUBSCRIPTIONS) {
      throw new Refusal('BAD_USER_INPUT', say('tooManySubscriptions', { limit: MAX_SUBSCRIPTIONS }));
    }
    const events = on(this.emitter, 'event');
    if (this.lastWord) this.emitter.emit('event', this.lastWord);
    return events;
  }

  send(event: PlayerEvent): void {
    if (!this.lastWord) this.emitter.emit('event', event);
  }

  /** Says why, then closes. */
  end(event: PlayerEvent): void {
    if (this.lastWord) return;
    this.send(event);
    this.lastWord = event;
    setTimeout(() => this.closeSocket(event.kind), LAST_WORD_MS);
  }
}
