import type { Command } from '../../core/command';
import type { RowEvent } from '../../core/database';
import { say } from '../../core/messages';
import { secretsLeftPublic } from '../declarations/hidden';
import { rowsWithoutTable } from '../declarations/problems';
import { describeWrites, keyOf } from '../rows';
import { problemsIntroduced } from '../validation/validate-content';
import { invalidContent } from '../validation/validate-rows';
import type { Draft, Edit } from './draft';
import { selectEdits, type Selection } from './selection';
import { writeDraft } from './write-draft';

/** Returns these rows to what is live. What they held stays in each row's history. */
export async function takeOutOfDraft(command: Command, draft: Draft, edits: Edit[], event: RowEvent): Promise<Draft> {
  const writes = await draft.content.read(edits.map((edit) => ({ ...edit, data: edit.before })));
  if (edits.length < draft.edits.size) {
    const rest = draft.content.with(writes);
    const leaving = new Set(edits.map(keyOf));
    const staying = [...draft.edits.values()].filter((edit) => !leaving.has(keyOf(edit)));
    const problems = [
      ...rowsWithoutTable(draft.live, rest, draft.model),
      ...secretsLeftPublic(draft.live, { drafted: draft.content.model, next: rest.model }, staying),
      ...problemsIntroduced(draft.content, rest),
    ];
    if (problems.length > 0) throw invalidContent(say('othersDependOnThese'), problems);
  }
  return writeDraft(command, draft, writes, event);
}

export async function discardChanges(command: Command, selection: Selection): Promise<{ count: number }> {
  const draft = await command.content.lockDraft(command);
  const edits = selectEdits(draft, selection);
  await takeOutOfDraft(command, draft, edits, 'DISCARDED');
  command.describe({ before: describeWrites(edits) });
  return { count: edits.length };
}
