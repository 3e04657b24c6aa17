import { CastellanError, isTransient } from './errors.js';
import { operation } from './operation.js';
import type { Session } from './session.js';
import type { Store } from './store.js';
import { backoff, createQueue, ignore, tell } from './util.js';

export interface SaveOptions<Data> {
  characterId: string;
  /** The server refuses a save whose format is lower than the last one's. */
  saveFormat?: number;
  /** Changes are gathered for this long. Default: 1,500 ms. */
  delay?: number;
  /** Makes one save of two that both changed `base`. Without it, the server's wins. */
  merge?: (copies: { local: Data; server: Data; base: Data }) => Data;
  /** The save was changed elsewhere, and is now `data`. `local` is what this device had, if that was not yet saved. */
  onConflict?: (conflict: { data: Data; local: Data | null }) => void;
  /** A write in the background failed. The changes are kept. */
  onError?: (error: unknown) => void;
}

export interface Save<Data> {
  /** A copy, with the changes that are still to be written. A new character's is `{}`. */
  readonly data: Data;
  /** Replaces these top-level keys. `undefined` removes one. */
  update(changes: Partial<Data>): void;
  /** Resolves once the server has every change. */
  flush(): Promise<void>;
}

/** Saves are held as JSON text, which compares and copies simply. */
interface State {
  revision: number;
  /** The server's data at that revision. */
  base: string;
  local: string;
  /** A write whose answer never came. It is repeated before any other, or it would look like someone else's. */
  sent?: string;
}

const MAX_CONFLICTS = 5;

export class SaveSlot<Data> implements Save<Data> {
  private state: State = { revision: -1, base: '{}', local: '{}' };
  private readonly inTurn = createQueue();
  private timer: unknown;
  private failures = 0;
  private isClosed = false;

  constructor(
    private readonly session: Session,
    private readonly store: Store,
    public options: SaveOptions<Data>,
  ) {}

  get data(): Data {
    return JSON.parse(this.state.local) as Data;
  }

  /** Takes up what the last run could not write. */
  async open(): Promise<void> {
    const left = this.store.read(this.key) as State | undefined;
    this.state = left ?? { ...this.state, ...(await this.download()) };
    if (!left) this.state.local = this.state.base;
    else {
      await this.flush().catch((error: unknown) => {
        // It was left by another player of this device, or its character is gone.
        if (CastellanError.is(error, 'NOT_FOUND', 'UNAUTHENTICATED')) throw error;
        this.failed(error);
      });
    }
  }

  update(changes: Partial<Data>): void {
    if (this.isClosed) throw new CastellanError('CLOSED', 'This save was closed when its player left.', {});
    this.set({ local: JSON.stringify({ ...this.data, ...changes }) });
    this.schedule(this.options.delay ?? 1500);
  }

  flush(keepalive = false): Promise<void> {
    this.cancel();
    const written = this.inTurn(() => this.write(keepalive));
    written.catch((error: unknown) => {
      const mayPass = isTransient(error) || CastellanError.is(error, 'MAINTENANCE', 'RATE_LIMITED', 'CONFLICT');
      if (mayPass) this.schedule(backoff(this.options.delay ?? 1500, this.failures++));
    });
    return written;
  }

  /** Writes what is pending, or else looks for a change made elsewhere. */
  sync(): void {
    void this.flush()
      .then(
        () => this.inTurn(() => this.reconcile()),
        (error: unknown) => this.failed(error),
      )
      .catch(ignore);
  }

  /** What is unwritten stays in the storage. */
  close(): void {
    this.isClosed = true;
    this.cancel();
  }

  private get key(): string {
    return `save:${this.options.characterId}`;
  }

  private get isDirty(): boolean {
    return this.state.sent !== undefined || this.state.local !== this.state.base;
  }

  private set(changes: Partial<State>): void {
    this.state = { ...this.state, ...changes };
    this.store.write(this.key, this.isDirty ? this.state : undefined);
  }

  private schedule(ms: number): void {
    if (this.isClosed) return;
    this.timer ??= setTimeout(() => void this.flush().catch((error: unknown) => this.failed(error)), ms);
  }

  private cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private failed(error: unknown): void {
    tell(this.options.onError, error);
  }

  private async write(keepalive: boolean): Promise<void> {
    const { characterId: id, saveFormat } = this.options;
    const wanted = this.state.local;
    // Changes made meanwhile wait for their own timer, so a busy game does not write without pause.
    for (let conflicts = 0, isDone = false; this.isDirty && !isDone;) {
      const { revision, local, sent = local } = this.state;
      this.set({ sent });
      try {
        const args = { id, revision, data: JSON.parse(sent) as unknown, saveFormat };
        const request = operation('mutation', 'saveCharacter', args, ['revision']);
        // The server takes the same data on the same revision as a repeat.
        await this.session.send(request, { repeatable: true, keepalive });
        this.set({ revision: revision + 1, base: sent, sent: undefined });
        this.failures = 0;
        isDone = sent === wanted || sent === local;
      } catch (error) {
        if (CastellanError.is(error, 'BAD_USER_INPUT')) this.set({ sent: undefined });
        if (!CastellanError.is(error, 'CONFLICT') || ++conflicts > MAX_CONFLICTS) throw error;
        await this.reconcile();
      }
    }
  }

  private async download(): Promise<Pick<State, 'revision' | 'base'>> {
    const request = operation('query', 'character', { id: this.options.characterId }, ['revision', 'data']);
    const answer = await this.session.send(request, { repeatable: true });
    const { revision, data } = (answer as { result: { revision: number; data: unknown } }).result;
    return { revision, base: JSON.stringify(data) };
  }

  private async reconcile(): Promise<void> {
    const server = await this.download();
    const { base, local, sent } = this.state;
    // Staff raise the revision by renaming a character too, which leaves nothing to choose between.
    if ([base, local, sent].includes(server.base)) {
      this.set({ ...server, sent: undefined });
      return;
    }
    const parse = (json: string) => JSON.parse(json) as Data;
    const unsaved = local === base ? null : parse(local);
    const merged = unsaved && this.options.merge?.({ local: unsaved, server: parse(server.base), base: parse(base) });
    this.set({ ...server, local: merged ? JSON.stringify(merged) : server.base, sent: undefined });
    tell(this.options.onConflict, { data: this.data, local: unsaved });
  }
}
