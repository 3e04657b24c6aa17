import type { ClientEvents } from './client-events.js';
import { SaveSlot, type Save, type SaveOptions } from './save.js';
import type { Session } from './session.js';
import type { Store } from './store.js';
import { ignore, type Emitter } from './util.js';

/** The open saves of the signed-in player, one for each character. */
export class Saves {
  private readonly slots = new Map<string, { slot: SaveSlot<unknown>; opened: Promise<void> }>();
  private accountId?: string;

  constructor(
    private readonly session: Session,
    private readonly store: Store,
    events: Emitter<ClientEvents>,
  ) {
    events.on('account', (account) => {
      if (account?.id !== this.accountId) this.close();
    });
    events.on('connection', (state) => {
      if (state === 'online') this.slots.forEach((_entry, id) => this.sync(id));
    });
    events.on('event', ({ kind, characterId }) => {
      if (kind === 'CHARACTER_CHANGED' && characterId) this.sync(characterId);
    });
  }

  /** Opening one again gives the same save, with the new options. */
  async open<Data extends object>(given: SaveOptions<Data>): Promise<Save<Data>> {
    const options = given as SaveOptions<unknown>;
    this.accountId = this.session.current?.account.id;
    const known = this.slots.get(options.characterId);
    const slot = known?.slot ?? new SaveSlot(this.session, this.store, options);
    const opened = known?.opened ?? slot.open();
    slot.options = options;
    this.slots.set(options.characterId, { slot, opened });
    try {
      await opened;
    } catch (error) {
      this.slots.delete(options.characterId);
      throw error;
    }
    return slot as Save<Data>;
  }

  /** Never fails: what cannot be written stays in the storage. */
  async flush(keepalive: boolean): Promise<void> {
    await Promise.all(Array.from(this.slots.values(), ({ slot }) => slot.flush(keepalive).catch(ignore)));
  }

  close(): void {
    this.slots.forEach(({ slot }) => slot.close());
    this.slots.clear();
  }

  private sync(characterId: string): void {
    const entry = this.slots.get(characterId);
    entry?.opened.then(() => entry.slot.sync(), ignore);
  }
}
