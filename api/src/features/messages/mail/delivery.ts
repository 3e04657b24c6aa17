import { SYSTEM } from '../../../core/actor';
import { runCommand, type Command } from '../../../core/command';
import { listOf, isUnavailable, Prisma, type Mail } from '../../../core/database';
import type { Services } from '../../../core/services';
import { notifyConnected, notifyEveryone } from '../../players/accounts';
import { firstMisfit, judgingIn, meetsCriteria } from '../../players/segments';
import { whereMatching, type AudienceFilter, type FrozenSegment } from './audience';
import { MAX_FAILED_TRIES, NO_FAILURE, recordFailedStep } from './delivery-failures';

const ACCOUNTS_PER_STEP = 2000;

interface Step {
  accountIds: string[];
  isLast: boolean;
  progress: Partial<Pick<Mail, 'cursor' | 'pendingAccountIds'>>;
}

function stepThroughList({ pendingAccountIds: pending }: Mail): Step {
  const pendingAccountIds = pending.slice(ACCOUNTS_PER_STEP);
  return {
    accountIds: pending.slice(0, ACCOUNTS_PER_STEP),
    isLast: pendingAccountIds.length === 0,
    progress: { pendingAccountIds },
  };
}

async function membersAmong(command: Command, segment: FrozenSegment, accountIds: string[]): Promise<string[]> {
  const judging = judgingIn(command);
  const misfit = firstMisfit(judging, segment.conditions);
  // Otherwise the mail would count as sent, and those whom it was for could never be given it.
  if (misfit) throw new Error(`The segment "${segment.name}" ${misfit.en}`);
  // The subquery hides the number of ids from the planner, which would compile the query for longer than it runs.
  const members = await command.tx.sql<{ id: string }[]>`
    SELECT id FROM unnest(${listOf(accountIds)}) AS recipient(id)
    WHERE ${meetsCriteria(judging, segment, Prisma.raw('recipient.id'))}`;
  return members.map(({ id }) => id);
}

/** Looks at a fixed number of accounts, so that a step stays short even when few of them match. */
async function stepThroughAccounts(command: Command, { cursor, filter, segment, sendAt }: Mail): Promise<Step> {
  const { tx } = command;
  const select = { id: true };
  const bound = await tx.account.findFirst({
    where: { id: { gt: cursor } },
    orderBy: { id: 'asc' },
    skip: ACCOUNTS_PER_STEP - 1,
    select,
  });
  const where = { ...whereMatching((filter ?? {}) as AudienceFilter, sendAt), id: { gt: cursor, lte: bound?.id } };
  const matching = (await tx.account.findMany({ where, select })).map(({ id }) => id);
  const accountIds = segment ? await membersAmong(command, segment as FrozenSegment, matching) : matching;
  return { accountIds, isLast: !bound, progress: { cursor: bound?.id ?? cursor } };
}

/** One step of a locked mail's delivery. Receipts and progress commit together, so a crash repeats and skips nothing. */
export async function deliverSome(command: Command, mail: Mail): Promise<Mail> {
  const { tx, now } = command;
  const where = { id: mail.id };
  if (mail.audience === 'EVERYONE') {
    notifyEveryone(command, { kind: 'MAIL' });
    return tx.mail.update({ where, data: { ...NO_FAILURE, finishedAt: now } });
  }

  const { accountIds, isLast, progress } =
    mail.audience === 'PLAYERS' ? stepThroughList(mail) : await stepThroughAccounts(command, mail);
  const delivered = await tx.exec`
    INSERT INTO "MailReceipt" ("accountId", "mailId") SELECT unnest(${accountIds}::text[]), ${mail.id} ON CONFLICT DO NOTHING`;
  await notifyConnected(command, accountIds, { kind: 'MAIL' });
  return tx.mail.update({
    where,
    data: { ...progress, ...NO_FAILURE, deliveredCount: { increment: delivered }, finishedAt: isLast ? now : null },
  });
}

async function lockDueMail({ tx, now }: Command): Promise<Mail | undefined> {
  const [due] = await tx.sql<{ id: string }[]>`
    SELECT id FROM "Mail" WHERE "finishedAt" IS NULL AND "sendAt" <= ${now}
      AND "failedTries" < ${MAX_FAILED_TRIES} AND ("retryAt" IS NULL OR "retryAt" <= ${now})
    ORDER BY "sendAt" LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED`;
  return due && tx.mail.findUniqueOrThrow({ where: due });
}

/** Answers whether any mail was due. */
async function takeDueStep(services: Services): Promise<boolean> {
  let mail: Mail | undefined;
  try {
    await runCommand(services, { action: 'deliverMail', actor: SYSTEM, audited: false }, async (command) => {
      mail = await lockDueMail(command);
      if (mail) await deliverSome(command, mail);
    });
  } catch (error) {
    if (!mail || isUnavailable(error)) throw error;
    await recordFailedStep(services, mail.id, error);
  }
  return mail !== undefined;
}

export async function deliverDueMail(services: Services, stopping: AbortSignal): Promise<void> {
  const where = { finishedAt: null, sendAt: { lte: services.clock.now() }, failedTries: { lt: MAX_FAILED_TRIES } };
  let isBusy = (await services.db.client.mail.count({ where, take: 1 })) > 0;
  while (isBusy && !stopping.aborted) isBusy = await takeDueStep(services);
}
