import type { Release } from '../../../content';
import { joinedBody, pieceOf, ReadyResponse, type Piece } from '../../../routing';

/** A table that is shorter in JSON gains nothing from being compressed apart. */
const SHORT = 500;

/** By public table, which all contents share that leave it alone. */
const tablePieces = new WeakMap<object, Promise<Piece>>();
const responses = new WeakMap<Release, Promise<ReadyResponse>>();
let closing: Promise<Piece> | undefined;

function kept<Key extends object, Value>(cache: WeakMap<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

async function join(release: Release): Promise<ReadyResponse> {
  const { clientVersion: version, hash, publicTables } = await release.prepared();
  const removed = Object.fromEntries([...publicTables.keys()].map((plural) => [plural, []]));
  const tables: Record<string, unknown> = {};
  const long: Promise<Piece>[] = [];
  // A piece starts with a comma, so the opening needs a table of its own.
  const shortest = Math.min(...[...publicTables.values()].map(({ length }) => length));
  for (const [plural, table] of publicTables) {
    if (table.length <= Math.max(SHORT, shortest)) tables[plural] = table.rows;
    else long.push(kept(tablePieces, table, () => pieceOf(`,${JSON.stringify(plural)}:${JSON.stringify(table.rows)}`)));
  }
  const opening = pieceOf(JSON.stringify({ version, hash, full: true, removed, tables }).slice(0, -2));
  return new ReadyResponse(await joinedBody(await Promise.all([opening, ...long, (closing ??= pieceOf('}}'))])));
}

/** The whole of a release with overlays. A long table that they leave alone is not written or compressed again. */
export const mixedSnapshot = (release: Release): Promise<ReadyResponse> =>
  kept(responses, release, () => join(release));
