import { auditAcceptedWarnings, requirePublishable } from '../../../../content';
import type { Command } from '../../../../core/command';
import type { ChangeSet, Tx } from '../../../../core/database';
import { askForApproval } from './approval';
import { NeedsApproval, policyWantsApproval } from './approval-policy';
import {
  awaitsApproval,
  lockChangeSet,
  outlookOf,
  requireOutsideCampaign,
  unaccepted,
  updateChangeSet,
  warningKey,
  type Outlook,
} from './change-set';
import { goLive } from './go-live';
import { hold } from './recheck';
import { requireSetAside } from './testers';
import { requireFuture, requireNoClash, type Timing } from './timing';

/** An approval covers the warnings that the approver saw, and no later ones. A request that was made must be answered. */
export async function lacksApproval(reader: Tx, set: ChangeSet, { warnings }: Outlook): Promise<boolean> {
  if (awaitsApproval(set)) return true;
  const isCovered = set.approvedAt !== null && unaccepted(set, warnings).length === 0;
  return !isCovered && policyWantsApproval(reader, warnings);
}

async function vet(command: Command, id: string, acceptWarnings?: boolean | null, publishAt?: Date | null) {
  const { draft, set } = await lockChangeSet(command, id);
  requireSetAside(set);
  requireOutsideCampaign(set);
  const outlook = await outlookOf(command.tx, command, set, draft.live, { publishAt });
  requirePublishable({ ...outlook, warnings: unaccepted(set, outlook.warnings) }, acceptWarnings);
  return { draft, set, outlook, needsApproval: await lacksApproval(command.tx, set, outlook) };
}

/** Gives it a time. One that has come means that it goes live as soon as it is approved. */
async function plan(command: Command, id: string, timing: Timing, acceptWarnings?: boolean | null) {
  const { publishAt, timeZone } = timing;
  const { draft, set, outlook, needsApproval } = await vet(command, id, acceptWarnings, publishAt);
  await requireNoClash(command, draft.live, { id, edits: outlook.changes }, timing);
  const acceptedWarnings = outlook.warnings.map(warningKey);
  const planned = await updateChangeSet(command, set, { publishAt, timeZone, acceptedWarnings, holds: [] });
  command.describe({
    before: { publishAt: set.publishAt },
    after: { publishAt },
  });
  auditAcceptedWarnings(command, outlook.warnings);
  return needsApproval ? askForApproval(command, planned) : planned;
}

export function reschedule(command: Command, id: string, timing: Timing, acceptWarnings?: boolean | null) {
  requireFuture(command, timing);
  return plan(command, id, timing, acceptWarnings);
}

async function requestApprovalAt(command: Command, id: string, publishAt: Date, acceptWarnings?: boolean | null) {
  return askForApproval(command, await plan(command, id, { publishAt, acceptConflicts: true }, acceptWarnings));
}

/** A time that is still to come stands. */
export async function requestApprovalOf(command: Command, id: string, acceptWarnings?: boolean | null) {
  const { publishAt } = (await lockChangeSet(command, id)).set;
  return requestApprovalAt(command, id, publishAt && publishAt > command.now ? publishAt : command.now, acceptWarnings);
}

export async function publishNow(command: Command, id: string, acceptWarnings?: boolean | null): Promise<ChangeSet> {
  const { draft, set, outlook, needsApproval } = await vet(command, id, acceptWarnings);
  if (needsApproval) throw new NeedsApproval((asking) => requestApprovalAt(asking, id, asking.now, acceptWarnings));
  return goLive(command, draft, set, outlook);
}

/** Nobody is there to accept a warning that is new, so it holds the change set as an error does. */
export async function publishWhenDue(command: Command, id: string): Promise<ChangeSet> {
  const { draft, set } = await lockChangeSet(command, id);
  const outlook = await outlookOf(command.tx, command, set, draft.live);
  const holds = [...outlook.errors, ...unaccepted(set, outlook.warnings)];
  if (holds.length > 0) {
    command.describe({ after: { heldBy: holds.slice(0, 20).map(({ message }) => message) } });
    return hold(command, set, holds);
  }
  if (await lacksApproval(command.tx, set, outlook)) return askForApproval(command, set);
  return goLive(command, draft, set, outlook);
}
