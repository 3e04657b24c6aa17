import type { Content } from '../../../content';
import { Prisma, type Tx } from '../../../core/database';
import { statsOf, type Build } from '../character-sheets';
import type { Board } from './types';

/**
 * Scores are counted in a tree with 256 branches at each of 7 depths, which covers 53 bits. The number of higher
 * scores is then a sum of at most 255 counts at each depth, however many characters there are.
 */
const BITS = 8;
export const TOP_DEPTH = 6;

/** How many standings of the board are above this score. */
export function countAbove(board: Board, score: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`(
    SELECT coalesce(sum(branch.count), 0)::int
    FROM generate_series(0, ${TOP_DEPTH}::int) d, LATERAL (SELECT ${score} >> (${BITS}::int * d) AS prefix) own, LATERAL (
      SELECT sum(count) AS count FROM "StandingCount"
      WHERE board = ${board} AND depth = d AND prefix > own.prefix AND prefix <= (own.prefix | ${2 ** BITS - 1}::bigint)
    ) branch)`;
}

interface Standing {
  characterId: string;
  board: Board;
  score: number;
}

async function currentStandings(tx: Tx, content: Content, ids: string[], now: Date): Promise<Standing[]> {
  const living = await tx.sql<(Build & { id: string; kills: bigint })[]>`
    SELECT c.id, c.level, c.kills, coalesce(s.equipment, '[]') AS equipment, coalesce(s.tiers, '[]') AS tiers
    FROM "Character" c LEFT JOIN LATERAL (SELECT * FROM "CharacterSheet" WHERE "characterId" = c.id OFFSET 0) s ON true
    WHERE c.id = ANY(${ids}::text[]) AND c."deletedAt" IS NULL AND NOT EXISTS (
      SELECT FROM "Account" WHERE id = c."accountId" AND "bannedAt" IS NOT NULL AND coalesce("bannedUntil" > ${now}, true))`;
  return living.flatMap((character): Standing[] => [
    { characterId: character.id, board: 'LEVEL', score: character.level },
    { characterId: character.id, board: 'KILLS', score: Number(character.kills) },
    { characterId: character.id, board: 'COMBAT_POWER', score: statsOf(content, character).combatPower },
  ]);
}

/** Brings these characters' standings up to date, and the counts with them. Writes only what differs. */
export async function rescore(tx: Tx, content: Content, ids: string[], now: Date): Promise<void> {
  if (ids.length === 0) return;
  const current = JSON.stringify(await currentStandings(tx, content, ids, now));
  const emptied = await tx.sql<{ board: string; depth: number; prefix: string }[]>`
    WITH changed AS (
      SELECT "characterId", board, held.score AS was, fresh.score
      FROM (SELECT * FROM "Standing" WHERE "characterId" = ANY(${ids}::text[])) held
      FULL JOIN jsonb_to_recordset(${current}::jsonb) AS fresh("characterId" text, board text, score bigint) USING ("characterId", board)
      WHERE held.score IS DISTINCT FROM fresh.score
    ), gone AS (
      DELETE FROM "Standing" WHERE "characterId" = ANY(ARRAY(SELECT "characterId" FROM changed WHERE score IS NULL))
    ), written AS (
      INSERT INTO "Standing" ("characterId", board, score) SELECT "characterId", board, score FROM changed WHERE score IS NOT NULL
      ON CONFLICT ("characterId", board) DO UPDATE SET score = EXCLUDED.score
    ), counted AS (
      INSERT INTO "StandingCount" AS c (board, depth, prefix, count)
      SELECT board, d, move.score >> (${BITS}::int * d), sum(move.step)
      FROM changed, LATERAL (VALUES (was, -1), (changed.score, 1)) move(score, step), generate_series(0, ${TOP_DEPTH}::int) d
      WHERE move.score IS NOT NULL GROUP BY 1, 2, 3 HAVING sum(move.step) <> 0
      ON CONFLICT (board, depth, prefix) DO UPDATE SET count = c.count + EXCLUDED.count
      RETURNING *
    )
    SELECT board, depth, prefix::text FROM counted WHERE count = 0`;
  if (emptied.length === 0) return;
  await tx.exec`
    DELETE FROM "StandingCount" c USING jsonb_to_recordset(${JSON.stringify(emptied)}::jsonb) AS e(board text, depth int, prefix bigint)
    WHERE (c.board, c.depth, c.prefix) = (e.board, e.depth, e.prefix)`;
}
