import { editsAt, fingerprintEdits, keyOf, type Draft } from '../../../../content';
import type { Command } from '../../../../core/command';
import type { ChangeSet } from '../../../../core/database';
import { closeChangeSet, OPEN } from './change-set';

export const OPEN_IN_DRAFT = { ...OPEN, inDraft: true };

/** Whether the draft no longer holds exactly the edits that a request for approval is about. */
export async function isOutdated({ tx }: Pick<Command, 'tx'>, draft: Draft, set: ChangeSet): Promise<boolean> {
  if (!set.inDraft) return false;
  const where = { changeSetId: set.id };
  const addresses = await tx.changeSetEdit.findMany({ where, select: { collection: true, rowId: true } });
  const { model } = draft;
  const keys = addresses.map((address) => keyOf({ ...address, collection: model.specAt(address)?.plural ?? '' }));
  return fingerprintEdits(editsAt(draft, keys)) !== set.fingerprint;
}

export async function closeOutdatedRequests(command: Command, draft: Draft): Promise<void> {
  for (const set of await command.tx.changeSet.findMany({ where: OPEN_IN_DRAFT })) {
    if (await isOutdated(command, draft, set)) await closeChangeSet(command, set, 'OUTDATED');
  }
}
