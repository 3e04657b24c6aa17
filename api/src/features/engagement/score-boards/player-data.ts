import { Prisma } from '../../../core/database';
import type { PlayerData } from '../../../hooks/feature';
import { deleteScores } from './counts';

export const scoreData: PlayerData = {
  export: async (reader, accountId) => ({
    scores: await reader.sql`
      SELECT p."boardId", p."startsAt", p."endsAt", s.score::float8, s."postedAt", s."paidRank", s."isForfeited"
      FROM "Score" s JOIN "ScorePeriod" p ON p.id = s."periodId" WHERE s."accountId" = ${accountId} ORDER BY s.sequence`,
  }),
  erase: ({ tx }, accountId) => deleteScores(tx, Prisma.sql`"accountId" = ${accountId}`),
};
