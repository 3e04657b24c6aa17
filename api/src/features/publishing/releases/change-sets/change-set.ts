import {
  applyEdits,
  type ContentProblem,
  type Draft,
  type Edit,
  type Findings,
  type Intent,
  type Release,
} from '../../../../content';
import type { Command } from '../../../../core/command';
import { Prisma, type Campaign, type ChangeSet, type ChangeSetState, type Tx } from '../../../../core/database';
import { notFound, Refusal } from '../../../../core/errors';
import { toJson } from '../../../../core/json';
import { labelled, say } from '../../../../core/messages';
import type { Scope } from '../../../../core/services';

export const OPEN = { closedAt: null };

export const pathOf = ({ id }: Pick<ChangeSet, 'id'>) => `/change-sets/${id}`;

/** One that an earlier release stored has only its English sentence. */
type StoredHold = Omit<ContentProblem, 'message'> & { message: string; messageZh?: string };

export const holdsOf = ({ holds }: Pick<ChangeSet, 'holds'>): ContentProblem[] =>
  (holds as unknown as StoredHold[]).map(({ message, messageZh = message, ...hold }) => ({
    ...hold,
    message: labelled([message, messageZh]),
  }));

export const awaitsApproval = ({ requestedAt, approvedAt }: ChangeSet) => requestedAt !== null && approvedAt === null;

/** Names a warning without its numbers, which move as players play. */
export function warningKey({ collection, rowId, path, rule, message }: ContentProblem): string {
  return JSON.stringify([collection, rowId, path, rule ?? message]);
}

export function unaccepted(
  { acceptedWarnings }: Pick<ChangeSet, 'acceptedWarnings'>,
  warnings: ContentProblem[],
): ContentProblem[] {
  const accepted = new Set(acceptedWarnings);
  return warnings.filter((warning) => !accepted.has(warningKey(warning)));
}

function openStateOf(set: ChangeSet): ChangeSetState {
  if (holdsOf(set).length > 0) return 'HELD';
  if (awaitsApproval(set)) return 'AWAITING_APPROVAL';
  if (set.campaignId) return 'IN_CAMPAIGN';
  return set.publishAt ? 'SCHEDULED' : 'TESTING';
}

export type Update = Partial<Omit<ChangeSet, 'holds' | 'state'> & { holds: ContentProblem[] }>;

const MAX_HOLDS = 200;

/** The one way to change an open change set, so that its state always follows from its other columns. */
export function updateChangeSet(command: Command, set: ChangeSet, update: Update): Promise<ChangeSet> {
  const kept = (update.holds ?? holdsOf(set)).slice(0, MAX_HOLDS);
  const holds = toJson(kept.map((hold) => ({ ...hold, messageZh: hold.message.zh }))) as Prisma.JsonArray;
  const next = { ...set, ...update, holds };
  const wasOverlay = set.wasOverlay || next.testerIds.length > 0 || next.campaignId !== null;
  if (wasOverlay) command.emit('overlaysChanged', null);
  return command.tx.changeSet.update({
    where: { id: set.id },
    data: { ...update, holds, wasOverlay, state: openStateOf(next) },
  });
}

export function closeChangeSet(command: Command, set: ChangeSet, state: ChangeSetState, closingReason?: string) {
  const { tx, now, actor } = command;
  if (set.wasOverlay) command.emit('overlaysChanged', null);
  return tx.changeSet.update({
    where: { id: set.id },
    data: { state, closedAt: now, closerName: actor.name, closingReason, fitsLive: false, holds: [] },
  });
}

/** Ends a campaign, and with it those of its change sets that are still open. */
export async function closeCampaign(command: Command, id: string, reason?: string): Promise<Campaign> {
  const { tx, now } = command;
  for (const set of await tx.changeSet.findMany({ where: { ...OPEN, campaignId: id } }))
    await closeChangeSet(command, set, 'ENDED', reason);
  command.emit('overlaysChanged', null);
  await tx.campaign.updateMany({ where: { id, endedAt: null }, data: { endedAt: now } });
  return tx.campaign.update({ where: { id }, data: { request: Prisma.DbNull } });
}

export function requireOutsideCampaign({ campaignId }: ChangeSet): void {
  if (campaignId) throw new Refusal('NOT_ALLOWED', say('belongsToCampaign'), { campaignId });
}

/** Takes the draft's lock, under which all change sets change. */
export async function lockChangeSet(command: Command, id: string): Promise<{ draft: Draft; set: ChangeSet }> {
  const draft = await command.content.lockDraft(command);
  const set = await command.tx.changeSet.findUnique({ where: { id } });
  if (!set) throw notFound('change set', id);
  if (set.closedAt) {
    throw new Refusal('CONFLICT', say('changeSetClosed', { state: set.state.toLowerCase() }), { state: set.state });
  }
  command.describe({ targetType: 'ChangeSet', targetId: id });
  return { draft, set };
}

export interface Outlook extends Findings {
  /** What publishing it now would change. */
  changes: Edit[];
}

/** Reviews a change set on top of this release, for its campaign if it has one. Its errors include its conflicts with what was published since. */
export async function outlookOf(
  reader: Tx,
  { content }: Pick<Scope, 'content'>,
  set: ChangeSet,
  live: Release,
  { publishAt, ...intent }: Intent & { publishAt?: Date | null } = {},
): Promise<Outlook> {
  const edits = await content.frozenEdits(reader, set.id);
  const { changes, conflicts } = applyEdits(live, edits);
  if (conflicts.length > 0) return { changes, errors: conflicts, warnings: [] };
  const { campaignId } = set;
  const purpose = { campaignId, forCampaign: campaignId !== null, ...intent };
  return { changes, ...(await content.review(reader, live, changes, publishAt, purpose)) };
}
