import type { ClientEvents } from './client-events.js';
import { applyDelta, type Snapshot } from './delta.js';
import { CastellanError } from './errors.js';
import type { ContentTables } from './generated/schema.js';
import type { Http } from './http.js';
import type { Session } from './session.js';
import type { Store } from './store.js';
import { backoff, createQueue, ignore, type Emitter } from './util.js';

export interface Content<Tables = object> {
  /** Only ever compare it for equality: it goes up and down with campaigns and tests. */
  version: number;
  /** Each in its order. A module that is off has no tables. */
  tables: ContentTables & Tables;
  /** It comes from the cache, and the server has not confirmed it. */
  stale: boolean;
}

interface Cached extends Pick<Snapshot, 'version' | 'hash' | 'tables'> {
  /** Who was last served it. */
  accountId?: string;
}

export class ContentLoader {
  private held?: Cached;
  private isRead = false;
  private isStale = true;
  private isWanted = false;
  private readonly inTurn = createQueue();
  private waiting?: Promise<Content>;
  private retry: unknown;

  constructor(
    private readonly http: Http,
    private readonly session: Session,
    private readonly store: Store,
    private readonly events: Emitter<ClientEvents>,
  ) {}

  get current(): Content | null {
    if (!this.isRead) this.held = this.store.read('content') as Cached | undefined;
    this.isRead = true;
    return this.held ? this.view(this.held) : null;
  }

  /** A load under way may predate what the caller has heard of, so another follows it, which callers share. */
  load(): Promise<Content> {
    this.isWanted = true;
    return (this.waiting ??= this.inTurn(() => {
      this.waiting = undefined;
      return this.update();
    }));
  }

  /** Keeps content current once the game has asked for it, and keeps trying while `persists` says so. */
  refresh(persists: () => boolean, failures = 0): void {
    if (!this.isWanted) return;
    this.stop();
    void this.load()
      .catch(ignore)
      .then(() => {
        if (!this.isStale || !persists()) return;
        this.stop();
        this.retry = setTimeout(() => this.refresh(persists, failures + 1), backoff(this.http.retryDelay, failures));
      });
  }

  stop(): void {
    clearTimeout(this.retry);
  }

  private view({ version, tables }: Cached): Content {
    return { version, tables: tables as unknown as ContentTables, stale: this.isStale };
  }

  private async update(): Promise<Content> {
    const before = this.current && this.held;
    let next: Cached;
    try {
      next = await this.download(before ?? undefined);
    } catch (error) {
      this.isStale = true;
      if (before) return this.view(before);
      throw error;
    }
    this.isStale = false;
    this.held = next;
    const isNew = next.version !== before?.version || next.hash !== before.hash;
    if (isNew || next.accountId !== before.accountId) this.store.replace('content', next);
    if (isNew) this.events.emit('content', this.view(next));
    return this.view(next);
  }

  private async download(held?: Cached): Promise<Cached> {
    const accountId = this.session.current?.account.id ?? held?.accountId;
    // Another account may mean another installation at this address, whose version numbers mean other things.
    if (held && (held.accountId ?? accountId) === accountId) {
      const answer = await this.fetch(`?since=${held.version}`);
      const isMismatch = answer.version === held.version && answer.hash !== held.hash;
      const tables = answer.full ? answer.tables : !isMismatch && applyDelta(held.tables, answer);
      if (tables) return { version: answer.version, hash: answer.hash, tables, accountId };
    }
    const { version, hash, tables } = await this.fetch('');
    return { version, hash, tables, accountId };
  }

  private async fetch(search: string): Promise<Snapshot> {
    const call = { path: `/content/snapshot${search}`, repeatable: true };
    const answer = await this.http.send({ ...call, token: this.session.current?.token }).catch((error: unknown) => {
      // The token only selects campaigns and tests. The rest is public.
      if (CastellanError.is(error, 'UNAUTHENTICATED', 'BANNED')) return this.http.send(call);
      throw error;
    });
    if (!('tables' in answer)) throw new CastellanError('NETWORK', `${this.http.url} answered without content.`, {});
    return answer as Snapshot;
  }
}
