import { SYSTEM } from '../../../core/actor';
import { workThrough } from '../../../core/background';
import { runCommand, type Command } from '../../../core/command';
import { Prisma } from '../../../core/database';
import { say } from '../../../core/messages';
import type { Services } from '../../../core/services';
import { because, lockTargetAccount, NO_ERASURE, NO_RECOVERY_CODE, revokeTokens } from '../accounts';
import { everydayWordsAmong } from './everyday-words';
import { mentionsOf } from './mentions';
import { personalTerms } from './personal-terms';
import { scrubAuditLog, scrubNotes, scrubResults, scrubSearches } from './scrub';

async function eraseAccount(command: Command, services: Services, accountId: string): Promise<void> {
  const { tx, now } = command;
  const remains = await tx.sql<
    unknown[]
  >`SELECT id FROM "Account" WHERE id = ${accountId} AND "erasedAt" IS NULL FOR NO KEY UPDATE`;
  if (remains.length === 0) {
    command.describe({ wasDoneAlready: true });
    return;
  }
  const account = await lockTargetAccount(command, accountId);
  // Cancelled since it was found to be due.
  if (account.eraseAt === null || account.eraseAt > now) {
    command.describe({ after: { cancelled: true } });
    return;
  }

  // The player's own request goes with their timeline, and support must still be able to say why the account is gone.
  const { erasureRequestedAt } = account;
  if (erasureRequestedAt) command.describe({ before: { erasureRequestedAt } });

  const terms = await personalTerms(tx, account);
  const mentions = mentionsOf(terms, await everydayWordsAmong(tx, account, terms));
  const characters = await tx.character.findMany({ where: { accountId, deletedAt: null } });
  for (const holder of services.playerData) await holder.retireCharacters?.(command, characters);
  for (const holder of services.playerData) await holder.erase?.(command, accountId, mentions);
  await revokeTokens(command, accountId, { kind: 'SIGNED_OUT', ...because(say('accountErased')) });

  const where = { accountId };
  await tx.identity.deleteMany({ where });
  await tx.accountEvent.deleteMany({ where });
  await tx.staffNote.deleteMany({ where });
  await tx.idempotencyRecord.updateMany({ where, data: { result: Prisma.DbNull } });
  await tx.presence.updateMany({ where, data: { address: null, locale: null, platform: null, clientVersion: null } });
  await tx.account.update({
    where: { id: accountId },
    data: {
      ...{ username: null, usernameKey: null, passwordHash: null, email: null, emailKey: null, formerEmails: [] },
      ...{ bannedAt: null, bannedUntil: null, banReason: null, selectedCharacterId: null, ...NO_RECOVERY_CODE },
      usernameLook: null,
      ...NO_ERASURE,
      erasedAt: now,
    },
  });
  await scrubSearches(tx, accountId, terms);
  await scrubAuditLog(tx, accountId, mentions, mentionsOf(terms));
  await scrubNotes(tx, mentions);
  await scrubResults(tx, mentions);
}

export async function eraseDueAccounts(services: Services, stopping: AbortSignal): Promise<void> {
  const { db, clock } = services;
  const due = await db.client.account.findMany({
    where: { eraseAt: { lte: clock.now() } },
    // Prisma would order by id, and so read every account.
    orderBy: { eraseAt: 'asc' },
    select: { id: true },
    take: 500,
  });
  await workThrough(due, stopping, ({ id }) => {
    const target = { targetType: 'Account', targetId: id, accountId: id };
    const invocation = { action: 'eraseAccount', actor: SYSTEM, audited: true, target };
    return runCommand(services, invocation, (command) => eraseAccount(command, services, id));
  });
}
