import { DEFAULT_PAGE_SIZE, type Connection, type PageArgs } from './connection';
import { decodeCursor, encodeCursor, type CursorValue } from './cursor';

/** A total order, the same on every machine, with missing values last. */
export function compareKeys(a: CursorValue[], b: CursorValue[]): number {
  for (const [index, left] of a.entries()) {
    const right = b[index] ?? null;
    if (left === right) continue;
    if (left === null || right === null) return left === null ? 1 : -1;
    return left < right ? -1 : 1;
  }
  return 0;
}

/** A keyset page of a list that is already loaded. No two items may have the same key. */
export function pageInMemory<Node>(
  items: readonly Node[],
  { first, after }: PageArgs,
  keyOf: (item: Node) => CursorValue[],
  descending = false,
): Connection<Node> {
  const sign = descending ? -1 : 1;
  const keyed = items.map((item) => ({ item, key: keyOf(item) }));
  const cursor = after && keyed[0] ? decodeCursor(after, keyed[0].key.length) : null;
  const remaining = cursor ? keyed.filter(({ key }) => sign * compareKeys(key, cursor) > 0) : keyed;

  const page = remaining.sort((a, b) => sign * compareKeys(a.key, b.key)).slice(0, first ?? DEFAULT_PAGE_SIZE);
  const last = page.at(-1);
  return {
    nodes: page.map(({ item }) => item),
    pageInfo: { hasNextPage: remaining.length > page.length, endCursor: last ? encodeCursor(last.key) : null },
    totalCount: items.length,
    totalCountCapped: false,
  };
}
