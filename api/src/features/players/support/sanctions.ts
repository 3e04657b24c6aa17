import type { Command } from '../../../core/command';
import { invalidField } from '../../../core/errors';
import { say } from '../../../core/messages';
import { isBanned, lockTargetAccount, revokeTokens, viewAfter, type AccountView } from '../accounts';

export async function kickPlayer(command: Command, accountId: string, reason: string): Promise<AccountView> {
  await lockTargetAccount(command, accountId);
  await revokeTokens(command, accountId, { kind: 'KICKED', reason });
  return viewAfter(command, accountId);
}

/** Banning a banned player replaces the reason and the end. */
export async function banPlayer(
  command: Command,
  accountId: string,
  reason: string,
  until: Date | null,
): Promise<AccountView> {
  const { tx, now } = command;
  if (until && until <= now) throw invalidField('until', say('future'), 'future');
  const account = await lockTargetAccount(command, accountId);

  await tx.account.update({ where: { id: accountId }, data: { bannedAt: now, bannedUntil: until, banReason: reason } });
  await revokeTokens(command, accountId, { kind: 'BANNED', reason, until: until?.toISOString() });
  command.describe({ before: { banned: isBanned(account, now) }, after: { banned: true, bannedUntil: until } });
  return viewAfter(command, accountId);
}

export async function unbanPlayer(command: Command, accountId: string): Promise<AccountView> {
  const account = await lockTargetAccount(command, accountId);
  await command.tx.account.update({
    where: { id: accountId },
    data: { bannedAt: null, bannedUntil: null, banReason: null },
  });
  command.describe({ before: { banned: isBanned(account, command.now) }, after: { banned: false } });
  return viewAfter(command, accountId);
}
