import type { Command } from '../core/command';
import type { Database, Tx } from '../core/database';
import { notFound } from '../core/errors';
import { isJsonObject, toJson } from '../core/json';
import { Content } from './content';
import { Draft, type Edit } from './draft/draft';
import type { ContentModel } from './model/model';
import type { Row } from './model/types';
import { Release } from './release';
import type { PublishCheck } from './releases/review';
import { withDefaults, type RowAddress } from './rows';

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
  }
}

const inRelease = (version: number) => ({
  fromVersion: { lte: version },
  OR: [{ toVersion: null }, { toVersion: { gt: version } }],
});

/** This process's copy of the live release and the draft. The database holds the truth. */
export class ContentStore {
  live: Release;
  private cachedDraft?: Draft;

  constructor(
    private readonly db: Database,
    readonly model: ContentModel,
    readonly publishChecks: PublishCheck[],
  ) {
    this.live = new Release(0, new Content(model));
  }

  /** Catches up with the live pointer. */
  async refresh(): Promise<void> {
    const { liveVersion } = await this.db.client.contentState.findFirstOrThrow();
    if (liveVersion <= this.live.version) return;
    const release = await this.load(this.db.client, liveVersion);
    if (release.version > this.live.version) this.live = release;
  }

  /** Version 0 is the empty game. */
  async releaseAt(reader: Tx, version: number): Promise<Release> {
    const exists = version === 0 || (await reader.release.count({ where: { version } })) > 0;
    if (!exists) throw notFound('release', version);
    return this.load(reader, version);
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
    const [state] = await tx.$queryRaw<{ liveVersion: number; draftStamp: string }[]>`
      SELECT "liveVersion", "draftStamp" FROM "ContentState" FOR UPDATE`;
    if (!state) throw new Error('The content state is missing.');
    if (this.cachedDraft?.stamp === state.draftStamp) return this.cachedDraft;

    const stored = await tx.draftEdit.findMany({ where: { collection: { in: this.plurals() } } });
    const edits = stored.map(({ collection, rowId, base, data, authors }) => ({
      collection,
      rowId,
      before: this.toRow({ collection, rowId }, base),
      data: this.toRow({ collection, rowId }, data),
      authors: toJson(authors) as Edit['authors'],
    }));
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
    return isJsonObject(stored) ? withDefaults(this.model.get(collection), { ...stored, id: rowId }) : null;
  }

  private plurals(): string[] {
    return this.model.collections.map(({ plural }) => plural);
  }

  /** Reads only the rows in which that release differs from the one in memory. */
  private async load(reader: Tx, version: number): Promise<Release> {
    const base = this.live;
    if (version === base.version) return base;
    const between = { gt: Math.min(version, base.version), lte: Math.max(version, base.version) };
    const differing = { collection: { in: this.plurals() }, OR: [{ fromVersion: between }, { toVersion: between }] };

    const leaving = await reader.releasedRow.findMany({
      where: { AND: [differing, inRelease(base.version)] },
      select: { collection: true, rowId: true },
    });
    const arriving = await reader.releasedRow.findMany({ where: { AND: [differing, inRelease(version)] } });
    const writes = [
      ...leaving.map((address) => ({ ...address, data: null })),
      ...arriving.map((row) => ({ ...row, data: this.toRow(row, row.data) })),
    ];
    return new Release(version, base.with(writes));
  }
}
