import { LRUCache } from 'lru-cache';
import type { Clock } from '../core/clock';
import type { Command } from '../core/command';
import type { Database, DraftEdit, Tx } from '../core/database';
import { notFound } from '../core/errors';
import { isJsonObject, toJson } from '../core/json';
import { mapPaced, Turns } from '../core/pace';
import { applyEdits } from './apply-edits';
import { Content } from './state/content';
import { Draft, type Edit } from './draft/draft';
import type { ContentModel } from './model/model';
import type { Row } from './model/types';
import { Release } from './state/release';
import { review, type Findings, type PublishCheck } from './releases/review';
import { inShapeOf } from './reshape/convert';
import type { RowAddress, RowChange } from './rows';

declare module '../core/services' {
  interface Services {
    content: ContentStore;
  }
  interface Scope {
    content: ContentStore;
    /** The release that the caller is served. It stays the same for the whole request. */
    release: Release;
  }
}

declare module '../core/events' {
  interface EventMap {
    contentPublished: { version: number };
    testersChanged: null;
  }
}

const inRelease = (version: number) => ({
  fromVersion: { lte: version },
  OR: [{ toVersion: null }, { toVersion: { gt: version } }],
});

const PAST_RELEASES_KEPT = 8;

interface Pointers {
  liveVersion: number;
  testVersion: number | null;
  testerIds: string[] | null;
}

/** This process's copy of the live release, the testers' releases and the draft. The database holds the truth. */
export class ContentStore {
  live: Release;
  /** By account id. */
  private tested = new Map<string, Release>();
  private cachedDraft?: Draft;
  private readonly refreshes = new Turns();
  private readonly past = new LRUCache<number, Release>({ max: PAST_RELEASES_KEPT });
  private readonly watchers: (() => void)[] = [];

  constructor(
    private readonly db: Database,
    readonly model: ContentModel,
    private readonly publishChecks: PublishCheck[],
    private readonly clock: Clock,
  ) {
    this.live = new Release(0, new Content(model));
  }

  get hasTesters(): boolean {
    return this.tested.size > 0;
  }

  releaseFor(accountId: string): Release {
    return this.tested.get(accountId) ?? this.live;
  }

