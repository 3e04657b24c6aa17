import { SYSTEM } from '../../../core/actor';
import { runCommand, type Command } from '../../../core/command';
import { isUnavailable, Prisma, type Account } from '../../../core/database';
import type { Services } from '../../../core/services';
import { DEVICE, lockTargetAccount, NO_RECOVERY_CODE, revokeTokens } from '../accounts';
import { mentionsOf, scrubAuditLog, scrubNotes } from './scrub';

/** Everything by which staff may have named this player in text about something else. */
async function personalTerms(
  { tx }: Command,
  { id: accountId, username, email, formerEmails }: Account,
): Promise<string[]> {
  const events = await tx.accountEvent.findMany({
    where: { accountId },
    distinct: 'address',
    select: { address: true },
  });
  const presence = await tx.presence.findUnique({ where: { accountId } });
  const identities = await tx.identity.findMany({ where: { accountId, provider: { not: DEVICE } } });
  const addresses = [presence?.address, ...events.map(({ address }) => address)].filter(
    (address) => address !== 'unknown',
  );
  const terms = [username, email, ...formerEmails, ...addresses, ...identities.map(({ subject }) => subject)];
  return [...new Set(terms.filter((term) => typeof term === 'string'))];
}

async function eraseAccount(command: Command, services: Services, accountId: string): Promise<void> {
  const { tx, now } = command;
  const remains = await tx.$queryRaw<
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

  const mentions = mentionsOf(await personalTerms(command, account));
  const characters = await tx.character.findMany({ where: { accountId, deletedAt: null } });
  for (const holder of services.playerData) await holder.retireCharacters?.(command, characters);
  for (const holder of services.playerData) await holder.erase?.(command, accountId, mentions);
  await revokeTokens(command, accountId, { kind: 'SIGNED_OUT', reason: 'This account has been erased.' });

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
      eraseAt: null,
      erasedAt: now,
    },
  });
  await scrubAuditLog(tx, accountId, mentions);
  await scrubNotes(tx, mentions);
}

export async function eraseDueAccounts(services: Services, stopping: AbortSignal): Promise<void> {
  const { db, clock } = services;
  const due = await db.client.account.findMany({
    where: { eraseAt: { lte: clock.now() } },
    select: { id: true },
    take: 500,
  });
  // One that cannot be erased must not keep the others waiting.
  const failures: unknown[] = [];
  for (const { id } of due) {
    if (stopping.aborted) break;
    const target = { targetType: 'Account', targetId: id, accountId: id };
    const invocation = { action: 'eraseAccount', actor: SYSTEM, audited: true, target };
    await runCommand(services, invocation, (command) => eraseAccount(command, services, id)).catch((error: unknown) => {
      if (isUnavailable(error)) throw error;
      failures.push(error);
    });
  }
  if (failures.length > 0) throw failures[0];
}
