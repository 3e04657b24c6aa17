import { LRUCache } from 'lru-cache';
import { readsHold } from '../core/background';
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
import { Mixes } from './overlays/mixes';
import { arrange, type OpenOverlays, type OverlayPointer } from './overlays/open-overlays';
import { mixKey, type Overlay, type Provenance } from './overlays/overlay';
import { Release } from './state/release';
import { review, type Findings, type Intent, type PublishCheck } from './releases/review';
import { DECLARATIONS } from './declarations/table';
import { FieldUses } from './promises/field-uses';
import { readPromises } from './promises/stored-promises';
import type { Schemas } from './schema/schemas';
import { readChange, readRow } from './state/read-row';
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
    overlaysChanged: null;
    /** Those of the draft. */
    declarationsChanged: null;
  }
}

const inRelease = (version: number) => ({
  fromVersion: { lte: version },
  OR: [{ toVersion: null }, { toVersion: { gt: version } }],
});

const PAST_RELEASES_KEPT = 8;

const storedRow = (id: string, stored: unknown): Row | null => (isJsonObject(stored) ? { ...stored, id } : null);

function storedEdit({ collection, rowId, base, data, authors }: DraftEdit): Edit {
  const rows = { before: storedRow(rowId, base), data: storedRow(rowId, data) };
  return { collection, storedAs: collection, rowId, ...rows, authors: toJson(authors) as Edit['authors'] };
}

interface Pointers {
  liveVersion: number;
  overlays: OverlayPointer[] | null;
  /** The draft's edits of declarations. */
  declared: { rowId: string; data: Row | null }[] | null;
}

/** This process's copy of the live release, its overlays and the draft. The database holds the truth. */
export class ContentStore {
  live: Release;
  /** The draft's, as this process last heard of it. The admin API is made from it. */
  model: ContentModel;
  /** Set while this process is catching up with a change of the draft's declarations. */
  redeclaring?: Promise<unknown>;
  /** False on a developer's own server, where nothing is kept of a field that a file drops. */
  hasClients = true;
  readonly uses: FieldUses;
  overlays: OpenOverlays;
  readonly mixes = new Mixes();
  /** The live release, then it with each overlay that gives its testers another game schema. */
  schemaReleases: Release[] = [];
  private cachedDraft?: Draft;
  private readonly refreshes = new Turns();
  private readonly past = new LRUCache<number, Release>({ max: PAST_RELEASES_KEPT });
  private readonly watchers: (() => void)[] = [];

  constructor(
    private readonly db: Database,
    readonly schemas: Schemas,
    private readonly publishChecks: PublishCheck[],
    private readonly clock: Clock,
  ) {
    this.model = schemas.base;
    this.uses = new FieldUses(clock);
    this.live = new Release(0, new Content(schemas.base));
    this.overlays = arrange(this.live, [], [], new Map());
  }

