import { defineWrite, insertStatement, Prisma, type Enrolment } from '../../../core/database';
import type { PlayerData } from '../../../hooks/feature';

/** The first one counts. In one order, so that two processes cannot deadlock. */
export function storeEnrolments(rows: Enrolment[]): Prisma.Sql {
  const keyOf = ({ accountId, campaignId }: Enrolment) => `${accountId} ${campaignId}`;
  const sorted = rows.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  return Prisma.sql`${insertStatement('Enrolment', sorted)} ON CONFLICT DO NOTHING`;
}

export const newEnrolment = defineWrite<Enrolment>(storeEnrolments);

export const enrolmentData: PlayerData = {
  export: async (reader, accountId) => ({
    experiments: await reader.sql`
      SELECT name, arm, at AS "firstServedAt" FROM "Enrolment" JOIN "Campaign" ON id = "campaignId"
      WHERE "accountId" = ${accountId} ORDER BY at, sequence`,
  }),
};
