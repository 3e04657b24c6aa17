import { escapeLike } from '../core/text';
import { DEFAULT_PAGE_SIZE, type Connection, type NumberRange, type PageArgs, type TimeRange } from './connection';
import { badCursor, decodeCursor, encodeCursor, type CursorValue } from './cursor';

export const COUNT_CAP = 10_000;
const MAX_INT = 2 ** 31 - 1;

type ColumnKind = 'text' | 'int' | 'bigint' | 'time';

/** Prisma arguments that select one page. */
interface Seek<Where> {
  where: { AND: Where[] };
  orderBy: object[];
  take: number;
}

export interface ListQuery<Node, Where> {
  where: Where;
  /** Columns that are never null and together are unique, most significant first. */
  order: Partial<Record<keyof Node & string, ColumnKind>>;
  descending?: boolean;
  find(seek: Seek<Where>): Promise<Node[]>;
  count(capped: { where: Where; take: number }): Promise<number>;
}

export function toColumnValue(value: CursorValue | undefined, kind: ColumnKind | undefined): string | number | Date {
  if (kind === 'text' && typeof value === 'string') return value;
  if (kind === 'time' && typeof value === 'string' && /^[12]\d{3}-/.test(value) && !Number.isNaN(Date.parse(value))) {
    return new Date(value);
  }
  if (typeof value === 'number' && Number.isSafeInteger(value)) {
    if (kind === 'bigint' || (kind === 'int' && Math.abs(value) <= MAX_INT)) return value;
  }
  throw badCursor();
}

/** `a >= x AND (a > x OR …)` rather than a bare OR, so that PostgreSQL starts its index scan at the cursor. */
function pastCursor([head, ...rest]: [string, unknown][], operator: 'gt' | 'lt'): object {
  if (!head) return {};
  const [column, value] = head;
  const past = { [column]: { [operator]: value } };
  if (rest.length === 0) return past;
  return { AND: [{ [column]: { [`${operator}e`]: value } }, { OR: [past, pastCursor(rest, operator)] }] };
}

/** Turns rows fetched with one to spare into a page whose count stops at the cap. */
export function toConnection<Node>(
  rows: Node[],
  size: number,
  keyOf: (node: Node) => unknown[],
  countUpTo: (limit: number) => Promise<number>,
  cap = COUNT_CAP,
): Connection<Node> {
  const nodes = rows.slice(0, size);
  const last = nodes.at(-1);
  let counted: Promise<number> | undefined;
  const count = () => (counted ??= countUpTo(cap + 1).then(Number));
  return {
    nodes,
    pageInfo: { hasNextPage: rows.length > size, endCursor: last ? encodeCursor(keyOf(last)) : null },
    totalCount: async () => Math.min(await count(), cap),
    totalCountCapped: async () => (await count()) > cap,
  };
}

/** A keyset page of a Prisma model. */
export async function pageInDatabase<Node, Where extends object>(
  { first, after }: PageArgs,
  query: ListQuery<Node, Where>,
): Promise<Connection<Node>> {
  const { where, order, descending = false } = query;
  const size = first ?? DEFAULT_PAGE_SIZE;
  const columns = Object.keys(order) as (keyof Node & string)[];
  const cursor = after ? decodeCursor(after, columns.length) : null;
  const bounds = cursor
    ? columns.map((column, index): [string, unknown] => [column, toColumnValue(cursor[index], order[column])])
    : [];

  const rows = await query.find({
    where: { AND: [where, pastCursor(bounds, descending ? 'lt' : 'gt') as Where] },
    orderBy: columns.map((column) => ({ [column]: descending ? 'desc' : 'asc' })),
    take: size + 1,
  });
  const keyOf = (node: Node) => columns.map((column) => node[column]);
  return toConnection(rows, size, keyOf, (take) => query.count({ where, take }));
}

export function withinTimes(range: TimeRange | null | undefined) {
  return range ? { gte: range.from ?? undefined, lte: range.to ?? undefined } : undefined;
}

/** For a column of whole numbers that holds at most ±`limit`. */
export function withinNumbers(range: NumberRange | null | undefined, limit = MAX_INT) {
  const clamp = (value: number) => Math.max(-limit, Math.min(limit, value));
  if (!range) return undefined;
  return { gte: clamp(Math.ceil(range.min ?? -limit)), lte: clamp(Math.floor(range.max ?? limit)) };
}

/** Matches the text anywhere in a column, whatever its case. */
export function containing(text: string | null | undefined) {
  return text ? { contains: escapeLike(text.trim()), mode: 'insensitive' as const } : undefined;
}