  /** `watcher` is called whenever the live release or its overlays may have changed. */
  watch(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  /** Catches up with the database. Refreshes take turns, so that an older answer never replaces a newer one. */
  refresh(): Promise<void> {
    return this.refreshes.take(() => this.follow(this.db.client));
  }

  async followDeclarations(): Promise<void> {
    const refreshed = this.refresh();
    const settled = (this.redeclaring = refreshed.catch(() => undefined));
    await settled;
    if (this.redeclaring === settled) this.redeclaring = undefined;
    return refreshed;
  }

  /** What stands against publishing these changes on top of a release, or these edits of a draft. */
  review(
    reader: Tx,
    onto: Release | Draft,
    changes: RowChange[],
    publishAt?: Date | null,
    intent: Intent = {},
  ): Promise<Findings> {
    const now = this.clock.now();
    const [live, drafted] = onto instanceof Draft ? [onto.live, onto.content.model] : [onto];
    const goesLiveAt = publishAt && publishAt > now ? publishAt : now;
    const frozenEdits = (id: string) => this.frozenEdits(reader, id);
    const reviewAsOverlay = (base: Release, laid: RowChange[]) =>
      this.review(reader, base, laid, null, { forCampaign: true });
    const asked = { reader, now, goesLiveAt, live, changes, intent, frozenEdits, reviewAsOverlay };
    return review(this.publishChecks, { schemas: this.schemas, drafted }, asked);
  }

  /** Version 0 is the empty game. */
  async releaseAt(reader: Tx, version: number): Promise<Release> {
    const cached = version === this.live.version ? this.live : this.past.get(version);
    if (cached) return cached;

    const record = await reader.release.findUnique({ where: { version } });
    if (!record && version !== 0) throw notFound('release', version);
    let release = await this.load(reader, version);
    if (record?.kind === 'TEST' && record.changeSetId) {
      const { changes } = applyEdits(release, await this.frozenEdits(reader, record.changeSetId));
      release = new Release(version, release.with(changes), release.recorded);
    }
    // A later one may belong to a transaction that has yet to commit.
    if (version < this.live.version) this.past.set(version, release);
    return release;
  }

  /** What a record's player was served. */
  async servedThen(reader: Tx, provenance: Provenance): Promise<Release> {
    const { releaseVersion, overlays } = provenance;
    const known = this.mixes.find(mixKey(provenance));
    const base = known ?? (await this.releaseAt(reader, releaseVersion));
    if (known || overlays.length === 0) return base;
    const sets = await reader.changeSet.findMany({ where: { sequence: { in: overlays } } });
    const laid: Overlay[] = [];
    for (const number of overlays) {
      const set = sets.find(({ sequence }) => Number(sequence) === number);
      if (!set) throw notFound('change set', number);
      laid.push(await this.overlayOn(reader, base, { id: set.id, number }));
    }
    return this.mixes.of(base, laid);
  }

  /** Where the change set conflicts with the release, the release's value stays. */
  async overlayOn(reader: Tx, base: Release, { id, number }: Pick<OverlayPointer, 'id' | 'number'>): Promise<Overlay> {
    const known = base === this.overlays.live && this.overlays.all.get(id);
    return known || { number, changeSetId: id, changes: applyEdits(base, await this.frozenEdits(reader, id)).changes };
  }

  /** Some may be of a table that is not declared. */
  async frozenEdits(reader: Tx, changeSetId: string): Promise<Edit[]> {
    const stored = await reader.changeSetEdit.findMany({ where: { changeSetId } });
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

    const stored = await tx.draftEdit.findMany();
    const edits = stored.map(storedEdit);
    return this.remember(command, await Draft.of(state.draftStamp, await this.load(tx, state.liveVersion), edits));
  }

  replaceDraft(command: Command, draft: Draft, next: Draft): Draft {
    if (next.content.model.stamp !== draft.content.model.stamp) command.emit('declarationsChanged', null);
    return this.remember(command, next);
  }

  private remember(command: Pick<Command, 'afterCommit'>, draft: Draft): Draft {
    command.afterCommit(() => {
      this.cachedDraft = draft;
    });
    return draft;
  }

  /** A stored row in today's shape. */
  toRow(address: RowAddress, stored: unknown): Row | null {
    const row = storedRow(address.rowId, stored);
    return row && readRow(this.model.specAt(address), row);
  }

  toEdit(stored: DraftEdit): Edit {
    return readChange(this.model, storedEdit(stored));
  }

  /** One statement reads all pointers, so that the overlays rest on the live release that comes with them. */
  private async follow(reader: Tx): Promise<void> {
    const [pointers] = await reader.sql<Pointers[]>`
      SELECT "liveVersion",
        (SELECT jsonb_agg(jsonb_build_object('rowId', "rowId", 'data', data)) FROM "DraftEdit"
          WHERE collection = ${DECLARATIONS}) AS declared,
        (SELECT jsonb_agg(open ORDER BY number) FROM (
          SELECT id, sequence AS number, state, "fitsLive", "testerIds", "campaignId" FROM "ChangeSet"
          WHERE "closedAt" IS NULL AND "wasOverlay") open) AS overlays
      FROM "ContentState"`;
    const live = await this.load(reader, pointers?.liveVersion ?? 0);
    const overlays = await this.loadOverlays(reader, live, pointers?.overlays ?? []);
    // The start has yet to check that the rows fit their declarations, which projecting them relies on.
    if (this.live.version > 0) await live.prepared();
    // So that no player waits for it. At the start it waits for the checks too.
    if (this.live.version > 0 && live.gameModel !== this.live.gameModel) await this.schemas.of('game', live.gameModel);
    const model = live.modelAfter((pointers?.declared ?? []).map((edit) => ({ ...edit, collection: DECLARATIONS })));
    if (model.stamp !== this.model.stamp) this.model = model;
    if (live !== this.live) this.mixes.clear();
    this.live = live;
    if (overlays.stamp !== this.overlays.stamp || live !== this.overlays.live) {
      const declaring = [...overlays.all.values()].filter(({ changes }) => live.modelAfter(changes) !== live.model);
      this.schemaReleases = [live, ...declaring.map((overlay) => this.mixes.of(live, [overlay]))];
      this.overlays = overlays;
    }
    for (const watcher of this.watchers) watcher();
  }

  private async loadOverlays(reader: Tx, live: Release, pointers: OverlayPointer[]): Promise<OpenOverlays> {
    const all = new Map<string, Overlay>();
    for (const pointer of pointers)
      if (pointer.fitsLive) all.set(pointer.id, await this.overlayOn(reader, live, pointer));
    const ids = pointers.flatMap(({ campaignId }) => campaignId ?? []);
    const where = { id: { in: ids }, endedAt: null };
    // After a restore, one that was ended since the backup would otherwise be served again.
    const areServed = ids.length > 0 && !(await readsHold(reader));
    const campaigns = areServed ? await reader.campaign.findMany({ where, orderBy: { sequence: 'asc' } }) : [];
    return arrange(live, pointers, campaigns, all);
  }

  /** Reads only the rows in which that release differs from the one in memory. */
  private async load(reader: Tx, version: number): Promise<Release> {
    const base = this.live;
    const known = [base, this.cachedDraft?.live].find((release) => release?.version === version);
    if (known) return known;
    const between = { gt: Math.min(version, base.version), lte: Math.max(version, base.version) };
    const differing = { OR: [{ fromVersion: between }, { toVersion: between }] };

    const leaving = await reader.releasedRow.findMany({
      where: { AND: [differing, inRelease(base.version)] },
      select: { collection: true, rowId: true },
    });
    const arriving = await reader.releasedRow.findMany({ where: { AND: [differing, inRelease(version)] } });
    const writes = await mapPaced([...leaving.map((row) => ({ ...row, data: null })), ...arriving], (row) => {
      const { collection, rowId, data } = row;
      return { collection, storedAs: collection, rowId, data: storedRow(rowId, data) };
    });
    return new Release(version, base.with(await base.read(writes)), await readPromises(reader, version, base));
  }
}
