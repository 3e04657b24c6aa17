import { Prisma } from '../../../core/database';
import { isShown, rankOf } from './counts';
import { lastPaidRank, seriesOf, type ScoreBoard } from './score-board';

// A rank that pays goes to one player, the first to reach its score. Below those ranks equal scores share one, so
// finding a rank counts no more of a tie than there are rewards: 500 equal scores for 3 rewards rank 1, 2, 3, 4, 4, …

/** Down to which rank a period breaks ties. One that is finished is not moved by later rewards. */
export function singleRanks(boards: readonly ScoreBoard[], periodId: string | Prisma.Sql): Prisma.Sql {
  const breaking = boards.filter(({ ties }) => ties === 'FIRST_WINS');
  const bySeries = JSON.stringify(Object.fromEntries(breaking.map((board) => [seriesOf(board), lastPaidRank(board)])));
  return Prisma.sql`coalesce((
    SELECT CASE WHEN "finishedAt" IS NULL THEN last::int ELSE "paidCount" END
    FROM "ScorePeriod" p JOIN jsonb_each_text(${bySeries}::jsonb) AS board(series, last) USING (series)
    WHERE p.id = ${periodId}), 0)`;
}

/** The rank of the score in the row `s`, from the one that it would share. It needs `uncounted`. */
export function brokenRank(
  boards: readonly ScoreBoard[],
  now: Date,
  shared = rankOf(Prisma.sql`s."periodId"`, Prisma.sql`s.merit`),
): Prisma.Sql {
  return Prisma.sql`(
    SELECT tie.rank + (SELECT count(*)::int FROM (
      SELECT FROM "Score" WHERE "periodId" = s."periodId" AND -merit = -s.merit AND sequence < s.sequence AND ${isShown(now)}
      ORDER BY sequence LIMIT greatest(0, ${singleRanks(boards, Prisma.sql`s."periodId"`)} + 1 - tie.rank)) earlier)
    FROM (SELECT ${shared} AS rank OFFSET 0) tie)`;
}
