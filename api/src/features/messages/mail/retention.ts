import { deleteInChunks } from '../../../core/background';
import { addTime, DAY } from '../../../core/clock';
import { Prisma } from '../../../core/database';
import type { Services } from '../../../core/services';

/** What ended before this has left every inbox and every player's page. */
export const forgottenBefore = (now: Date) => addTime(now, -400 * DAY);

/**
 * Deletes the receipts whose absence lets nobody claim again: those of mail that has expired or was recalled, and
 * deleted ones of mail that reached an inbox only by its receipt. The mail keeps their counts.
 */
export async function pruneReceipts({ db, clock }: Services, stopping: AbortSignal): Promise<void> {
  const cutoff = forgottenBefore(clock.now());
  const conditions = [
    Prisma.sql`least(m."expiresAt", m."recalledAt") < ${cutoff} AND (r.withheld IS NULL OR m."recalledAt" IS NOT NULL)`,
    Prisma.sql`r."deletedAt" < ${cutoff} AND m.audience <> 'EVERYONE'`,
  ];
  for (const isOver of conditions) {
    await deleteInChunks(async (limit) => {
      const [deleted] = await db.client.sql<{ count: number }[]>`
        WITH gone AS (
          DELETE FROM "MailReceipt" WHERE ("accountId", "mailId") IN (
            SELECT r."accountId", r."mailId" FROM "MailReceipt" r JOIN "Mail" m ON m.id = r."mailId"
            WHERE m."finishedAt" IS NOT NULL AND ${isOver} LIMIT ${limit})
          RETURNING "mailId", "readAt", "claimedAt"
        ), counted AS (
          UPDATE "Mail" SET "prunedReads" = "prunedReads" + reads, "prunedClaims" = "prunedClaims" + claims
          FROM (SELECT "mailId", count("readAt") AS reads, count("claimedAt") AS claims FROM gone GROUP BY 1) totals
          WHERE id = "mailId"
        )
        SELECT count(*)::int FROM gone`;
      return deleted?.count ?? 0;
    }, stopping);
  }
}
