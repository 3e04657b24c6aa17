import { SYSTEM } from '../../../core/actor';
import { deleteInChunks } from '../../../core/background';
import { addTime, DAY } from '../../../core/clock';
import type { Command } from '../../../core/command';
import { newId } from '../../../core/crypto';
import type { MailChannel } from '../../../core/database';
import { toJson } from '../../../core/json';
import type { Services } from '../../../core/services';
import type { Translated } from '../../../graphql/directives/decorators';
import { deliverSome } from './delivery';
import type { Attachments } from './inbox';

const KEPT_FOR = 30 * DAY;

export interface NoticeText {
  title: Translated;
  body: Translated;
}

interface Notice extends NoticeText {
  channel: MailChannel;
  accountIds: string[];
  /** The players whom the text names. */
  namedAccountIds?: string[];
  /** With one, the mail never expires. */
  reward?: Attachments;
  everyTime?: boolean;
  /** For a sender that keeps track of its mail. */
  id?: string;
}

/** Mail from a game rule. Whoever has the same text unread does not get it again, unless it is for `everyTime` or pays. */
export async function sendNotice(command: Command, notice: Notice): Promise<void> {
  const { tx, now } = command;
  const { id = newId(), channel, accountIds, namedAccountIds = [], reward, everyTime } = notice;
  const [[title, zhTitle], [body, zhBody]] = [notice.title, notice.body];
  const unread =
    reward || everyTime
      ? []
      : await tx.mailReceipt.findMany({
          where: {
            accountId: { in: accountIds },
            readAt: null,
            mail: { automatic: true, title, body, expiresAt: { gt: now } },
          },
        });
  const recipients = [...new Set(accountIds)].filter((id) => !unread.some(({ accountId }) => accountId === id));
  if (recipients.length === 0) return;

  const mail = await tx.mail.create({
    data: {
      ...{ id, channel, title, body, translations: [{ locale: 'zh', title: zhTitle, body: zhBody }] },
      ...{ automatic: true, namedAccountIds, isTest: false, senderName: SYSTEM.name, includeLaterSignUps: false },
      ...{ createdAt: now, sendAt: now, expiresAt: reward ? null : addTime(now, KEPT_FOR) },
      reward: toJson(reward) ?? undefined,
      audience: 'PLAYERS',
      pendingAccountIds: recipients,
      plannedCount: recipients.length,
    },
  });
  await deliverSome(command, mail);
}

/** Blanked and expired, not deleted, since a recipient may be marking one read. */
export async function withdrawNoticesNaming({ tx, now }: Command, accountId: string): Promise<void> {
  await tx.mail.updateMany({
    where: { namedAccountIds: { has: accountId } },
    data: { title: '', body: '', translations: [], namedAccountIds: [], expiresAt: now },
  });
}

/** Mail with attachments is never deleted, since it explains the ledger. */
export function pruneNotices({ db, clock }: Services, stopping: AbortSignal): Promise<void> {
  const cutoff = addTime(clock.now(), -DAY);
  return deleteInChunks(
    (limit) => db.client.exec`
      WITH old AS (
        SELECT id FROM "Mail" WHERE automatic AND reward IS NULL AND "expiresAt" < ${cutoff}
        LIMIT ${limit} FOR UPDATE SKIP LOCKED
      ), receipts AS (DELETE FROM "MailReceipt" WHERE "mailId" IN (SELECT id FROM old))
      DELETE FROM "Mail" WHERE id IN (SELECT id FROM old)`,
    stopping,
  );
}
