import { SYSTEM } from '../../core/actor';
import { addTime, DAY } from '../../core/clock';
import type { Command } from '../../core/command';
import { newId } from '../../core/crypto';
import { Prisma, type MailChannel, type Tx } from '../../core/database';
import { deleteInChunks } from '../../core/housekeeping';
import type { Services } from '../../core/services';
import type { Translated } from '../../graphql/directives/decorators';
import { deliverSome } from './delivery';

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
}

/** Mail without attachments from a game rule. Whoever has the same text unread does not get it again. */
export async function sendNotice(command: Command, notice: Notice): Promise<void> {
  const { tx, now } = command;
  const { channel, accountIds, namedAccountIds = [] } = notice;
  const [[title, zhTitle], [body, zhBody]] = [notice.title, notice.body];
  const unread = await tx.mailReceipt.findMany({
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
      ...{ id: newId(), channel, title, body, translations: [{ locale: 'zh', title: zhTitle, body: zhBody }] },
      ...{ automatic: true, namedAccountIds, isTest: false, senderName: SYSTEM.name, includeLaterSignUps: false },
      ...{ createdAt: now, sendAt: now, expiresAt: addTime(now, KEPT_FOR) },
      audience: 'PLAYERS',
      pendingAccountIds: recipients,
      plannedCount: recipients.length,
    },
  });
  await deliverSome(command, mail);
}

/** Mail with attachments is never deleted, since it explains the ledger. */
export async function deleteNotices(tx: Tx, where: Prisma.MailWhereInput, take?: number): Promise<number> {
  const notices = await tx.mail.findMany({
    where: { ...where, automatic: true, reward: { equals: Prisma.AnyNull } },
    select: { id: true },
    take,
  });
  const ids = notices.map(({ id }) => id);
  await tx.$executeRaw`DELETE FROM "MailReceipt" WHERE "mailId" = ANY(${ids}::text[])`;
  return tx.$executeRaw`DELETE FROM "Mail" WHERE id = ANY(${ids}::text[])`;
}

export function pruneNotices({ db, clock }: Services): Promise<void> {
  const expired = { expiresAt: { lt: clock.now() } };
  return deleteInChunks((limit) => db.transaction((tx) => deleteNotices(tx, expired, limit)));
}
