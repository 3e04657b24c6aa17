import { sha256 } from '../../../core/crypto';
import { Prisma, type Score, type Tx } from '../../../core/database';
import { DEFAULT_PAGE_SIZE, type PageArgs } from '../../../graphql/connection';
import { decodeCursor, encodeCursor } from '../../../graphql/cursor';
import { toColumnValue } from '../../../graphql/page-in-database';
import { countShown, isShown, rankOf, uncounted } from './counts';
import { scoreId } from './post-score';
import type { ScoreBoard } from './score-board';
import { brokenRank, singleRanks } from './tie-break';

/** Where a score stands in its period's order. It says nothing of whose it is, so it serves as a cursor. */
export interface Position {
  merit: number;
  sequence: number;
}

type Found = Pick<Score, 'id' | 'periodId' | 'accountId' | 'paidRank' | 'isForfeited'> &
  Position & { score: number; postedAt: string; name: string | null };
export type Standing = Found & { rank: number };

interface Reading {
  page: Found[] | null;
  /** Of the two highest scores on the page. */
  firstRanks: number[];
  /** Of the first score on the page, with its tie broken. */
  topRank: number | null;
  singleRanks: number;
  mine: Standing | null;
  totalCount: number;
}

/** The scores of a period from after a position, best first. */
export function scoresAfter(periodId: string, position: Position | null, also = Prisma.empty): Prisma.Sql {
  const past =
    position && Prisma.sql`AND (-merit, sequence) > (${-position.merit}::bigint, ${position.sequence}::bigint)`;
  return Prisma.sql`"Score" WHERE "periodId" = ${periodId} ${past ?? Prisma.empty} ${also} ORDER BY -"Score".merit, "Score".sequence`;
}

/** A sign-in name is half of a credential, and a support code proves whose account it is, so neither is shown. */
export const CHARACTER_NAME = Prisma.sql`(
  SELECT c.name FROM "Character" c WHERE c."accountId" = s."accountId" AND c."deletedAt" IS NULL
  ORDER BY c.id IS DISTINCT FROM (SELECT "selectedCharacterId" FROM "Account" WHERE id = s."accountId"), c."createdAt", c.id
  LIMIT 1)`;

export const tagOf = (accountId: string): string => sha256(`tag ${accountId}`).slice(0, 6).toUpperCase();

export function positionIn(cursor: string | null | undefined): Position | null {
  if (!cursor) return null;
  const [merit = 0, sequence = 0] = decodeCursor(cursor, 2).map((value) => Number(toColumnValue(value, 'bigint')));
  return { merit, sequence };
}

/** Where a page of this size starts if the player is in its middle. Null is the top. */
export async function positionAround(reader: Tx, periodId: string, accountId: string, size: number, now: Date) {
  const [position] = await reader.sql<Position[]>`
    SELECT above.merit::float8, above.sequence::float8 FROM "Score" own, LATERAL (
      SELECT merit, sequence FROM "Score"
      WHERE "periodId" = ${periodId} AND (-merit, sequence) < (-own.merit, own.sequence) AND ${isShown(now)}
      ORDER BY -merit DESC, sequence DESC OFFSET ${Math.max(0, Math.floor((size - 1) / 2))} LIMIT 1
    ) above WHERE own.id = ${scoreId(periodId, accountId)}`;
  return position ?? null;
}

/** A page may begin in the midst of a tie. From its second score on, ranks follow from places. */
function ranked(page: Found[], { firstRanks, topRank, singleRanks: last }: Reading): Standing[] {
  const [firstRank = 1, secondRank = 1] = firstRanks;
  const tiedAtFirst = page.filter(({ merit }) => merit === page[0]?.merit).length;
  let rank = firstRank;
  return page.map((found, index) => {
    if (index > 0 && found.merit !== page[index - 1]?.merit) rank = secondRank + index - tiedAtFirst;
    const place = (topRank ?? 1) + index;
    return { ...found, rank: place <= last ? place : Math.max(rank, last + 1) };
  });
}

interface Asked extends Pick<PageArgs, 'first'> {
  /** Among them the period's, unless it is gone. */
  boards: readonly ScoreBoard[];
  periodId: string;
  start: Position | null;
  /** Whose score is `mine`. */
  accountId?: string;
  now: Date;
}

/** One statement, so that the page, the count and the player's own rank describe the same moment. */
export async function readStandings(reader: Tx, { boards, periodId, first, start, accountId, now }: Asked) {
  const size = first ?? DEFAULT_PAGE_SIZE;
  const [reading] = await reader.sql<Reading[]>`
    WITH ${uncounted(now)}, page AS (
      SELECT * FROM ${scoresAfter(periodId, start, Prisma.sql`AND ${isShown(now)}`)} LIMIT ${size + 1})
    SELECT
      (SELECT jsonb_agg(entry ORDER BY merit DESC, sequence) FROM (SELECT s.*, ${CHARACTER_NAME} FROM page s) entry) AS page,
      to_jsonb(ARRAY(
        SELECT ${rankOf(periodId, Prisma.sql`top.merit`)}
        FROM (SELECT DISTINCT merit FROM page ORDER BY merit DESC LIMIT 2) top ORDER BY top.merit DESC)) AS "firstRanks",
      (SELECT ${brokenRank(boards, now)} FROM (SELECT * FROM page ORDER BY merit DESC, sequence LIMIT 1) s) AS "topRank",
      ${singleRanks(boards, periodId)} AS "singleRanks",
      (SELECT to_jsonb(entry) FROM (
        SELECT s.*, ${CHARACTER_NAME}, ${brokenRank(boards, now)} AS rank
        FROM "Score" s WHERE id = ${scoreId(periodId, accountId ?? '')} AND ${isShown(now)}) entry) AS mine,
      ${countShown(periodId)} AS "totalCount"`;
  if (!reading) throw new Error('The score board gave no answer.');

  const { page, mine, totalCount } = reading;
  const nodes = ranked(page?.slice(0, size) ?? [], reading);
  const last = nodes.at(-1);
  const endCursor = last ? encodeCursor([last.merit, last.sequence]) : null;
  return { nodes, mine, totalCount, pageInfo: { hasNextPage: (page?.length ?? 0) > size, endCursor } };
}
