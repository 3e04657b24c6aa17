import { changedFields, type Release, type Row } from '../../../content';
import type { ReleasedRow } from '../../../core/database';
import { FOR_EVERYONE } from '../../publishing/releases';
import type { Planner } from './plan';

const MOST_RELEASES = 20;

/** Carries each derived row of one table into the next release, ending those that differ there. */
function follow(history: ReleasedRow[], release: Release, collection: string): void {
  const { table, sources } = release.served(collection);
  const { orderBy } = release.model.get(collection);
  const unchanged = new Set<string>();
  for (const known of history) {
    if (known.collection !== collection || known.toVersion !== null) continue;
    const row = sources.has(known.rowId) && table.get(known.rowId);
    if (row && changedFields(known.data as Row, row).every((field) => field === orderBy)) unchanged.add(known.rowId);
    else known.toVersion = release.version;
  }
  for (const rowId of sources.keys()) {
    if (unchanged.has(rowId)) continue;
    history.push({ collection, rowId, data: table.get(rowId) ?? {}, fromVersion: release.version, toVersion: null });
  }
}

/**
 * Derived rows are never stored. This works out what `ReleasedRow` would hold of them, from the release before `first`
 * on. It goes past `last` only if one of them changed by then.
 */
export async function derivedHistory({ tx, content }: Planner, collections: string[], first: number, last: number) {
  const earlier = { where: { ...FOR_EVERYONE, version: { lt: first } }, _max: { version: true } } as const;
  const previous = (await tx.release.aggregate(earlier))._max.version ?? 0;
  const later = await tx.release.findMany({
    where: { ...FOR_EVERYONE, version: { gte: first } },
    orderBy: { version: 'asc' },
    take: MOST_RELEASES + 1,
  });
  const history: ReleasedRow[] = [];
  for (const version of [previous, ...later.slice(0, MOST_RELEASES).map((record) => record.version)]) {
    if (version > last && history.every(({ fromVersion }) => fromVersion < first)) break;
    const release = await content.releaseAt(tx, version);
    for (const collection of collections) follow(history, release, collection);
  }
  // A span must not reach into releases that were not looked at.
  return history.map((row) => ({ ...row, toVersion: row.toVersion ?? later[MOST_RELEASES]?.version ?? null }));
}
