import { requirePermission } from '../../../core/actor';
import type { Command } from '../../../core/command';
import type { Account, Report, ReportState } from '../../../core/database';
import { invalidField, notFound, Refusal } from '../../../core/errors';
import { isBanned, lockAccounts } from '../../../features/players/accounts';
import { renameCharacter } from '../../../features/players/characters';
import { banPlayer } from '../../../features/players/support';
import { LETTERS, send } from '../letters';
import { say } from '../messages';
import { decidedPosition, reportFor } from './queue';

/** Returns what changed besides the report, for the audit entry. */
type Sanction = (report: Report, account: Account) => Promise<{ before?: object; after?: object }>;

const targetOf = (report: Report) => ({ accountId: report.targetAccountId, name: report.targetName });

/** Every decision holds both players' locks, so the second of two finds the report decided. */
async function lockOpenReport({ tx }: Command, id: string): Promise<Report> {
  const unlocked = await tx.report.findUnique({ where: { id } });
  if (unlocked) await lockAccounts(tx, [unlocked.targetAccountId, unlocked.reporterAccountId]);
  const report = await tx.report.findUnique({ where: { id } });
  if (!report) throw notFound(say('report'), id);
  const { state, decidedBy } = report;
  if (state === 'OPEN') return report;
  throw new Refusal('CONFLICT', say('reportDecided', { decidedBy, state: state.toLowerCase() }), {
    state,
    decidedBy,
  });
}

async function decide(command: Command, id: string, state: ReportState, reason: string, sanction?: Sanction) {
  const { tx, now, actor } = command;
  const report = await lockOpenReport(command, id);
  const account = await tx.account.findUniqueOrThrow({ where: { id: report.targetAccountId } });
  if (sanction && account.erasedAt) {
    throw new Refusal('NOT_ALLOWED', say('reportedErased'));
  }
  const { before, after } = (await sanction?.(report, account)) ?? {};

  if (report.reporterId) {
    await send(
      command,
      LETTERS.reportReviewed({ accountId: report.reporterAccountId, name: report.reporterName }, targetOf(report)),
    );
  }
  command.describe({
    ...{ targetType: 'Report', targetId: id, accountId: account.id },
    before: { state: report.state, ...before },
    after: { state, ...after },
  });
  const data = {
    state,
    decidedAt: now,
    decidedBy: actor.name,
    decisionReason: reason,
    queuePosition: decidedPosition(now),
  };
  return reportFor(actor, await tx.report.update({ where: { id }, data }));
}

export function dismissReport(command: Command, id: string, reason: string): Promise<Report> {
  return decide(command, id, 'DISMISSED', reason);
}

export function warnReported(command: Command, id: string, reason: string, message: string): Promise<Report> {
  return decide(command, id, 'WARNED', reason, async (report) => {
    await send(command, LETTERS.warned(targetOf(report), message));
    return {};
  });
}

export function renameReported(command: Command, id: string, reason: string, name: string): Promise<Report> {
  return decide(command, id, 'RENAMED', reason, async ({ targetId }) => {
    const before = targetId && (await command.tx.character.findUnique({ where: { id: targetId } }));
    if (!before) throw new Refusal('NOT_ALLOWED', say('reportedGone'));
    const after = await renameCharacter(command, before.id, name);
    await send(command, LETTERS.renamed(before, after.name));
    return { before: { name: before.name }, after: { name: after.name } };
  });
}

/** A ban that lasts longer stays as it is, so that a second report cannot shorten it. */
export function banReported(command: Command, id: string, reason: string, until: Date | null): Promise<Report> {
  requirePermission(command.actor, 'community.manage');
  if (until && until <= command.now) throw invalidField('until', say('future'), 'future');
  return decide(command, id, 'BANNED', reason, async (_report, account) => {
    const banned = isBanned(account, command.now);
    const outlasts = banned && (account.bannedUntil?.getTime() ?? Infinity) >= (until?.getTime() ?? Infinity);
    const { bannedUntil } = outlasts ? account : await banPlayer(command, account.id, reason, until);
    return { before: { banned }, after: { banned: true, bannedUntil } };
  });
}
