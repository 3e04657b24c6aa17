import { isDeepStrictEqual } from 'node:util';
import { isJsonObject, type Json } from '../../core/json';
import type { Content } from '../content';
import type { Row } from '../model/types';
import type { RowChange } from '../rows';
import { problemAt, type ContentProblem } from '../validation/validate-content';

export interface Applied<Change> {
  /** What changes in the content. Where there is a conflict, the content's own value stays. */
  changes: Change[];
  conflicts: ContentProblem[];
}

/** Objects merge field by field. A list is one value, because its items have no identity. */
function merge(started: Json, edited: Json, current: Json, path: string[], conflictAt: (path: string[]) => void): Json {
  if (isDeepStrictEqual(started, edited) || isDeepStrictEqual(edited, current)) return current;
  if (isDeepStrictEqual(started, current)) return edited;
  if (!isJsonObject(started) || !isJsonObject(edited) || !isJsonObject(current)) {
    conflictAt(path);
    return current;
  }
  const names = new Set([...Object.keys(current), ...Object.keys(edited)]);
  return Object.fromEntries(
    [...names].map((name) => [
      name,
      merge(started[name] ?? null, edited[name] ?? null, current[name] ?? null, [...path, name], conflictAt),
    ]),
  );
}

function describeConflict(edit: RowChange, current: Row | null, path: string[]) {
  if (path.length > 0)
    return { path: path.join('.'), message: 'has been given another value since', rule: 'changedSince' };
  if (!current) return { path: 'id', message: 'names a row that has been deleted since', rule: 'deletedSince' };
  if (!edit.before) return { path: 'id', message: 'names a row that has been added since', rule: 'addedSince' };
  return { path: 'id', message: 'names a row to delete that has been edited since', rule: 'editedSince' };
}

/** Lays edits over content that may have moved on since they were made, without undoing any of that. */
export function applyEdits<Change extends RowChange>(content: Content, edits: Change[]): Applied<Change> {
  const conflicts: ContentProblem[] = [];
  const changes = edits.flatMap((edit) => {
    const current = content.row(edit);
    const data = merge(edit.before, edit.data, current, [], (path) => {
      const row = current ?? edit.data ?? { id: edit.rowId };
      conflicts.push(problemAt(content.model.get(edit.collection), row, describeConflict(edit, current, path)));
    }) as Row | null;
    return isDeepStrictEqual(current, data) ? [] : [{ ...edit, before: current, data }];
  });
  return { changes, conflicts };
}
