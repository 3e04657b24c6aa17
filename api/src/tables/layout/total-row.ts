import { cellText, isBlank } from '../cells';
import type { GridRow } from '../types';
import { cellReader } from '../values/cell-reader';
import { isWord } from './row-traits';

const TOTAL = /^(?:(?:grand )?totals?|sum|summe|gesamt|合计|总计|总和|汇总)[:：]?$/i;

/** The last row, if it calls itself a total, holds no other word, and does add up one of the columns. */
export function findTotalRow(rows: GridRow[], delimiter?: string): GridRow | undefined {
  const last = rows.at(-1);
  const [caption, ...others] = last?.cells.filter((cell) => !isBlank(cell)) ?? [];
  if (!last || rows.length < 3 || !TOTAL.test(cellText(caption)) || others.some(isWord)) return undefined;

  const addsUp = (column: number) => {
    const cells = rows.map((row) => row.cells[column] ?? null);
    const readings = cells.map(cellReader('Float', cells, { delimiter }));
    const numbers = readings.map((reading) => ('value' in reading ? Number(reading.value) : NaN));
    const total = numbers.pop() ?? 0;
    return total !== 0 && Math.abs(numbers.reduce((sum, number) => sum + number) / total - 1) < 1e-6;
  };
  return last.cells.some((_cell, column) => addsUp(column)) ? last : undefined;
}
