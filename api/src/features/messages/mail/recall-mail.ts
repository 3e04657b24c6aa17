import { addTime } from '../../../core/clock';
import type { Command } from '../../../core/command';
import type { Mail } from '../../../core/database';
import { notFound, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import type { Attachments } from './inbox';
import { isKeptFromEveryone } from './sent-mail';

/** Stops the delivery and takes the mail from every inbox where it is unclaimed. What was claimed stays paid. */
export async function recallMail(command: Command, id: string): Promise<Mail> {
  const { tx, now } = command;
  // Waits for the claims that are under way, each of which holds a share of this lock.
  await tx.exec`SELECT FROM "Mail" WHERE id = ${id} FOR UPDATE`;
  const mail = await tx.mail.findUnique({ where: { id } });
  if (!mail) throw notFound('mail', id);
  if (mail.recalledAt) throw new Refusal('CONFLICT', say('mailRecalled'));
  if ((mail.reward as Attachments | null)?.owedFor) throw new Refusal('NOT_ALLOWED', say('mailIsPaidFor'));

  command.describe({
    after: { claimed: await tx.mailReceipt.count({ where: { mailId: id, claimedAt: { not: null } } }) },
  });
  // One that never went out counts as recalled before its time.
  const sendAt = mail.sendAt <= now && (await isKeptFromEveryone(tx, mail)) ? addTime(now, 1) : undefined;
  return tx.mail.update({
    where: { id },
    data: { sendAt, recalledAt: now, finishedAt: mail.finishedAt ?? now, pendingAccountIds: [] },
  });
}
