import { isDeepStrictEqual } from 'node:util';
import { applyEdits, heldEditsOf, holdEdits, holdMisfits, keyOf, writeDraft, type Draft } from '../../../../content';
import type { Command } from '../../../../core/command';
import type { ChangeSet } from '../../../../core/database';
import { notFound, Refusal } from '../../../../core/errors';
import { say } from '../../../../core/messages';
import { closeCampaign, closeChangeSet } from './change-set';

interface Withdrawal {
  state: 'WITHDRAWN' | 'REJECTED';
  reason: string;
  discard?: boolean | null;
}

const wasCalledOff = ({ state }: ChangeSet) => ['WITHDRAWN', 'REJECTED', 'ENDED'].includes(state);

/** Of its edits, those that the draft lacks, and those that meet a newer value and are not held already. */
async function planReturn({ tx, content }: Pick<Command, 'tx' | 'content'>, draft: Draft, set: ChangeSet) {
  const { changes, conflicts, leftOut } = applyEdits(draft.content, await content.frozenEdits(tx, set.id));
  const held = new Map((await heldEditsOf({ tx, content }, leftOut)).map((edit) => [keyOf(edit), edit.data]));
  const toHold = leftOut.filter((edit) => !isDeepStrictEqual(held.get(keyOf(edit)), edit.data));
  return { changes, conflicts, toHold, isEmpty: changes.length + toHold.length === 0 };
}

async function returnEdits(command: Command, draft: Draft, set: ChangeSet): Promise<boolean> {
  const { changes, conflicts, toHold, isEmpty } = await planReturn(command, draft, set);
  const next = await writeDraft(command, draft, changes, 'RESTORED');
  await holdEdits(command, toHold, null);
  await holdMisfits(command, next, next.content.modelAfter(toHold), null);
  command.describe({ after: { returnedToDraft: changes.length, conflicts: conflicts.length } });
  return !isEmpty;
}

/** Its edits return to the draft. Where a newer value stands, they are held for a decision. Its campaign ends. */
export async function withdraw(command: Command, draft: Draft, set: ChangeSet, how: Withdrawal): Promise<ChangeSet> {
  if (!set.inDraft && !how.discard) await returnEdits(command, draft, set);
  const closed = await closeChangeSet(command, set, how.state, how.reason);
  if (set.campaignId) await closeCampaign(command, set.campaignId, how.reason);
  return closed;
}

export async function isReturnable(reading: Pick<Command, 'tx' | 'content'>, set: ChangeSet): Promise<boolean> {
  return wasCalledOff(set) && !(await planReturn(reading, await reading.content.draft(), set)).isEmpty;
}

/** For edits that were discarded with their set, or from the draft afterwards. */
export async function returnToDraft(command: Command, id: string): Promise<ChangeSet> {
  const draft = await command.content.lockDraft(command);
  const set = await command.tx.changeSet.findUnique({ where: { id } });
  if (!set) throw notFound('change set', id);
  command.describe({ targetType: 'ChangeSet', targetId: id });
  if (!wasCalledOff(set)) throw new Refusal('CONFLICT', say('notWithdrawn'), { state: set.state });
  if (!(await returnEdits(command, draft, set))) throw new Refusal('CONFLICT', say('nothingToReturn'));
  return set;
}
