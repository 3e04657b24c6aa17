import type { Command } from '../../core/command';
import type { RowEvent } from '../../core/database';
import { say } from '../../core/messages';
import { describeWrites } from '../rows';
import { problemsIntroduced } from '../validation/validate-content';
import { invalidContent } from '../validation/validate-rows';
import type { Draft, Edit } from './draft';
import { selectEdits, type Selection } from './selection';
import { writeDraft } from './write-draft';

/** Returns these rows to what is live. What they held stays in each row's history. */
export function takeOutOfDraft(command: Command, draft: Draft, edits: Edit[], event: RowEvent): Promise<Draft> {
  const writes = edits.map((edit) => ({ ...edit, data: edit.before }));
  const problems = edits.length < draft.edits.size ? problemsIntroduced(draft.content, draft.content.with(writes)) : [];
  if (problems.length > 0) throw invalidContent(say('othersDependOnThese'), problems);
  return writeDraft(command, draft, writes, event);
}

export async function discardChanges(command: Command, selection: Selection): Promise<{ count: number }> {
  const draft = await command.content.lockDraft(command);
  const edits = selectEdits(draft, selection);
  await takeOutOfDraft(command, draft, edits, 'DISCARDED');
  command.describe({ before: describeWrites(edits) });
  return { count: edits.length };
}
