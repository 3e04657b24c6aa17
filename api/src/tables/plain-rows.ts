import type { Json, JsonObject } from '../core/json';
import { say } from '../core/messages';
import { cellName, cellText, isBlank } from './cells';
import { numberOrDigits } from './json-cells';
import { badFile } from './limits';
import type { Cell, Sheet } from './types';
import { errorProblem } from './values/cell-reader';
import { tidyText } from './values/text';

/** A number is what it shows if that is a code such as 0123, or if it stands among text. */
function plainValue(cell: Cell, isAmongText: boolean): Json {
  if (cell === null) return null;
  if (typeof cell === 'string') return tidyText(cell);
  if (cell.kind === 'number') {
    return cell.shown && (isAmongText || /^0\d+$/.test(cell.shown)) ? cell.shown : numberOrDigits(cell.digits);
  }
  return 'value' in cell ? cell.value : cellText(cell);
}

/** The rows by column name, before any field's type converts them. Refuses a sheet with an error cell. */
export function plainRows({ name: sheetName, columns, rows }: Sheet): JsonObject[] {
  const names = columns.map(({ name }) => name);
  const repeated = new Set(names.filter((name, index) => names.indexOf(name) !== index));
  const hasText = columns.map((_column, index) => rows.some(({ cells }) => typeof cells[index] === 'string'));
  return rows.map((row) => {
    const values = new Map<string, Json>();
    columns.forEach((column, index) => {
      const cell = row.cells[index];
      if (cell === undefined) return;
      if (typeof cell === 'object' && cell?.kind === 'error') {
        throw badFile(say('cellProblem', { cell: cellName(column, row), sheetName, problem: errorProblem(cell.code) }));
      }
      const value = plainValue(cell, hasText[index] === true);
      const earlier = values.get(column.name);
      const items = [...(Array.isArray(earlier) ? earlier : []), ...(isBlank(cell) ? [] : [value])];
      values.set(column.name, repeated.has(column.name) ? items : value);
    });
    return Object.fromEntries(values);
  });
}
