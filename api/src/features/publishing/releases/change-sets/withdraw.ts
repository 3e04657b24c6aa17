import { applyEdits, holdEdits, writeDraft, type Draft } from '../../../../content';
import type { Command } from '../../../../core/command';
import type { ChangeSet } from '../../../../core/database';
import { closeChangeSet } from './change-set';

interface Withdrawal {
  state: 'WITHDRAWN' | 'REJECTED';
  reason: string;
  discard?: boolean | null;
}

/** Its edits return to the draft. Where a newer value stands, they are held for a decision. */
export async function withdraw(command: Command, draft: Draft, set: ChangeSet, how: Withdrawal): Promise<ChangeSet> {
  if (!set.inDraft && !how.discard) {
    const edits = await command.content.frozenEdits(command.tx, set.id);
    const { changes, conflicts, leftOut } = applyEdits(draft.content, edits);
    await writeDraft(command, draft, changes, 'RESTORED');
    await holdEdits(command, leftOut, null);
    command.describe({ after: { returnedToDraft: changes.length, conflicts: conflicts.length } });
  }
  return closeChangeSet(command, set, how.state, how.reason);
}
