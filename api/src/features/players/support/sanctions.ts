import type { Command } from '../../../core/command';
import type { Account } from '../../../core/database';
import { invalidField, Refusal } from '../../../core/errors';
import { say } from '../../../core/messages';
import { isBanned, lockTargetAccount, revokeTokens, viewAfter, type AccountView } from '../accounts';

export async function kickPlayer(command: Command, accountId: string, reason: string): Promise<AccountView> {
  await lockTargetAccount(command, accountId);
  await revokeTokens(command, accountId, { kind: 'KICKED', reason });
  return viewAfter(command, accountId);
}

const endOf = (until: Date | null) => until?.getTime() ?? Infinity;

async function writeBan(command: Command, account: Account, reason: string, until: Date | null): Promise<AccountView> {
  const { tx, now } = command;
  const { id, bannedUntil } = account;
  const banned = isBanned(account, now);
  await tx.account.update({ where: { id }, data: { bannedAt: now, bannedUntil: until, banReason: reason } });
  await revokeTokens(command, id, { kind: 'BANNED', reason, until: until?.toISOString() });
  command.describe({ before: { banned, ...(banned && { bannedUntil }) }, after: { banned: true, bannedUntil: until } });
  return viewAfter(command, id);
}

/** Banning a banned player replaces the reason and the end, unless that would let them back sooner. */
export async function banPlayer(
  command: Command,
  accountId: string,
  reason: string,
  until: Date | null,
): Promise<AccountView> {
  if (until && until <= command.now) throw invalidField('until', say('future'), 'future');
  const account = await lockTargetAccount(command, accountId);
  if (isBanned(account, command.now) && endOf(until) < endOf(account.bannedUntil)) {
    const bannedUntil = account.bannedUntil?.toISOString() ?? null;
    const message = bannedUntil ? say('longerBanStands', { until: bannedUntil }) : say('permanentBanStands');
    throw new Refusal('CONFLICT', message, { current: { banned: true, bannedUntil } });
  }
  return writeBan(command, account, reason, until);
}

export async function changeBan(
  command: Command,
  accountId: string,
  reason: string,
  until: Date | null,
): Promise<AccountView> {
  if (until && until <= command.now) throw invalidField('bannedUntil', say('future'), 'future');
  const account = await lockTargetAccount(command, accountId);
  if (!isBanned(account, command.now)) throw new Refusal('CONFLICT', say('notBanned'), { current: { banned: false } });
  return writeBan(command, account, reason, until);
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
