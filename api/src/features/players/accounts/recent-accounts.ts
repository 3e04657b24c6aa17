import { LRUCache } from 'lru-cache';
import type { Presence } from '../../../core/database';
import type { EventBus } from '../../../core/events';
import type { Described } from './presence';
import type { Standing } from './standing';

export type Known = { id: string } & Standing & Pick<Presence, 'activeUntil'> & Described;

declare module '../../../core/services' {
  interface Services {
    recentAccounts?: RecentAccounts;
  }
}

/**
 * Accounts as a request last read them. It spares a mutation the read before its command, which checks the token
 * under the lock or else through `Actor.unconfirmed`. It spares a request for content that read too. Nobody is refused by
 * it, and no other query is answered by it.
 */
export class RecentAccounts {
  private readonly entries = new LRUCache<string, { tokenVersion: number; known?: Known }>({ max: 20_000 });

  constructor(events: EventBus) {
    events.on('tokensRevoked', ({ accountId, tokenVersion }) => this.entries.set(accountId, { tokenVersion }));
    events.onCatchUp(() => this.entries.clear());
  }

  find(accountId: string): Known | undefined {
    return this.entries.get(accountId)?.known;
  }

  forget(accountId: string): void {
    this.entries.delete(accountId);
  }

  /** Unless the read was overtaken by a kick. */
  keep(known: Known): void {
    const { id, tokenVersion } = known;
    if (tokenVersion >= (this.entries.peek(id)?.tokenVersion ?? 0)) this.entries.set(id, { tokenVersion, known });
  }
}
