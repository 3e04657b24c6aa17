import type { Command } from '../../../core/command';
import type { Account } from '../../../core/database';
import { invalidField, taken } from '../../../core/errors';
import { say } from '../../../core/messages';
import { fold } from '../../../core/text';
import { toPlayerAccount, type PlayerAccount } from './game-types';
import { recordEvent } from './history';
import { lockName, lockOwnAccount } from './lock-account';

/** One plain mailbox: nothing that could add a recipient or a header. */
const MAILBOX = /^[^\s\p{C}@<>()[\]\\,;:"]+@(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u;
const FORMER_EMAILS_KEPT = 20;

export function parseEmail(typed: string, path: string): string {
  const email = typed.trim().normalize('NFC');
  if (email.length > 254 || !MAILBOX.test(email)) throw invalidField(path, say('email'), 'email');
  return email;
}

/** Sets the address of a locked account. Nothing, or blank text, removes it. */
export async function changeEmail(
  { tx }: Command,
  account: Account,
  typed: string | null | undefined,
): Promise<Account> {
  const email = typed?.trim() ? parseEmail(typed, 'email') : null;
  const emailKey = email && fold(email);
  if (emailKey !== null) {
    await lockName(tx, 'email', emailKey);
    if ((await tx.account.count({ where: { emailKey, id: { not: account.id } } })) > 0) {
      throw taken('email', say('emailTaken'));
    }
  }
  const formerEmails = [...new Set([...account.formerEmails, ...(account.email ? [account.email] : [])])];
  return tx.account.update({
    where: { id: account.id },
    data: { email, emailKey, formerEmails: formerEmails.slice(-FORMER_EMAILS_KEPT) },
  });
}

export async function setEmail(command: Command, email: string | null | undefined): Promise<PlayerAccount> {
  const account = await changeEmail(command, await lockOwnAccount(command), email);
  recordEvent(command, account.id, 'setEmail');
  return toPlayerAccount(account);
}
