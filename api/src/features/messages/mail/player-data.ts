import type { Command } from '../../../core/command';
import type { PlayerData } from '../../../hooks/feature';
import { ERASED } from '../../players/privacy';
import { mapMessage, scrubMessages } from '../../shared/translations';
import { withdrawNoticesNaming } from './notices';

/** What went to this player alone is about them, whatever it says. So are the copies of it that others keep. */
async function blankMailToOne({ tx }: Command, accountId: string): Promise<void> {
  await tx.exec`
    WITH blanked AS (
      UPDATE "Mail" SET title = ${ERASED}, body = ${ERASED}, translations = '[]'
      WHERE audience <> 'EVERYONE' AND greatest("plannedCount", "deliveredCount") <= 1 AND id IN (
        SELECT "mailId" FROM "MailReceipt" WHERE "accountId" = ${accountId}
        UNION SELECT id FROM "Mail" WHERE "finishedAt" IS NULL AND ${accountId} = ANY("pendingAccountIds")
        UNION SELECT "targetId" FROM "AuditLog" WHERE "accountId" = ${accountId} AND "targetType" = 'Mail')
      RETURNING id
    ), entries AS (
      UPDATE "AuditLog" SET "accountId" = ${accountId} WHERE "accountId" IS NULL AND "targetId" IN (SELECT id FROM blanked)
    ), repairs AS (
      UPDATE "Repair" SET title = ${ERASED} WHERE cause = 'MAIL' AND "subjectId" IN (SELECT id FROM blanked)
    )
    UPDATE "IdempotencyRecord" SET result = NULL
    WHERE "accountId" IS NULL AND result #>> '{result,id}' IN (SELECT id FROM blanked)`;
}

export const mailData: PlayerData = {
  async export(reader, accountId) {
    const mail = { select: { title: true, body: true, reward: true, sendAt: true } };
    return {
      mail: await reader.mailReceipt.findMany({ where: { accountId }, omit: { accountId: true }, include: { mail } }),
    };
  },

  /** Receipts stay, since they hold no text and explain the ledger. A mail may address the player by name. */
  async erase(command, accountId, mentions) {
    const { tx } = command;
    await withdrawNoticesNaming(command, accountId);
    await blankMailToOne(command, accountId);
    const where = {
      audience: 'PLAYERS' as const,
      OR: [mentions.in('title'), mentions.in('body'), { receipts: { some: { accountId } } }],
    };
    for (const mail of await tx.mail.findMany({ where })) {
      const isForMany = mail.automatic || mail.plannedCount > 1;
      const data = mapMessage(mail, isForMany ? mentions.removeEvident : mentions.remove);
      await tx.mail.update({ where: { id: mail.id }, data });
    }
    await scrubMessages(tx, 'Mail', mentions);
  },
};
