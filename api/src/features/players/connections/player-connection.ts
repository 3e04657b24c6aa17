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

export const NEEDS_SOCKET = new Refusal('BAD_USER_INPUT', say('needsSocket'));
const MAX_SUBSCRIPTIONS = 5;
/** Long enough for the last event to be written before the socket closes. */
const LAST_WORD_MS = 100;

export interface Subscription {
  emitter: EventEmitter;
  items: AsyncIterableIterator<unknown[]>;
}

/** One player's open socket on this process. */
export class PlayerConnection {
  /** Its place among the account's connections. Unknown until the database has counted it. */
  number?: number;
  /** The version that the player was last known to be served. */
  servedVersion?: number;
  private readonly subscriptions = new Set<EventEmitter>();
  private isClosed = false;
  private lastWord?: PlayerEvent;

  constructor(
    readonly accountId: string,
    readonly token: { version: number; expiresAt: Date },
    private readonly closeSocket: (reason: string) => void,
  ) {}

  get isOpen(): boolean {
    return !this.lastWord;
  }

  /** `items` yields what is emitted as "item", as `[item]`. The emitter says "end" when the subscription is over. */
  subscribe(): Subscription {
    if (this.isClosed) throw NEEDS_SOCKET;
    if (this.subscriptions.size >= MAX_SUBSCRIPTIONS) {
      throw new Refusal('BAD_USER_INPUT', say('tooManySubscriptions', { limit: MAX_SUBSCRIPTIONS }));
    }
    const emitter = new EventEmitter();
    const items = on(emitter, 'item');
    this.subscriptions.add(emitter);
    emitter.once('end', () => this.subscriptions.delete(emitter));
    emitter.on('removeListener', (name) => name === 'item' && emitter.emit('end'));
    return { emitter, items };
  }

  /** Yields each event as `[event]`. */
  events(): Subscription['items'] {
    const { emitter, items } = this.subscribe();
    emitter.on('playerEvent', (event) => emitter.emit('item', event));
    if (this.lastWord) emitter.emit('item', this.lastWord);
    return items;
  }

  send(event: PlayerEvent): void {
    if (!this.lastWord) for (const emitter of this.subscriptions) emitter.emit('playerEvent', event);
  }

  closed(): void {
    this.isClosed = true;
    for (const emitter of this.subscriptions) emitter.emit('end');
  }

  /** Says why, then closes. */
  end(event: PlayerEvent): void {
    if (this.lastWord) return;
    this.send(event);
    this.lastWord = event;
    setTimeout(() => this.closeSocket(event.kind), LAST_WORD_MS);
  }
}
