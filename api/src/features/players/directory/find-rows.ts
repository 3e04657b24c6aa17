import { Prisma, type Tx } from '../../../core/database';
import { anyOf, sql, type Sql } from './conditions';
import type { Listing, Position } from './listing';

/** How many rows a search reads in order to learn how common its text is. */
const SAMPLE = 1000;
/** The most rows that are worth reading in order for each match, before the index is the better way. */
const ROWS_PER_LISTED_MATCH = 200;
const ROWS_PER_COUNTED_MATCH = 10;

function ordered({ descending }: Listing, key = sql`key`, id = sql`id`): Sql {
  return descending ? sql`ORDER BY ${key} DESC, ${id} DESC` : sql`ORDER BY ${key}, ${id}`;
}

function inOrder(listing: Listing, columns: Sql, limit: number): Sql {
  const { from, where, order } = listing;
  return sql`SELECT ${columns}, ${order.key} AS key FROM ${from} WHERE ${where}
    ${ordered(listing, order.key, order.id)} LIMIT ${limit}`;
}

const isMatch = ({ matches }: Listing) => anyOf(matches.map(({ test }) => test));

/** The matches among the next `window` rows. It is complete if they are enough, or if the list ended. */
async function scan(tx: Tx, listing: Listing, wanted: number, window: number) {
  const found = await tx.sql<(Position & { beyond: boolean })[]>`
    SELECT id, key, beyond FROM (
      SELECT *, row_number() OVER () > ${window} AS beyond FROM (${inOrder(listing, sql`t.*`, window + 1)}) t
    ) t WHERE beyond OR ${isMatch(listing)} ${ordered(listing)} LIMIT ${wanted}`;
  const rows = found.filter(({ beyond }) => !beyond);
  return { rows, complete: rows.length === found.length };
}

/** Finds the first matches by reading in order, or gives up if the text is too rare for that. */
async function findIfCommon(tx: Tx, listing: Listing, wanted: number, rowsPerMatch: number) {
  // The planner can only guess how common a text is, and a wrong guess reads the whole table or compiles the query.
  await tx.sql`SELECT set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true),
    set_config('max_parallel_workers_per_gather', '0', true)`;
  const sample = await scan(tx, listing, wanted, SAMPLE);
  if (sample.complete) return sample.rows;
  if (sample.rows.length * rowsPerMatch < SAMPLE) return undefined;
  const wider = await scan(tx, listing, wanted, 2 * wanted * rowsPerMatch);
  return wider.complete ? wider.rows : undefined;
}

/**
 * Every match, in no order. Only a recursive UNION drops duplicates as it goes, which lets a count stop early.
 * `OFFSET 0` makes the candidates drive the join.
 */
function throughIndex(listing: Listing): Sql {
  const { from, where, order, matches } = listing;
  const sources = matches.map(({ candidates }) => candidates);
  return sql`
    WITH RECURSIVE candidate(id) AS (
      (${Prisma.join(sources, ' UNION ALL ')}) UNION SELECT id FROM candidate WHERE false
    )
    SELECT found.* FROM candidate, LATERAL (
      SELECT t.id, ${order.key} AS key FROM ${from} WHERE t.id = candidate.id AND ${where} OFFSET 0
    ) found`;
}

async function countOf(tx: Tx, rows: Sql, limit: number): Promise<number> {
  const [row] = await tx.sql<{ count: number }[]>`SELECT count(*)::int FROM (${rows} LIMIT ${limit}) counted`;
  return row?.count ?? 0;
}

/** The first rows of a listing. `tx` must be a transaction, whose planner settings a search changes. */
export async function findRows(tx: Tx, listing: Listing, limit: number): Promise<Position[]> {
  if (listing.matches.length === 0) return tx.sql<Position[]>(inOrder(listing, sql`t.id`, limit));
  return (
    (await findIfCommon(tx, listing, limit, ROWS_PER_LISTED_MATCH)) ??
    tx.sql<Position[]>`
      SELECT *, count(*) OVER ()::int AS total FROM (${throughIndex(listing)}) t ${ordered(listing)} LIMIT ${limit}`
  );
}

export async function countRows(tx: Tx, listing: Listing, limit: number): Promise<number> {
  if (listing.matches.length === 0) return countOf(tx, sql`SELECT FROM ${listing.from} WHERE ${listing.where}`, limit);
  const common = await findIfCommon(tx, listing, limit, ROWS_PER_COUNTED_MATCH);
  return common?.length ?? countOf(tx, throughIndex(listing), limit);
}
