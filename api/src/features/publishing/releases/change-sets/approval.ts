import { auditAcceptedWarnings, requirePublishable } from '../../../../content';
import { requireAsShown, trigger, type Command } from '../../../../core/command';
import type { ChangeSet } from '../../../../core/database';
import { Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import { countOf } from '../../../../core/text';
import { notifyTeam } from '../../../operations/webhooks';
import { campaignTermsOf } from './campaign-terms';
import {
  awaitsApproval,
  lockChangeSet,
  outlookOf,
  pathOf,
  unaccepted,
  updateChangeSet,
  warningKey,
} from './change-set';
import { goLive } from './go-live';
import { isOutdated } from './outdated';
import { withdraw } from './withdraw';

declare module '../../../../core/command/triggers' {
  interface TriggerMap {
    /** One of its change sets. Others may still wait. */
    campaignChangesApproved: { campaignId: string };
  }
}

/** The caller, and the member behind an API key, who must not be their own second person. */
export async function namesBehind({ tx, actor }: Command): Promise<string[]> {
  const key = actor.kind === 'API_KEY' ? await tx.apiKey.findUnique({ where: { id: actor.id } }) : null;
  return key ? [key.createdBy] : actor.kind === 'STAFF' ? [actor.name] : [];
}

/** Asking again for what is still unanswered tells nobody a second time. */
export async function askForApproval(command: Command, set: ChangeSet): Promise<ChangeSet> {
  if (awaitsApproval(set)) return set;
  const asker = command.actor.kind === 'SYSTEM' ? set.authorName : command.actor.name;
  const what = `${set.campaignId ? 'a campaign with ' : ''}${countOf(set.changeCount, 'change')}`;
  const text = `${asker} asks for approval of ${what}: ${set.note}`;
  await notifyTeam(command, { kind: 'APPROVAL_REQUEST', text, path: pathOf(set) });
  const requesterNames = [...new Set([...set.requesterNames, ...(await namesBehind(command))])];
  return updateChangeSet(command, set, {
    requesterNames,
    requestedAt: command.now,
    approvedAt: null,
    approverName: null,
  });
}

export function mayApprove({ kind, name }: Command['actor'], asked: Pick<ChangeSet, 'requesterNames'>): boolean {
  return kind === 'STAFF' && !asked.requesterNames.includes(name);
}

function requireRequest(set: ChangeSet): void {
  if (!awaitsApproval(set)) throw new Refusal('CONFLICT', say('notAwaitingApproval'));
}

/** It goes live at once, unless its time is still to come. One of a campaign goes to that campaign's players alone. */
export async function approve(command: Command, id: string, acceptWarnings?: boolean | null): Promise<ChangeSet> {
  const { tx, actor, now } = command;
  const { draft, set } = await lockChangeSet(command, id);
  requireRequest(set);
  if (!mayApprove(actor, set)) {
    throw new Refusal('NOT_ALLOWED', say('approverMustDiffer'));
  }
  // A campaign changes under the draft's lock, which was not held when `shown` was first compared.
  const campaignTerms = await campaignTermsOf(tx, draft.live.model, set);
  requireAsShown(command, { campaignTerms }, () => say('campaignChangedSinceShown'));
  if (await isOutdated(command, draft, set)) {
    throw new Refusal('CONFLICT', say('changedSinceRequest'));
  }
  const outlook = await outlookOf(tx, command, set, draft.live);
  requirePublishable({ ...outlook, warnings: unaccepted(set, outlook.warnings) }, acceptWarnings);

  const approved = await updateChangeSet(command, set, {
    approvedAt: now,
    approverName: actor.name,
    acceptedWarnings: outlook.warnings.map(warningKey),
  });
  const isDue = !approved.publishAt || approved.publishAt <= now;
  if (isDue && !approved.campaignId) return goLive(command, draft, approved, outlook);
  auditAcceptedWarnings(command, outlook.warnings);
  if (approved.campaignId) await trigger(command, 'campaignChangesApproved', { campaignId: approved.campaignId });
  return approved;
}

export async function reject(command: Command, id: string, reason: string): Promise<ChangeSet> {
  const { draft, set } = await lockChangeSet(command, id);
  requireRequest(set);
  return withdraw(command, draft, set, { state: 'REJECTED', reason });
}
