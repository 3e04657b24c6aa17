import { say, listed, type Message } from '../../core/messages';
import { cellText, columnLetter, isBlank, nameKey, textIn } from '../cells';
import { badFile, type Budget } from '../limits';
import type { Column, GridRow, Sheet } from '../types';
import { nameOfCorner } from './corner';
import { findHeading, type Heading } from './find-header';
import { startsComment, traitsOf } from './row-traits';
import { findTotalRow } from './total-row';

/** The rows of a sheet that are not blank. */
export interface Grid {
  name: string;
  rows: GridRow[];
  delimiter?: string;
}

/** A first row with this column is the header, and every row under it is data whatever it looks like. */
export const VERBATIM_COLUMN = '#verbatim';
/** Exports fill this column in every row, which shows those rows to be data. */
const BASE_COLUMN = '_base';
const SAMPLE_ROWS = 200;

const firstFilled = ({ cells }: GridRow) => cells.findIndex((cell) => !isBlank(cell));

function columnsOf({ header, types, labels }: Heading, firstColumn: number, known: Set<string>, corner?: string) {
  return header.texts.flatMap((written, index) => {
    const text = index === firstColumn ? (corner ?? written) : written;
    const key = nameKey(text);
    // In "#id,name" the # marks the row as the header. Anywhere else it marks a column to skip.
    const marksRow =
      index === firstColumn && header.isComment && (key === 'id' || (known.has(key) && header.idColumn < 0));
    const name = (marksRow ? text.replace(/^[#/]+/, '') : text).replace(/[\u200b\u2060\ufeff]/g, '').trim();
    if (name === '' || /^(?:#|\/\/)/.test(name)) return [];
    const column: Column = { name, letter: columnLetter(index) };
    if (labels?.texts[index]) column.label = labels.texts[index];
    if (types?.texts[index]) column.declaredType = types.texts[index].replace(/^[#/]+\s*/, '');
    return [{ index, column }];
  });
}

/** In delimited text, cells past the header's last one mean that a row has slipped sideways. */
function checkWidth({ number, cells }: GridRow, width: number, delimiter: string): void {
  const extra = cells.slice(width).find((cell) => !isBlank(cell));
  if (extra === undefined || startsComment(cellText(extra))) return;
  const separator = delimiter === '\t' ? say('aTab') : `"${delimiter}"`;
  throw badFile(say('rowTooWide', { number, separator }));
}

function note(
  numbers: (string | number)[],
  one: `${'row' | 'column'}Skipped`,
  many: `${'rows' | 'columns'}Skipped`,
): Message[] {
  return numbers.length > 0 ? [say(numbers.length === 1 ? one : many, { list: listed(numbers) })] : [];
}

/** Finds the header among the titles, labels, types and comments, and keeps the named columns of the data rows. */
export function layOut({ rows: all, ...grid }: Grid, budget: Budget, knownNames: string[] = []): Sheet {
  if (all.length === 0) return { ...grid, columns: [], rows: [] };
  const known = new Set(knownNames.map(nameKey).filter(Boolean));
  const firstColumn = Math.min(...all.slice(0, SAMPLE_ROWS).map(firstFilled));
  const top = all.slice(0, SAMPLE_ROWS).map((row) => traitsOf(row, firstColumn, known));
  const firstText = (row: GridRow) => textIn(row.cells[firstColumn])?.trim() ?? '';

  const verbatim = top[0]?.texts.includes(VERBATIM_COLUMN) ? top[0] : undefined;
  const isExported = (row: GridRow, names: string[]) => {
    const base = row.cells[names.indexOf(BASE_COLUMN)];
    return !isBlank(base) && base !== BASE_COLUMN;
  };
  const heading = verbatim
    ? { header: verbatim, size: 1 }
    : findHeading(top, ({ row }, start) => isExported(row, start.texts));
  if (!heading) return { ...grid, columns: [], rows: [], notes: [say('noHeaderRow')] };

  const { header, size } = heading;
  const total = findTotalRow(all.slice(size), grid.delimiter);
  const keyed = all.slice(size).filter((row) => !startsComment(firstText(row)) && row !== total);
  const corner = nameOfCorner(header, keyed, firstColumn);
  const columns = columnsOf(heading, firstColumn, known, corner);
  const repeatsHeader = ({ cells }: GridRow) =>
    columns.length > 1 && columns.every(({ index }) => cells[index] === header.row.cells[index]);
  const isAside = (row: GridRow) => startsComment(firstText(row)) || repeatsHeader(row) || row === total;
  const isData = (row: GridRow) => verbatim !== undefined || isExported(row, header.texts) || !isAside(row);
  const data = all.slice(size).filter(isData);
  budget.addCells(data.reduce((sum, { cells }) => sum + Math.max(0, columns.length - cells.length), 0));

  const width = Math.max(...top.slice(0, size).map(({ texts }) => texts.length));
  const unnamed = new Set<number>();
  for (const row of data) {
    if (grid.delimiter) checkWidth(row, width, grid.delimiter);
    row.cells.forEach((cell, index) => {
      if (!header.row.cells[index] && !isBlank(cell)) unnamed.add(index);
    });
  }
  if (corner) unnamed.delete(firstColumn);
  const skipped = [
    ...all.slice(0, size).filter((row) => row !== header.row),
    ...all.slice(size).filter((row) => !isData(row)),
  ];
  const notes = [
    ...note(
      skipped.map(({ number }) => number),
      'rowSkipped',
      'rowsSkipped',
    ),
    ...note([...unnamed].sort((a, b) => a - b).map(columnLetter), 'columnSkipped', 'columnsSkipped'),
  ];
  const rows = data
    .map(({ number, cells }) => ({ number, cells: columns.map(({ index }) => cells[index] ?? null) }))
    .filter(({ cells }) => !cells.every(isBlank));
  return { ...grid, columns: columns.map(({ column }) => column), rows, ...(notes.length > 0 && { notes }) };
}
