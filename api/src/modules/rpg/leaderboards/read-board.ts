import { Prisma } from '../../../core/database';
import type { Services } from '../../../core/services';
import { DEFAULT_PAGE_SIZE, type PageArgs } from '../../../graphql/connection';
import { badCursor, decodeCursor, encodeCursor } from '../../../graphql/cursor';
import { countAbove, countAll, countEqual } from '../../../features/shared/ranking';
import { refresherOf } from './refresher';
import type { Board, Leaderboard, LeaderboardEntry } from './types';

/** A character that was deleted since the last refresh has no name. */
type Found = Pick<LeaderboardEntry, 'characterId' | 'classId' | 'score'> & { name: string | null; ties: number };

interface Reading {
  page: Found[] | null;
  abovePage: number;
  mine: LeaderboardEntry | null;
  totalCount: number;
  refreshedAt: Date | null;
}

function pastCursor(after?: string | null): Prisma.Sql {
  if (!after) return Prisma.empty;
  const [score, id] = decodeCursor(after, 2);
  if (!Number.isSafeInteger(score) || typeof id !== 'string') throw badCursor();
  return Prisma.sql`AND (-score, "characterId" COLLATE "C") > (${-Number(score)}::bigint, ${id})`;
}

function ranked(page: Found[], abovePage: number): LeaderboardEntry[] {
  let rank = abovePage + 1;
  return page.flatMap(({ characterId, name, classId, score }, index) => {
    const previous = page[index - 1];
    if (previous && previous.score !== score) rank += previous.ties;
    return name === null ? [] : [{ rank, characterId, name, classId, score }];
  });
}

/** One statement, so that the page, the count and the player's own rank describe the same moment. */
export async function readBoard(
  services: Services,
  board: Board,
  { first, after }: PageArgs,
  ownId: string | null,
): Promise<Leaderboard> {
  const size = first ?? DEFAULT_PAGE_SIZE;
  const past = pastCursor(after);
  const catchingUp = !(await refresherOf(services).ensureFresh());
  const [reading] = await services.db.client.sql<Reading[]>`
    WITH page AS (
      SELECT "characterId", score FROM "Standing" WHERE board = ${board} ${past}
      ORDER BY -score, "characterId" COLLATE "C" LIMIT ${size + 1}
    )
    SELECT
      (SELECT jsonb_agg(entry ORDER BY score DESC, "characterId" COLLATE "C") FROM (
        SELECT p.*, c.name, c."classId",
          ${countEqual(board, Prisma.sql`p.score`)} AS ties
        FROM page p LEFT JOIN "Character" c ON c.id = p."characterId" AND c."deletedAt" IS NULL
      ) entry) AS page,
      (SELECT ${countAbove(board, Prisma.sql`top.score`)} FROM (SELECT max(score) AS score FROM page) top) AS "abovePage",
      (SELECT to_jsonb(entry) FROM (
        SELECT s."characterId", s.score, c.name, c."classId", 1 + ${countAbove(board, Prisma.sql`s.score`)} AS rank
        FROM "Standing" s JOIN "Character" c ON c.id = s."characterId" WHERE s."characterId" = ${ownId} AND s.board = ${board}
      ) entry) AS mine,
      ${countAll(board)} AS "totalCount",
      (SELECT "refreshedAt" FROM "LeaderboardState") AS "refreshedAt"`;
  if (!reading) throw new Error('The leaderboard gave no answer.');

  const { page, abovePage, ...rest } = reading;
  const shown = page?.slice(0, size) ?? [];
  const last = shown.at(-1);
  const pageInfo = {
    hasNextPage: (page?.length ?? 0) > size,
    endCursor: last ? encodeCursor([last.score, last.characterId]) : null,
  };
  return { ...rest, nodes: ranked(shown, abovePage), pageInfo, catchingUp };
}
