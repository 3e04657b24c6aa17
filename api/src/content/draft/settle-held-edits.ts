import type { Command } from '../../core/command';
import { Refusal } from '../../core/errors';
import { say } from '../../core/messages';
import { mergeEdit } from '../apply-edits';
import { describeWrites, keyOf } from '../rows';
import { readChange } from '../state/read-row';
import { problemsIntroduced } from '../validation/validate-content';
import { invalidContent } from '../validation/validate-rows';
import { readHeldEdits } from './held-edits';
import { requireRevisions } from './revisions';
import { writeDraft } from './write-draft';

export interface Settlement {
  /** `revision` is that of the row as it was shown. */
  edits: { id: string; revision?: number | null }[];
  putBack: boolean;
}

/** Together, so that rows which refer to each other can return. */
export async function settleHeldEdits(command: Command, { edits, putBack }: Settlement): Promise<{ count: number }> {
  const { tx, content: store } = command;
  const draft = await store.lockDraft(command);
  const revisions = new Map(edits.map(({ id, revision }) => [id, revision]));
  const where = { id: { in: [...revisions.keys()] } };
  const held = await readHeldEdits(tx, store, { where });
  if (held.length < revisions.size) throw new Refusal('CONFLICT', say('heldEditDecided'));
  await tx.heldEdit.deleteMany({ where });
  command.describe({ [putBack ? 'after' : 'before']: describeWrites(held) });
  if (!putBack) return { count: held.length };

  for (const collection of store.model.tables) {
    const shown = held.flatMap(({ id, rowId, collection: plural }) => {
      const revision = revisions.get(id);
      return plural === collection.plural && typeof revision === 'number' ? [{ id: rowId, revision }] : [];
    });
    if (shown.length > 0) await requireRevisions(tx, collection, shown);
  }
  if (new Set(held.map(keyOf)).size < held.length) throw new Refusal('CONFLICT', say('heldEditsShareRow'));
  const merged = held.map((edit) => ({ ...edit, data: mergeEdit(draft.content, edit, () => true) }));
  const writes = await draft.content.read(merged);
  // A declaration brings back the rows that waited for it.
  const model = draft.content.modelAfter(writes);
  const waiting = draft.waiting.map((edit) => readChange(model, edit));
  const problems = problemsIntroduced(draft.content, draft.content.with([...waiting, ...writes]));
  if (problems.length > 0) throw invalidContent(say('nothingPutBack'), problems);
  await writeDraft(command, draft, writes, 'RESTORED');
  return { count: held.length };
}
