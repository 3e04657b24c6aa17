import { MailChannel, Prisma, type Mail, type MailReceipt, type Tx } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { DEFAULT_PAGE_SIZE, type Connection, type PageArgs } from '../../../graphql/connection';
import { decodeCursor } from '../../../graphql/cursor';
import { toColumnValue, toConnection } from '../../../graphql/page-in-database';
import type { Payout } from '../../economy/player';
import type { Reward } from '../../economy/rewards';
import type { Cause } from '../../economy/wallet';
import { forgottenBefore } from './retention';

export interface Attachments extends Payout {
  /** The character that earned it, and alone may have it. */
  characterId?: string | null;
  /** The record that owes it. The ledger then names that instead of the mail, and `owedMailClaimed` is triggered. */
  owedFor?: Cause;
}

/** A mail as it stands for one account. */
export type InboxMail = Pick<
  Mail,
  'id' | 'sequence' | 'channel' | 'title' | 'body' | 'translations' | 'sendAt' | 'expiresAt' | 'recalledAt'
> &
  Pick<MailReceipt, 'readAt' | 'claimedAt' | 'deletedAt'> & {
    reward: (Reward & Attachments) | null;
    isPaidInPart: boolean;
  };

export interface Mailbox {
  reader: Tx;
  accountId: string;
  now: Date;
}

/**
 * Everything that has been sent to the account: what it has a receipt for, and what went to everyone in its time,
 * unless that is on hold after a restore. A mail that was paid in part stands as unclaimed with the rest, and no longer
 * expires.
 */
export function everSentTo({ accountId, now }: Mailbox): Prisma.Sql {
  return Prisma.sql`(
    SELECT m.id, m.sequence, m.channel::text, m.title, m.body, m.translations, m."sendAt", m."recalledAt", r."readAt",
      r."deletedAt", r.withheld IS NOT NULL AS "isPaidInPart", coalesce(r.withheld, m.reward) AS reward,
      CASE WHEN r.withheld IS NULL THEN m."expiresAt" END AS "expiresAt",
      CASE WHEN r.withheld IS NULL THEN r."claimedAt" END AS "claimedAt"
    FROM (
      SELECT "mailId" AS id FROM "MailReceipt" WHERE "accountId" = ${accountId}
      UNION
      SELECT id FROM "Mail" WHERE audience = 'EVERYONE' AND "sendAt" <= least(${now}::timestamptz, "recalledAt")
        AND least("expiresAt", "recalledAt", ${now}::timestamptz) >= ${forgottenBefore(now)}
        AND ("finishedAt" IS NOT NULL OR NOT EXISTS (SELECT FROM "Restore" WHERE "releasedAt" IS NULL))
        AND ("includeLaterSignUps" OR "sendAt" >= (SELECT "createdAt" FROM "Account" WHERE id = ${accountId}))
    ) sent
    JOIN "Mail" m USING (id) LEFT JOIN "MailReceipt" r ON r."mailId" = m.id AND r."accountId" = ${accountId}
  ) mail`;
}

/** What the player sees of that. Conditions may be added with AND. */
export function inboxOf(mailbox: Mailbox, channel?: MailChannel | null): Prisma.Sql {
  return Prisma.sql`${everSentTo(mailbox)}
    WHERE "deletedAt" IS NULL AND ("expiresAt" IS NULL OR "expiresAt" > ${mailbox.now})
      AND ("recalledAt" IS NULL OR "claimedAt" IS NOT NULL) ${channel ? Prisma.sql`AND channel = ${channel}` : Prisma.empty}`;
}

export const IS_UNCLAIMED = Prisma.sql`reward IS NOT NULL AND "claimedAt" IS NULL`;

/** `source` ends in a WHERE clause. Newest first. */
export async function pageOfMail(
  reader: Tx,
  source: Prisma.Sql,
  { first, after }: PageArgs,
): Promise<Connection<InboxMail>> {
  const size = first ?? DEFAULT_PAGE_SIZE;
  const cursor = after ? decodeCursor(after, 2) : null;
  const past = cursor
    ? Prisma.sql`AND ("sendAt", sequence) < (${toColumnValue(cursor[0], 'time')}::timestamptz, ${toColumnValue(cursor[1], 'bigint')}::bigint)`
    : Prisma.empty;
  const rows = await reader.sql<
    InboxMail[]
  >`SELECT * FROM ${source} ${past} ORDER BY "sendAt" DESC, sequence DESC LIMIT ${size + 1}`;
  const count = async () => (await reader.sql<{ count: number }[]>`SELECT count(*)::int FROM ${source}`)[0]?.count ?? 0;
  return toConnection(rows, size, ({ sendAt, sequence }) => [sendAt, sequence], count);
}

export const NO_SUCH_MAIL = new Refusal('NOT_FOUND', say('noSuchMail'));

export async function requireMail(mailbox: Mailbox, id: string): Promise<InboxMail> {
  const [mail] = await mailbox.reader.sql<InboxMail[]>`SELECT * FROM ${inboxOf(mailbox)} AND id = ${id}`;
  if (!mail) throw NO_SUCH_MAIL;
  return mail;
}

export async function countByChannel(mailbox: Mailbox) {
  const counts = await mailbox.reader.sql<{ channel: MailChannel; unread: number; unclaimed: number }[]>`
    SELECT channel, count(*) FILTER (WHERE "readAt" IS NULL)::int AS unread, count(*) FILTER (WHERE ${IS_UNCLAIMED})::int AS unclaimed
    FROM ${inboxOf(mailbox)} GROUP BY channel`;
  return Object.values(MailChannel).map(
    (channel) => counts.find((row) => row.channel === channel) ?? { channel, unread: 0, unclaimed: 0 },
  );
}
