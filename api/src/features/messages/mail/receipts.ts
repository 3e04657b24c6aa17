import type { Command } from '../../../core/command';
import { upserts } from '../../../core/database';
import { Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { lockOwnAccount } from '../../players/accounts';
import { requireMail, type InboxMail, type Mailbox } from './inbox';

export const mailboxOf = ({ tx, actor, now }: Command): Mailbox => ({ reader: tx, accountId: actor.id, now });

const newMarks = upserts('MailReceipt', ['accountId', 'mailId'], ['readAt', 'deletedAt']);

/** Whatever the player does to a mail also marks it read, and the first time is kept. The account is locked. */
function markMail({ write, actor, now }: Command, mail: InboxMail, deletedAt: Date | null = null): InboxMail {
  const marks = { readAt: mail.readAt ?? now, deletedAt };
  write(newMarks({ accountId: actor.id, mailId: mail.id, ...marks }));
  return { ...mail, ...marks };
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
  return markMail(command, mail, command.now);
}
