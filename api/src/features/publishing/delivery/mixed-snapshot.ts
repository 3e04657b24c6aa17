import { LRUCache } from 'lru-cache';
import type { Release } from '../../../content';
import { joinedBody, pieceOf, ReadyResponse, type Piece } from '../../../routing';

const PIECE_BYTES = 32 * 1024 * 1024;
/** In JSON. A longer table is a piece by itself, and so is compressed once whatever happens beside it. */
const LONG = 100_000;

type Run = [plural: string, table: { hash: string; length: number; rows: unknown }][];

/** For each published release, by the hashes of their tables. */
const pieces = new WeakMap<Release, LRUCache<string, Promise<Piece>>>();
const responses = new WeakMap<Release, Promise<ReadyResponse>>();

/** Short tables that are as published go together, and first, since each piece costs every request. */
function runsOf({ publicTables, base }: Release): Run[] {
  const isCommon = ([plural, { length, hash }]: Run[number]) =>
    length < LONG && base.publicTables.get(plural)?.hash === hash;
  const tables = [...publicTables];
  const apart = tables.filter((table) => !isCommon(table)).sort(([, a], [, b]) => b.length - a.length);
  return [tables.filter(isCommon), ...apart.map((table) => [table])].filter((run) => run.length > 0);
}

function pieceFor(base: Release, run: Run, lead: string): Promise<Piece> {
  const known = pieces.get(base) ?? new LRUCache<string, Promise<Piece>>({ maxSize: PIECE_BYTES });
  const key = lead + run.map(([plural, { hash }]) => plural + hash).join();
  const text = () => lead + run.map(([plural, { rows }]) => `"${plural}":${JSON.stringify(rows)}`).join();
  const piece = known.get(key) ?? pieceOf(text());
  const size = run.reduce((sum, [, { length }]) => sum + length, key.length);
  pieces.set(base, known.set(key, piece, { size: Math.min(size, PIECE_BYTES / 4) }));
  return piece;
}

async function join(release: Release): Promise<ReadyResponse> {
  const { clientVersion: version, hash, base, publicTables } = await release.prepared();
  const removed = Object.fromEntries([...publicTables.keys()].map((plural) => [plural, []]));
  const shared = runsOf(release).map((run, at) => pieceFor(base, run, at === 0 ? '{"tables":{' : ','));
  const ending = `},${JSON.stringify({ removed, version, hash, full: true }).slice(1)}`;
  return new ReadyResponse(await joinedBody(await Promise.all(shared), ending));
}

/** The whole of a release with overlays. The tables that they leave alone are not written or compressed again. */
export function mixedSnapshot(release: Release): Promise<ReadyResponse> {
  let response = responses.get(release);
  if (!response) responses.set(release, (response = join(release)));
  return response;
}
