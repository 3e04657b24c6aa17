import writeXlsxFile, { type Cell } from 'write-excel-file/node';
import { say } from '../../core/messages';
import { columnLetter } from '../cells';
import { badFile, grouped } from '../limits';
import type { SheetToWrite } from '../types';
import { escapeXlsxText } from '../xlsx-escape';

type Value = SheetToWrite['rows'][number][number];

const MAX_CELL_LENGTH = 32_767;
const MAX_NAME_LENGTH = 31;
const ROWS_MEASURED = 200;

const textCell = (text: string) => ({ value: escapeXlsxText(text), type: String, format: '@' });

function toCell(value: Value): Cell {
  if (typeof value === 'string') return value === '' ? null : textCell(value);
  // Excel would round a whole number of more than 15 digits.
  return Number.isSafeInteger(value) && Math.abs(Number(value)) >= 1e15 ? textCell(String(value)) : value;
}

function checkLengths({ name, columns, rows }: SheetToWrite): void {
  rows.forEach((row, index) => {
    const column = row.findIndex((value) => typeof value === 'string' && value.length > MAX_CELL_LENGTH);
    if (column < 0) return;
    throw badFile(
      say('cellTooLongForExcel', {
        letter: columnLetter(column),
        row: index + 2,
        name,
        column: columns[column],
        limit: grouped(MAX_CELL_LENGTH),
      }),
    );
  });
}

function columnWidths({ columns, rows }: SheetToWrite) {
  const widthOf = (value: Value | undefined) => String(value ?? '').replace(/[\u2e80-\uffff]/g, '  ').length;
  return columns.map((name, index) => {
    const widest = Math.max(widthOf(name), ...rows.slice(0, ROWS_MEASURED).map((row) => widthOf(row[index])));
    return { width: Math.min(50, Math.max(8, widest + 2)) };
  });
}

/** Excel refuses long names, some punctuation, and two names that differ only in case. */
function sheetName(wanted: string, taken: Set<string>): string {
  const allowed = wanted.replace(/[\\/?*:[\]]|^['#]|'$/g, '_') || 'Sheet';
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` ${copy}`;
    const name = allowed.slice(0, MAX_NAME_LENGTH - suffix.length) + suffix;
    if (taken.has(name.toLowerCase())) continue;
    taken.add(name.toLowerCase());
    return name;
  }
}

export function writeXlsx(sheets: SheetToWrite[]): Promise<Buffer> {
  if (sheets.length === 0) throw badFile(say('nothingToExport'));
  sheets.forEach(checkLengths);
  const taken = new Set<string>();
  return writeXlsxFile(
    sheets.map((sheet) => ({
      sheet: sheetName(sheet.name, taken),
      columns: columnWidths(sheet),
      stickyRowsCount: 1,
      data: [
        sheet.columns.map((name) => ({ ...textCell(name), fontWeight: 'bold' as const })),
        ...sheet.rows.map((row) => row.map(toCell)),
      ],
    })),
  ).toBuffer();
}
