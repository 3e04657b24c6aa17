import { isDeepStrictEqual } from 'node:util';
import { indexFinder, merge, type Conflict } from '../../../common/merge';
import { say } from '../core/messages';
import type { Content } from './state/content';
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

/** The row that `edit` leaves in content that may have moved on since it was made. */
export function mergeEdit(content: Content, edit: RowChange, editWins: (conflict: Conflict) => boolean): Row | null {
  const current = content.row(edit);
  if (isDeepStrictEqual(edit.before, current)) return edit.data;
  const plain = (row: Row | null) => row && withoutNotes(row);
  const indexes = indexesOf(content.model.get(edit.collection).fields);
  const merged = merge(plain(edit.before), plain(edit.data), plain(current), { editWins, indexes });
  const noted = merged && { ...merged, ...notesOf(edit.data ?? merged) };
  return current && noted ? inPlaceOf(current, noted) : noted;
}

function describeConflict(edit: RowChange, current: Row | null, { path }: Conflict) {
  const ofRow = !current ? 'deletedSince' : edit.before ? 'editedSince' : 'addedSince';
  const rule = path.length > 0 ? 'changedSince' : ofRow;
  return { path: path.join('.') || 'id', message: say(rule), rule };
}

/** Lays edits over content that may have moved on since they were made. It undoes none of that, unless `mayWin`. */
export function applyEdits<Change extends RowChange>(
  content: Content,
  edits: Change[],
  mayWin: (conflict: Conflict) => boolean = () => false,
): Applied<Change> {
  const applied: Applied<Change> = { changes: [], conflicts: [], leftOut: [] };
  for (const edit of edits) {
    const [current, known] = [content.row(edit), applied.conflicts.length];
    const data = mergeEdit(content, edit, (conflict) => {
      if (mayWin(conflict)) return true;
      const [collection, row] = [content.model.get(edit.collection), current ?? edit.data ?? { id: edit.rowId }];
      applied.conflicts.push(problemAt(collection, row, describeConflict(edit, current, conflict)));
      return false;
    });
    if (!isDeepStrictEqual(current, data)) applied.changes.push({ ...edit, before: current, data });
    if (applied.conflicts.length > known)
      applied.leftOut.push({ ...edit, before: data, data: mergeEdit(content, edit, () => true) });
  }
  return applied;
}
