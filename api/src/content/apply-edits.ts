import { isDeepStrictEqual } from 'node:util';
import { indexFinder, merge, type Conflict } from '../../../common/merge';
import { say } from '../core/messages';
import type { Content } from './state/content';
import { DECLARATIONS } from './declarations/table';
import { readChange } from './state/read-row';
import type { FieldSpec, Row } from './model/types';
import { inPlaceOf, notesOf, withoutNotes, type RowChange } from './rows';
import { problemAt, type ContentProblem } from './validation/validate-rows';

export interface Applied<Change> {
  /** What changes in the content. Where there is a conflict, the content's own value stays. */
  changes: Change[];
  conflicts: ContentProblem[];
  /** What the conflicts kept out: each leads from a row as the changes leave it to that row as its edit wanted it. */
  leftOut: Change[];
}

export const indexesOf = indexFinder<FieldSpec>(({ type, indexInto }) => ({
  indexInto,
  fields: type.kind === 'object' ? type.fields : undefined,
}));

/** The row that an edit leaves in content that may have moved on since it was made, as `model` reads it. */
export function mergeEdit(
  content: Content,
  given: RowChange,
  editWins: (conflict: Conflict) => boolean,
  model = content.model,
): Row | null {
  const [edit, current] = [readChange(model, given), content.rowAs(model, given)];
  if (isDeepStrictEqual(edit.before, current)) return edit.data;
  const plain = (row: Row | null) => row && withoutNotes(row);
  const indexes = indexesOf(model.specAt(edit)?.fields ?? []);
  const merged = merge(plain(edit.before), plain(edit.data), plain(current), { editWins, indexes });
  const noted = merged && { ...merged, ...notesOf(edit.data ?? merged) };
  return current && noted ? inPlaceOf(current, noted) : noted;
}

function describeConflict(edit: RowChange, current: Row | null, { path }: Conflict) {
  const ofRow = !current ? 'deletedSince' : edit.before ? 'editedSince' : 'addedSince';
  const rule = path.length > 0 ? 'changedSince' : ofRow;
  return { path: path.join('.') || 'id', message: say(rule), rule };
}

const TABLE_GONE: ContentProblem = { message: say('tableSwitchedOff') };

/**
 * Lays edits over content that may have moved on since they were made. It undoes none of that, unless `mayWin`.
 * `beside` are other edits that go with them, which may declare their tables.
 */
export function applyEdits<Change extends RowChange>(
  content: Content,
  edits: Change[],
  mayWin: (conflict: Conflict) => boolean = () => false,
  beside: RowChange[] = [],
): Applied<Change> {
  const applied: Applied<Change> = { changes: [], conflicts: [], leftOut: [] };
  let { model } = content;
  function apply(given: Change): void {
    const [edit, current, known] = [readChange(model, given), content.rowAs(model, given), applied.conflicts.length];
    // A table may go together with its rows.
    const collection = model.specAt(edit) ?? (edit.data ? undefined : content.model.specAt(edit));
    if (!collection) {
      if (!edit.data && !current) return;
      if (!applied.conflicts.includes(TABLE_GONE)) applied.conflicts.push(TABLE_GONE);
      applied.leftOut.push(edit);
      return;
    }
    const editWins = (conflict: Conflict) => {
      if (mayWin(conflict)) return true;
      const row = current ?? edit.data ?? { id: edit.rowId };
      applied.conflicts.push(problemAt(collection, row, describeConflict(edit, current, conflict)));
      return false;
    };
    const data = mergeEdit(content, edit, editWins, model);
    if (!isDeepStrictEqual(current, data)) applied.changes.push({ ...edit, before: current, data });
    if (applied.conflicts.length > known)
      applied.leftOut.push({ ...edit, before: data, data: mergeEdit(content, edit, () => true, model) });
  }

  // Declarations come first, since they say how the rows are read.
  for (const edit of edits) if (edit.collection === DECLARATIONS) apply(edit);
  model = content.modelAfter([...beside, ...applied.changes]);
  for (const edit of edits) if (edit.collection !== DECLARATIONS) apply(edit);
  return applied;
}
