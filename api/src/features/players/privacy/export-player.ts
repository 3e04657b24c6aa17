import { requirePermission } from '../../../core/actor';
import type { Command } from '../../../core/command';
import { toJson, type Json } from '../../../core/json';
import type { Services } from '../../../core/services';
import { DEVICE, lockTargetAccount, viewAfter } from '../accounts';

/** Everything stored about a player, without credentials. */
export async function exportPlayer(command: Command, { playerData }: Services, accountId: string): Promise<Json> {
  const { tx, now, actor } = command;
  requirePermission(actor, 'personal.read');
  const { formerEmails } = await lockTargetAccount(command, accountId);
  const where = { accountId };
  const omit = { accountId: true } as const;
  const identities = await tx.identity.findMany({ where, omit });

  const sections: Record<string, unknown> = {
    format: 1,
    exportedAt: now,
    account: Object.assign(await viewAfter(command, accountId), { formerEmails }),
    identities: identities.map((identity) => ({
      ...identity,
      subject: identity.provider === DEVICE ? null : identity.subject,
    })),
    activePeriods: await tx.activePeriod.findMany({ where, omit, orderBy: { startedAt: 'asc' } }),
    events: await tx.accountEvent.findMany({ where, omit: { ...omit, sequence: true }, orderBy: { sequence: 'asc' } }),
    staffNotes: await tx.staffNote.findMany({ where, select: { text: true, createdAt: true } }),
    staffActions: await tx.auditLog.findMany({
      where: { accountId, outcome: 'SUCCEEDED' },
      select: { at: true, action: true, details: true },
      orderBy: { sequence: 'asc' },
    }),
  };
  for (const holder of playerData) Object.assign(sections, await holder.export(tx, accountId));
  return toJson(sections);
}
