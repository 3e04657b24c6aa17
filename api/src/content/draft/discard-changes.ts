import type { Command } from '../../core/command';
import { keyOf } from '../rows';
import { invalidContent, problemsIntroduced } from '../validation/validate-content';
import { selectEdits, type Selection } from './selection';
import { writeDraft } from './write-draft';

/** Returns the selected rows to what is live. What they held stays in each row's history. */
export async function discardChanges(command: Command, selection: Selection): Promise<{ count: number }> {
  const draft = await command.content.lockDraft(command);
  const edits = selectEdits(draft, selection);
  const writes = edits.map((edit) => ({ ...edit, data: edit.before }));

  const problems = edits.length < draft.edits.size ? problemsIntroduced(draft.content, draft.content.with(writes)) : [];
  if (problems.length > 0) throw invalidContent('Other pending changes depend on these.', problems);

  command.describe({ before: Object.fromEntries(edits.map((edit) => [keyOf(edit), edit.data])) });
  await writeDraft(command, draft, writes, 'DISCARDED');
  return { count: edits.length };
}
