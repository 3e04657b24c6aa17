import type { PlayerLinks } from '../../../core/command';
import { Prisma } from '../../../core/database';

export const mailLinks: PlayerLinks = {
  /** A recall empties the list of those not yet reached, so the entry of the sending is asked. */
  playersOf: ({ ids }) => Prisma.sql`
    SELECT unnest("accountIds" || "accountId") FROM "AuditLog"
    WHERE "targetId" = ANY(${ids}::text[]) AND action IN ('sendMail', 'sendTestMail')`,
  recordsOf: (accountIds) => Prisma.sql`
    SELECT id FROM "Mail" m JOIN "MailReceipt" r ON r."mailId" = m.id
      WHERE r."accountId" = ANY(${accountIds}::text[]) AND NOT automatic AND audience <> 'EVERYONE'
    UNION SELECT id FROM "Mail" WHERE "finishedAt" IS NULL AND "pendingAccountIds" && ${accountIds}::text[]`,
};
