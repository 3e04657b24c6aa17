import type { Tx } from '../../../core/database';
import { DEFAULT_PAGE_SIZE, mapConnection, type Connection, type PageArgs } from '../../../graphql/connection';
import { badCursor, decodeCursor } from '../../../graphql/cursor';
import { COUNT_CAP, toColumnValue, toConnection } from '../../../graphql/page-in-database';
import { allOf, sql, type Sql } from './conditions';
import { countRows, findRows } from './find-rows';
import type { Listing, Position } from './listing';

/** Lower than a plain list's, because each match that is counted has to be found and checked. */
const SEARCH_COUNT_CAP = 1000;

/** Runs work in a transaction: a new one for a query, the command's own for a mutation. */
export type Transact = <Result>(work: (tx: Tx) => Promise<Result>) => Promise<Result>;

type Place = Position & { exact: boolean };

function readCursor(after: string, { order, descending }: Listing): { exact: boolean; past: Sql } {
  const [exact, kind, key, id] = decodeCursor(after, 4);
  if (typeof exact !== 'boolean' || kind !== order.kind) throw badCursor();
  const bounds = sql`(${toColumnValue(key, order.kind)}, ${toColumnValue(id, 'text')})`;
  return { exact, past: sql`(${order.key}, ${order.id}) ${descending ? sql`<` : sql`>`} ${bounds}` };
}

/** The exact matches in order, then the others in order. A cursor says which of the two it is in. */
async function findPlaces(tx: Tx, listing: Listing, after: PageArgs['after'], limit: number): Promise<Place[]> {
  const { exact, where } = listing;
  const cursor = after ? readCursor(after, listing) : { exact: true, past: undefined };
  const leading =
    exact && cursor.exact
      ? await findRows(tx, { ...listing, matches: [], where: allOf([where, exact, cursor.past]) }, limit)
      : [];
  const rest = allOf([where, exact && sql`(${exact}) IS NOT TRUE`, cursor.exact ? undefined : cursor.past]);
  const others = await findRows(tx, { ...listing, where: rest }, limit);
  return [...leading.map((row) => ({ ...row, exact: true })), ...others.map((row) => ({ ...row, exact: false }))];
}

/** The count, where reading the first page has already told it. */
function countFrom(places: Place[], size: number): number | undefined {
  if (places.length <= size) return places.length;
  const others = places.at(-1)?.total;
  return others && others + places.filter(({ exact }) => exact).length;
}

export async function readPage<Node extends { id: string }>(
  transact: Transact,
  listing: Listing,
  { first, after }: PageArgs,
  load: (tx: Tx, ids: string[]) => Promise<Node[]>,
): Promise<Connection<Node>> {
  const size = first ?? DEFAULT_PAGE_SIZE;
  const rows = await transact(async (tx) => {
    const places = await findPlaces(tx, listing, after, size + 1);
    const ids = places.map(({ id }) => id);
    const nodes = new Map((await load(tx, ids)).map((node) => [node.id, node]));
    return places.flatMap((place) => {
      const node = nodes.get(place.id);
      return node ? [{ ...place, node }] : [];
    });
  });

  const cap = listing.matches.length > 0 ? SEARCH_COUNT_CAP : COUNT_CAP;
  const known = after ? undefined : countFrom(rows, size);
  const count = async (limit: number) => known ?? transact((tx) => countRows(tx, listing, limit));
  const page = toConnection(rows, size, ({ exact, key, id }) => [exact, listing.order.kind, key, id], count, cap);
  return mapConnection(page, ({ node }) => node);
}
