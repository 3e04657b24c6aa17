import { Prisma, type Tx } from '../../../core/database';

/**
 * Scores are counted in a tree with 256 branches at each of 7 depths, which covers 53 bits. The number of higher
 * scores is then a sum of at most 255 counts at each depth, however many there are.
 */
const BITS = 8;
const TOP_DEPTH = 6;

/** The lowest is 0. */
export const HIGHEST_SCORE = Number.MAX_SAFE_INTEGER;

/** A value, or a column with the name of its table. */
type BoardKey = string | Prisma.Sql;

export function countAbove(board: BoardKey, score: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(
    SELECT coalesce(sum(branch.count), 0)::int
    FROM generate_series(0, ${TOP_DEPTH}::int) d, LATERAL (SELECT ${score} >> (${BITS}::int * d) AS prefix) own, LATERAL (
      SELECT sum(count) AS count FROM "StandingCount"
      WHERE board = ${board} AND depth = d AND prefix > own.prefix AND prefix <= (own.prefix | ${2 ** BITS - 1}::bigint)
    ) branch)`;
}

export const countEqual = (board: BoardKey, score: Prisma.Sql): Prisma.Sql =>
  Prisma.sql`(SELECT count FROM "StandingCount" WHERE board = ${board} AND depth = 0 AND prefix = ${score})`;

export const countAll = (board: BoardKey): Prisma.Sql =>
  Prisma.sql`(SELECT coalesce(sum(count), 0)::int FROM "StandingCount" WHERE board = ${board} AND depth = ${TOP_DEPTH})`;

/**
 * Runs the parts of a WITH clause, and follows them in the counts. One part is `changed (board, was, score)`, where
 * null stands for no score; the answer is its number of rows. Those who recount the same board must take turns.
 */
export async function recount(tx: Tx, parts: Prisma.Sql): Promise<number> {
  const [outcome] = await tx.sql<{ changes: number; emptied: string | null }[]>`
    WITH ${parts}, recounted AS (
      INSERT INTO "StandingCount" AS c (board, depth, prefix, count)
      SELECT board, d, move.score >> (${BITS}::int * d), sum(move.step)
      FROM changed, LATERAL (VALUES (was, -1), (changed.score, 1)) move(score, step), generate_series(0, ${TOP_DEPTH}::int) d
      WHERE move.score IS NOT NULL GROUP BY 1, 2, 3 HAVING sum(move.step) <> 0
      ON CONFLICT (board, depth, prefix) DO UPDATE SET count = c.count + EXCLUDED.count
      RETURNING *
    )
    SELECT (SELECT count(*)::int FROM changed) AS changes, jsonb_agg(recounted)::text AS emptied FROM recounted WHERE count = 0`;
  if (outcome?.emptied) {
    await tx.exec`
      DELETE FROM "StandingCount" c USING jsonb_to_recordset(${outcome.emptied}::jsonb) AS e(board text, depth int, prefix bigint)
      WHERE (c.board, c.depth, c.prefix) = (e.board, e.depth, e.prefix)`;
  }
  return outcome?.changes ?? 0;
}
