import { compareKeys } from '../../graphql/page-in-memory';
import type { CollectionSpec, Row } from '../model/types';
import { sortKey } from '../order';
import type { Table } from './table';

/** Beyond this many changed rows, sorting all is quicker than moving each. */
const MOST_MOVED = 200;

const sortedTables = new WeakMap<Table, readonly Row[]>();
const lastSorted = new WeakMap<CollectionSpec, Table>();

export function inOrder(collection: CollectionSpec, rows: readonly Row[]): Row[] {
  const keyed = rows.map((row) => ({ row, key: sortKey(collection, row) }));
  return keyed.sort((a, b) => compareKeys(a.key, b.key)).map(({ row }) => row);
}

function placeOf(collection: CollectionSpec, sorted: Row[], row: Row): number {
  const key = sortKey(collection, row);
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (compareKeys(sortKey(collection, sorted[middle] ?? row), key) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

function sortFrom(collection: CollectionSpec, earlier: Table, table: Table): Row[] | undefined {
  const [leaving, arriving] = [earlier.rowsNotIn(table), table.rowsNotIn(earlier)];
  const sorted = leaving.length + arriving.length <= MOST_MOVED ? sortedTables.get(earlier)?.slice() : undefined;
  if (!sorted) return undefined;
  for (const row of leaving) sorted.splice(sorted.indexOf(row), 1);
  for (const row of arriving) sorted.splice(placeOf(collection, sorted, row), 0, row);
  return sorted;
}

/** In the collection's own order. Most tables differ in a few rows from the one that was sorted last. */
export function sortedRows(collection: CollectionSpec, table: Table): readonly Row[] {
  const known = sortedTables.get(table);
  if (known) return known;
  const earlier = lastSorted.get(collection);
  const sorted = (earlier && sortFrom(collection, earlier, table)) ?? inOrder(collection, table.values());
  sortedTables.set(table, sorted);
  lastSorted.set(collection, table);
  return sorted;
}
