import { mapPaced } from '../../core/pace';
import type { Services } from '../../core/services';
import type { Row } from '../model/types';
import type { Release } from '../release';

export interface Snapshot {
  version: number;
  hash: string;
  full: boolean;
  tables: Record<string, Row[]>;
  removed: Record<string, string[]>;
}

const nothingOf = (release: Release) => Object.fromEntries(Object.keys(release.publicTables).map((name) => [name, []]));

async function deltaBetween(old: Release, release: Release): Promise<Pick<Snapshot, 'tables' | 'removed'>> {
  const delta: Pick<Snapshot, 'tables' | 'removed'> = { tables: {}, removed: {} };
  for (const [plural, rows] of Object.entries(release.publicTables)) {
    const oldRows = old.publicTables[plural] ?? [];
    const held = new Map(oldRows.map((row) => [row.id, row]));
    const isHeld = await mapPaced(rows, (row) => JSON.stringify(row) === JSON.stringify(held.get(row.id)));
    const { table } = release.served(plural);
    delta.tables[plural] = rows.filter((_row, index) => !isHeld[index]);
    delta.removed[plural] = oldRows.flatMap(({ id }) => (table.has(id) ? [] : [id]));
  }
  return delta;
}

/** A client sorts by `sortOrder` and id, so it cannot follow a table whose order an import has given. */
function needsServerOrder(old: Release, release: Release): boolean {
  return release.model.publicCollections.some(({ plural, keepsFileOrder }) => {
    if (!keepsFileOrder || old.table(plural) === release.table(plural)) return false;
    const rows = release.rows(plural);
    const staying = old.rows(plural).filter(({ id }) => release.table(plural).has(id));
    const isById = rows.every(({ id }, at) => id.toLowerCase() >= (rows[at - 1]?.id.toLowerCase() ?? ''));
    const placed =
      isById && !rows.some((row) => 'sortOrder' in row) ? rows.filter(({ id }) => old.table(plural).has(id)) : rows;
    return placed.some(({ id, sortOrder }, at) => staying[at]?.id !== id || staying[at].sortOrder !== sortOrder);
  });
}

/**
 * Null unless today's collections turn that release into exactly what its clients were served. A testers' release
 * never counts, since a delta from it would tell anyone what it holds. Nor does one from before a restore, whose
 * number the replaced database may have given to other content.
 */
async function releaseAsServed({ db, content }: Services, version: number): Promise<Release | null> {
  if (version <= (await db.client.contentState.findFirstOrThrow()).versionFloor) return null;
  const record = await db.client.release.findUnique({ where: { version, kind: { not: 'TEST' } } });
  const release = record && (await content.releaseAt(db.client, version));
  return (await release?.hashInTurns()) === record?.hash ? release : null;
}

/** What a client that holds version `since` needs in order to hold `release`. */
export async function snapshotOf(services: Services, release: Release, since?: number | null): Promise<Snapshot> {
  const [{ version }, hash] = [release, await release.hashInTurns()];
  if (since === version) return { version, hash, full: false, tables: nothingOf(release), removed: nothingOf(release) };
  const old = since && since > 0 && since < version ? await releaseAsServed(services, since) : null;
  if (old && !needsServerOrder(old, release))
    return { version, hash, full: false, ...(await deltaBetween(old, release)) };
  return { version, hash, full: true, tables: release.publicTables, removed: nothingOf(release) };
}
