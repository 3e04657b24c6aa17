import type { Command } from '../../../core/command';
import { Prisma, type MailReceipt } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { toJson } from '../../../core/json';
import { say } from '../../../core/messages';
import { lockOwnAccount } from '../../players/accounts';
import { requireMail, type Attachments, type InboxMail, type Mailbox } from './inbox';

export const mailboxOf = ({ tx, actor, now }: Command): Mailbox => ({ reader: tx, accountId: actor.id, now });

/** Whatever the player does to a mail also marks it read, and the first time is kept. The account is locked. */
export async function markMail(
  command: Command,
  mail: InboxMail,
  marks: Partial<Pick<MailReceipt, 'claimedAt' | 'deletedAt'>> = {},
  withheld?: Attachments | null,
) {
  const key = { accountId: command.actor.id, mailId: mail.id };
  const data = { ...marks, readAt: mail.readAt ?? command.now };
  const stored = { ...data, ...(withheld !== undefined && { withheld: toJson(withheld) ?? Prisma.DbNull }) };
  await command.tx.mailReceipt.upsert({
    where: { accountId_mailId: key },
    create: { ...key, ...stored },
    update: stored,
  });
  return { ...mail, ...data };
}

export async function readMail(command: Command, id: string): Promise<InboxMail> {
  await lockOwnAccount(command);
  return markMail(command, await requireMail(mailboxOf(command), id));
}

export async function deleteMail(command: Command, id: string): Promise<InboxMail> {
  await lockOwnAccount(command);
  const mail = await requireMail(mailboxOf(command), id);
  const earnerId = mail.reward?.characterId;
  const isOrphaned = earnerId && (await command.tx.character.count({ where: { id: earnerId, deletedAt: null } })) === 0;
  if (mail.reward && !mail.claimedAt && !isOrphaned) throw new Refusal('NOT_ALLOWED', say('claimBeforeDeleting'));
  return markMail(command, mail, { deletedAt: command.now });
}
