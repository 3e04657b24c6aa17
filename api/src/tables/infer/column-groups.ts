import { nameKey } from '../cells';
import type { Cell, Column, Sheet } from '../types';

/** The columns that share a header, and so one field. */
export interface ColumnGroup {
  column: Column;
  /** For each row, its cell in each of the columns. */
  rows: Cell[][];
  isRepeated: boolean;
}

export function columnGroups({ columns, rows }: Sheet): ColumnGroup[] {
  const groups = new Map<string, { column: Column; indexes: number[] }>();
  columns.forEach((column, index) => {
    const key = nameKey(column.name) || column.name;
    const group = groups.get(key) ?? { column, indexes: [] };
    group.indexes.push(index);
    groups.set(key, group);
  });
  return Array.from(groups.values(), ({ column, indexes }) => ({
    column,
    rows: rows.map(({ cells }) => indexes.map((index) => cells[index] ?? null)),
    isRepeated: indexes.length > 1,
  }));
}
