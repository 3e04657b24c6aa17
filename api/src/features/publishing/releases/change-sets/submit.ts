import {
  fingerprintEdits,
  freezeEdits,
  keyOf,
  takeOutOfDraft,
  vetSelection,
  type PublishRequest,
  type Vetted,
} from '../../../../content';
import { newId } from '../../../../core/crypto';
import type { Command } from '../../../../core/command';
import type { ChangeSet } from '../../../../core/database';
import { Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import { askForApproval, namesBehind } from './approval';
import { policyWantsApproval } from './approval-policy';
import { OPEN, warningKey } from './change-set';
import { closeOutdatedRequests, OPEN_IN_DRAFT } from './outdated';
import { recheck } from './recheck';
import { requireFreeTesters } from './testers';
import { requireFuture, requireNoClash, type Timing } from './timing';

/** Every release checks each of them again. Those of campaigns are counted by themselves. */
const MAX_OPEN = 50;

type Plan = Pick<ChangeSet, 'note' | 'inDraft'> &
  Partial<Pick<ChangeSet, 'publishAt' | 'timeZone' | 'testerIds' | 'campaignId' | 'armName'>>;

export async function createChangeSet(command: Command, { edits, warnings }: Vetted, plan: Plan): Promise<ChangeSet> {
  const { tx, actor, now } = command;
  const alike = { ...OPEN, campaignId: plan.campaignId ? { not: null } : null };
  if ((await tx.changeSet.count({ where: alike })) >= MAX_OPEN) {
    throw new Refusal(
      'NOT_ALLOWED',
      say(plan.campaignId ? 'tooManyCampaigns' : 'tooManyChangeSets', { limit: MAX_OPEN }),
    );
  }
  const set = await tx.changeSet.create({
    data: {
      testerIds: [],
      ...plan,
      id: newId(),
      state: plan.publishAt ? 'SCHEDULED' : 'TESTING',
      fingerprint: fingerprintEdits(edits),
      changeCount: edits.length,
      authorName: actor.name,
      requesterNames: await namesBehind(command),
      createdAt: now,
      acceptedWarnings: warnings.map(warningKey),
    },
  });
  await freezeEdits(tx, set.id, edits);
  const after = { ...plan, changed: edits.map(keyOf) };
  command.describe({ targetType: 'ChangeSet', targetId: set.id, after });
  return set;
}

/** Asking again for the same changes returns the same request. */
export async function requestApproval(command: Command, request: PublishRequest): Promise<ChangeSet> {
  const vetted = await vetSelection(command, request);
  await closeOutdatedRequests(command, vetted.draft);
  const fingerprint = fingerprintEdits(vetted.edits);
  const earlier = await command.tx.changeSet.findFirst({ where: { ...OPEN_IN_DRAFT, fingerprint } });
  if (!earlier)
    return askForApproval(command, await createChangeSet(command, vetted, { note: request.note, inDraft: true }));
  command.describe({ targetType: 'ChangeSet', targetId: earlier.id });
  return earlier;
}

/** Freezes the selected changes and takes them out of the draft, to go live later or to testers now. */
export async function setAside(
  command: Command,
  request: PublishRequest,
  { players, ...timing }: Timing & { players?: string[] },
): Promise<ChangeSet> {
  const { publishAt, timeZone } = timing;
  requireFuture(command, timing);
  const vetted = await vetSelection(command, request, publishAt);
  const { draft, edits, warnings } = vetted;
  await requireNoClash(command, draft.live, { edits }, timing);
  const testerIds = players ? await requireFreeTesters(command.tx, players) : [];
  await closeOutdatedRequests(command, await takeOutOfDraft(command, draft, edits, 'SET_ASIDE'));

  let set = await createChangeSet(command, vetted, {
    note: request.note,
    inDraft: false,
    publishAt,
    timeZone,
    testerIds,
  });
  if (players) set = await recheck(command, set, draft.live);
  return publishAt && (await policyWantsApproval(command.tx, warnings)) ? askForApproval(command, set) : set;
}
