import { isDeepStrictEqual } from 'node:util';
import type { Services } from '../../core/services';
import type { CollectionSpec, Row } from '../model/types';
import { sortKey } from '../order';
import { clientVersionOf, provenanceOf, type Overlay } from '../overlays/overlay';
import type { Release } from '../state/release';

export interface Snapshot {
  version: number;
  hash: string;
  full: boolean;
  tables: Record<string, Row[]>;
  removed: Record<string, string[]>;
}

const eachTable = <Value>(release: Release, valueOf: (plural: string) => Value) =>
  Object.fromEntries([...release.publicTables.keys()].map((plural) => [plural, valueOf(plural)]));

const nothingOf = (release: Release) => eachTable(release, () => []);

async function deltaBetween(old: Release, release: Release): Promise<Pick<Snapshot, 'tables' | 'removed'>> {
  const delta: Pick<Snapshot, 'tables' | 'removed'> = { tables: {}, removed: {} };
  for (const [plural, table] of release.publicTables) {
    const { rows, removed } = await table.deltaFrom(old.publicTables.get(plural) ?? table);
    [delta.tables[plural], delta.removed[plural]] = [rows, removed];
  }
  return delta;
}

function staysInPlace(old: Release, row: Row, collection: CollectionSpec): boolean {
  const before = old.table(collection.plural).get(row.id);
  const placeOf = (of: Row) => [sortKey(collection, of), of.sortOrder];
  return before !== undefined && isDeepStrictEqual(placeOf(before), placeOf(row));
}

/** A client sorts by `sortOrder` and id, so it cannot follow a table whose order an import has given. */
function needsServerOrder(old: Release, release: Release): boolean {
  return release.model.publicCollections.some((collection) => {
    const { plural, keepsFileOrder } = collection;
    const changed = keepsFileOrder ? release.table(plural).rowsNotIn(old.table(plural)) : [];
    if (changed.every((row) => staysInPlace(old, row, collection))) return false;
    const rows = release.rows(plural);
    const staying = old.rows(plural).filter(({ id }) => release.table(plural).has(id));
    const isById = rows.every(({ id }, at) => id.toLowerCase() >= (rows[at - 1]?.id.toLowerCase() ?? ''));
    const placed =
      isById && !rows.some((row) => 'sortOrder' in row) ? rows.filter(({ id }) => old.table(plural).has(id)) : rows;
    return placed.some(({ id, sortOrder }, at) => staying[at]?.id !== id || staying[at].sortOrder !== sortOrder);
  });
}

/**
 * Null unless today's collections turn that release into exactly what its clients were served. One of the kind `TEST`
 * never counts, since a delta from it would tell anyone what it holds. Nor does one from before a restore, whose
 * number the replaced database may have given to other content.
 */
async function releaseAsServed({ db, content }: Services, version: number): Promise<Release | null> {
  if (version <= (await db.client.contentState.findFirstOrThrow()).versionFloor) return null;
  const record = await db.client.release.findUnique({ where: { version, kind: { not: 'TEST' } } });
  const release = record && (await (await content.releaseAt(db.client, version)).prepared());
  return release?.hash === record?.hash ? release : null;
}

/** A client may be this many releases behind, and still get a delta from content that had overlays. */
const RELEASES_BEHIND = 20;

/**
 * The content with that version, among the recent releases with the caller's own overlays or all but one of them.
 * A delta from any other overlay would tell of what the caller is not served.
 */
function findMix({ version, overlays }: Release, since: number): { version: number; overlays: Overlay[] } | undefined {
  const choices = [[...overlays], ...overlays.map((left) => overlays.filter((overlay) => overlay !== left))];
  for (let base = version; base > Math.max(0, version - RELEASES_BEHIND); base--) {
    const found = choices.find((choice) => choice.length > 0 && clientVersionOf(base, choice) === since);
    if (found) return { version: base, overlays: found };
  }
  return undefined;
}

async function heldBy(services: Services, release: Release, since: number): Promise<Release | null> {
  if (since <= release.version) return releaseAsServed(services, since);
  const mix = findMix(release, since);
  if (!mix || !(await releaseAsServed(services, mix.version))) return null;
  const provenance = provenanceOf(mix.version, mix.overlays);
  return (await services.content.servedThen(services.db.client, provenance)).prepared();
}

/** Null for a `since` that can only be answered with everything, so that all of those share one cached answer. */
export function usableSince(release: Release, since: number | null | undefined): number | null {
  if (!since || since < 0) return null;
  return since <= release.version || since === release.clientVersion || findMix(release, since) ? since : null;
}

/** What a client that holds version `since` needs in order to hold `release`. */
export async function snapshotOf(services: Services, release: Release, since?: number | null): Promise<Snapshot> {
  const { clientVersion: version, hash } = await release.prepared();
  if (since === version) return { version, hash, full: false, tables: nothingOf(release), removed: nothingOf(release) };
  const old = since && since > 0 ? await heldBy(services, release, since) : null;
  // Under other declarations every row may have another shape, and a client cannot be told to drop a table.
  const isAlike = old?.model.stamp === release.model.stamp && old.promises.fingerprint === release.promises.fingerprint;
  if (isAlike && !needsServerOrder(old, release))
    return { version, hash, full: false, ...(await deltaBetween(old, release)) };
  return {
    version,
    hash,
    full: true,
    tables: eachTable(release, (plural) => release.publicRows(plural)),
    removed: nothingOf(release),
  };
}
