import { stillHeld, type RowClass } from '../../../content';
import { Prisma } from '../../../core/database';
import { Item } from '../../economy/bag';
import { Currency } from '../../economy/wallet';

/** Mail for a filter or a segment counts only those whom it has reached, since the others are not known yet. */
function unclaimed(rowClass: RowClass, list: string, key: string) {
  return stillHeld(rowClass, {
    text: ['is in the unclaimed mail of {players}', '仍在{players}未领取的邮件中'],
    indexed: true,
    holders: (ids, now) => Prisma.sql`
      SELECT line ->> ${key}::text AS "rowId", waiting."accountId"
      FROM "Mail" m, jsonb_array_elements(m.reward -> ${list}::text) AS line, LATERAL (
        SELECT "accountId" FROM "MailReceipt" WHERE "mailId" = m.id AND "claimedAt" IS NULL AND m.audience <> 'EVERYONE'
        UNION ALL SELECT unnest(m."pendingAccountIds")
        UNION ALL SELECT a.id FROM "Account" a
          WHERE m.audience = 'EVERYONE' AND a."erasedAt" IS NULL AND (m."includeLaterSignUps" OR a."createdAt" <= m."sendAt")
            AND NOT EXISTS (SELECT FROM "MailReceipt" WHERE "accountId" = a.id AND "mailId" = m.id AND "claimedAt" IS NOT NULL)
      ) waiting
      WHERE line ->> ${key}::text = ANY(${ids}) AND m."recalledAt" IS NULL AND (m."expiresAt" IS NULL OR m."expiresAt" > ${now})`,
  });
}

export const attachmentsInMail = [unclaimed(Item, 'items', 'itemId'), unclaimed(Currency, 'currencies', 'currencyId')];