  /** `watcher` is called whenever a player may have come to be served another release. */
  watch(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  /** Catches up with the database. Refreshes take turns, so that an older answer never replaces a newer one. */
  refresh(): Promise<void> {
    return this.refreshes.take(() => this.follow(this.db.client));
  }

  /** What stands against publishing these changes on top of `live`. */
  review(reader: Tx, live: Release, changes: RowChange[], publishAt?: Date | null): Promise<Findings> {
    const now = this.clock.now();
    const goesLiveAt = publishAt && publishAt > now ? publishAt : now;
    return review(this.publishChecks, { reader, now, goesLiveAt, live, changes });
  }

  /** Version 0 is the empty game. */
  async releaseAt(reader: Tx, version: number): Promise<Release> {
    const known = [this.live, ...this.tested.values()].find((release) => release.version === version);
    const cached = known ?? this.past.get(version);
    if (cached) return cached;

    const record = await reader.release.findUnique({ where: { version } });
    if (!record && version !== 0) throw notFound('release', version);
    let release = await this.load(reader, version);
    if (record?.kind === 'TEST' && record.changeSetId) {
      const { changes } = applyEdits(release, await this.frozenEdits(reader, record.changeSetId));
      release = new Release(version, release.with(changes));
    }
    // A later one may belong to a transaction that has yet to commit.
    if (version < this.live.version) this.past.set(version, release);
    return release;
  }

  /** Leaves out the edits of collections that are no longer declared. */
  async frozenEdits(reader: Tx, changeSetId: string): Promise<Edit[]> {
    const stored = await reader.changeSetEdit.findMany({ where: { changeSetId, collection: { in: this.plurals() } } });
    return stored.map((edit) => this.toEdit(edit));
  }

  /** The draft as it stands, for reading. */
  async draft(): Promise<Draft> {
    const state = await this.db.client.contentState.findFirstOrThrow();
    if (this.cachedDraft?.stamp === state.draftStamp) return this.cachedDraft;
    // Under the lock, so that the stamp, the live pointer and the edits belong together.
    return this.db.transaction((tx) => this.lockDraft({ tx, afterCommit: (remember) => remember() }));
  }

  /** The draft for changing. Every other change of content waits until this command ends. */
  async lockDraft(command: Pick<Command, 'tx' | 'afterCommit'>): Promise<Draft> {
    const { tx } = command;
    const [state] = await tx.sql<{ liveVersion: number; draftStamp: string }[]>`
      SELECT "liveVersion", "draftStamp" FROM "ContentState" FOR UPDATE`;
    if (!state) throw new Error('The content state is missing.');
    if (this.cachedDraft?.stamp === state.draftStamp) return this.cachedDraft;

    const stored = await tx.draftEdit.findMany({ where: { collection: { in: this.plurals() } } });
    const edits = stored.map((edit) => this.toEdit(edit));
    return this.remember(command, Draft.of(state.draftStamp, await this.load(tx, state.liveVersion), edits));
  }

  remember(command: Pick<Command, 'afterCommit'>, draft: Draft): Draft {
    command.afterCommit(() => {
      this.cachedDraft = draft;
    });
    return draft;
  }

  /** A stored row in today's shape. */
  toRow({ collection, rowId }: RowAddress, stored: unknown): Row | null {
    return isJsonObject(stored) ? inShapeOf(this.model.get(collection), { ...stored, id: rowId }) : null;
  }

  toEdit({ collection, rowId, base, data, authors }: DraftEdit): Edit {
    const address = { collection, rowId };
    const rows = { before: this.toRow(address, base), data: this.toRow(address, data) };
    return { ...address, ...rows, authors: toJson(authors) as Edit['authors'] };
  }

  /** One statement reads all pointers, so that the testers' releases rest on the live one that comes with them. */
  private async follow(reader: Tx): Promise<void> {
    const pointers = await reader.sql<Pointers[]>`
      SELECT "liveVersion", "testVersion", "testerIds"
      FROM "ContentState" LEFT JOIN "ChangeSet" ON "closedAt" IS NULL AND "testVersion" IS NOT NULL`;
    const live = await this.load(reader, pointers[0]?.liveVersion ?? 0);
    const tested = new Map<string, Release>();
    for (const { testVersion, testerIds } of pointers) {
      if (testVersion === null) continue;
      const release = await this.releaseAt(reader, testVersion);
      for (const accountId of testerIds ?? []) tested.set(accountId, release);
    }
    // The start has yet to check that the rows fit their declarations, which projecting them relies on.
    if (this.live.version > 0) await live.prepared();
    this.live = live;
    this.tested = tested;
    for (const watcher of this.watchers) watcher();
  }

  private plurals(): string[] {
    return this.model.collections.map(({ plural }) => plural);
  }

  /** Reads only the rows in which that release differs from the one in memory. */
  private async load(reader: Tx, version: number): Promise<Release> {
    const base = this.live;
    const known = [base, this.cachedDraft?.live].find((release) => release?.version === version);
    if (known) return known;
    const between = { gt: Math.min(version, base.version), lte: Math.max(version, base.version) };
    const differing = { collection: { in: this.plurals() }, OR: [{ fromVersion: between }, { toVersion: between }] };

    const leaving = await reader.releasedRow.findMany({
      where: { AND: [differing, inRelease(base.version)] },
      select: { collection: true, rowId: true },
    });
    const arriving = await reader.releasedRow.findMany({ where: { AND: [differing, inRelease(version)] } });
    const writes = [
      ...leaving.map((address) => ({ ...address, data: null })),
      ...(await mapPaced(arriving, (row) => ({ ...row, data: this.toRow(row, row.data) }))),
    ];
    return new Release(version, base.with(writes));
  }
}
