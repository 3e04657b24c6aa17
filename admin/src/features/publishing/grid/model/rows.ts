import type { Row } from '../../../../fields';
import { sameValue } from '../../../../fields/values';
import type { CellText, Clash, GridData, GridRow, Problem, RowEdit, UnsavedCell } from './types';

/** One edit, as undo and redo need it: the values that each row had, and has. */
export type Step = { id: string; before: Row; after: Row }[];

export const byId = (rows: GridRow[]) => new Map(rows.map((row) => [row.id, row]));

/** Replaces the rows `ids` by `fresh`, dropping those that it lacks, and keeps the collection's order. */
export function mergeRows({ rows, orderField }: GridData, ids: string[], fresh: GridRow[]): GridRow[] {
  const [asked, found] = [new Set(ids), byId(fresh)];
  const merged = rows.flatMap((row) => (asked.has(row.id) ? (found.get(row.id) ?? []) : row));
  if (!orderField) return merged;
  return merged.sort((a, b) => Number(a[orderField]) - Number(b[orderField]) || (a.id < b.id ? -1 : 1));
}

export function editsOf(cells: CellText[]): RowEdit[] {
  const rows = new Map<string, Record<string, string>>();
  for (const { id, field, text } of cells) rows.set(id, { ...rows.get(id), [field]: text });
  return [...rows].map(([id, texts]) => ({ id, texts }));
}

export function stepOf(edits: RowEdit[], before: Map<string, GridRow>, after: Map<string, GridRow>): Step {
  return edits.flatMap(({ id, values, texts }) => {
    const [from, to] = [before.get(id), after.get(id)];
    const names = Object.keys({ ...values, ...texts }).filter((name) => !sameValue(from?.[name], to?.[name]));
    const pick = (row?: Row) => Object.fromEntries(names.map((name) => [name, row?.[name] ?? null]));
    return names.length > 0 ? [{ id, before: pick(from), after: pick(to) }] : [];
  });
}

/** Whether the cells still hold what the step left in them, so that taking it back undoes nobody else's work. */
export function isIntact(step: Step, rows: Map<string, GridRow>): boolean {
  return step.every(({ id, after }) =>
    Object.entries(after).every(([name, value]) => rows.has(id) && sameValue(rows.get(id)?.[name], value)),
  );
}

/** How the edited rows differ from what the grid showed. The fields that were edited here too come first. */
export function clashesOf(edits: RowEdit[], seen: Map<string, GridRow>, fresh: Map<string, GridRow>): Clash[] {
  const clashes = edits.flatMap(({ id, values, texts }): (Clash & { isEdited: boolean })[] => {
    const [before, row] = [seen.get(id), fresh.get(id)];
    if (!before) return [];
    if (!row) return [{ row: before, isEdited: true }];
    return Object.keys({ ...before, ...row })
      .filter((field) => !['revision', 'draftState'].includes(field) && !sameValue(before[field], row[field]))
      .map((field) => ({ row, field, isEdited: field in { ...values, ...texts } }));
  });
  return clashes.toSorted((a, b) => Number(b.isEdited) - Number(a.isEdited));
}

/** A problem with a field that was not edited, such as a rule between two, goes to the row's edited cells. */
export function markRefused(cells: UnsavedCell[], problems: Problem[]): UnsavedCell[] {
  const fieldOf = ({ path }: Problem) => path.split('.')[0];
  const isAt = (problem: Problem, { id, field }: CellText) => problem.rowId === id && fieldOf(problem) === field;
  const elsewhere = problems.filter((problem) => !cells.some((cell) => isAt(problem, cell)));
  return cells.map((cell) => ({
    ...cell,
    refused: true,
    problem: problems.find((problem) => isAt(problem, cell)) ?? elsewhere.find(({ rowId }) => rowId === cell.id),
  }));
}
