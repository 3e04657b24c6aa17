import type { Services } from '../../../core/services';
import type { Context } from '../../../graphql/context';
import { NEEDS_SOCKET, type Subscription } from './player-connection';

/** Those who have one kind of subscription open on this process, by a key such as their character's id. */
export class Audience<Item> {
  private readonly listeners = new Map<string, Set<(item: Item) => void>>();

  /** Declares a kind of subscription. The result gives a running installation's audience for it. */
  static define<Item>(): (services: Services) => Audience<Item> {
    const audiences = new WeakMap<Services, Audience<Item>>();
    return (services) => {
      const audience = audiences.get(services) ?? new Audience<Item>();
      audiences.set(services, audience);
      return audience;
    };
  }

  /** For a subscription's resolver, which a query over HTTP also reaches, with nothing emitted. */
  static itemOf<Item>(emitted: [Item] | undefined): Item {
    if (!emitted) throw NEEDS_SOCKET;
    return emitted[0];
  }

  get isEmpty(): boolean {
    return this.listeners.size === 0;
  }

  keys(): string[] {
    return [...this.listeners.keys()];
  }

  /** What `subscribe` returns. The caller has checked that the key is this player's. */
  join({ caller: { connection } }: Context, key: string, first?: Item): Subscription['items'] {
    if (!connection) throw NEEDS_SOCKET;
    const { emitter, items } = connection.subscribe();
    const tell = (item: Item) => connection.isOpen && emitter.emit('item', item);
    const ofKey = this.listeners.get(key) ?? new Set();
    this.listeners.set(key, ofKey.add(tell));
    emitter.once('end', () => {
      ofKey.delete(tell);
      if (ofKey.size === 0) this.listeners.delete(key);
    });
    if (first !== undefined) tell(first);
    return items;
  }

  tell(key: string, item: Item): void {
    for (const tell of this.listeners.get(key) ?? []) tell(item);
  }
}
