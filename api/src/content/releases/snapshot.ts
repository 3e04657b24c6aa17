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

function mapTables<Value>(release: Release, convert: (rows: Row[], plural: string) => Value): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(release.publicTables).map(([plural, rows]) => [plural, convert(rows, plural)]),
  );
}

function deltaBetween(old: Release, release: Release): Pick<Snapshot, 'tables' | 'removed'> {
  const oldRows = (plural: string) => old.publicTables[plural] ?? [];
  return {
    tables: mapTables(release, (rows, plural) => {
      const held = new Set(oldRows(plural).map((row) => JSON.stringify(row)));
      return rows.filter((row) => !held.has(JSON.stringify(row)));
    }),
    removed: mapTables(release, (_rows, plural) =>
      oldRows(plural).flatMap(({ id }) => (release.served(plural).table.has(id) ? [] : [id])),
    ),
  };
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
  return release?.hash === record?.hash ? release : null;
}

/** What a client that holds version `since` needs in order to hold `release`. */
export async function snapshotOf(services: Services, release: Release, since?: number | null): Promise<Snapshot> {
  const { version, hash } = release;
  if (since === version) return { version, hash, full: false, ...deltaBetween(release, release) };
  const old = since && since > 0 && since < version ? await releaseAsServed(services, since) : null;
  if (old) return { version, hash, full: false, ...deltaBetween(old, release) };
  return { version, hash, full: true, tables: release.publicTables, removed: mapTables(release, () => []) };
}
