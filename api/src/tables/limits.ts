import { Refusal } from '../core/errors';

export const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 20 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 200 * MEGABYTE;
export const MAX_ROWS = 100_000;
export const MAX_COLUMNS = 1000;
export const MAX_CELLS = 5_000_000;
export const MAX_SHEETS = 200;

/** Titles, headers and comments are counted before they can be told from data. */
const SPARE_ROWS = 2000;

export const grouped = (count: number) => count.toLocaleString('en-US');

export function badFile(message: string): Refusal {
  return new Refusal('BAD_USER_INPUT', message);
}

export function tooMany(limit: number, things: string): Refusal {
  return badFile(`The file has more than ${grouped(limit)} ${things}. Split it into smaller files.`);
}

export function checkFileSize(byteCount: number): void {
  if (byteCount <= MAX_FILE_BYTES) return;
  throw badFile(`The file is larger than ${MAX_FILE_BYTES / MEGABYTE} MB. Split it into smaller files.`);
}

/** Counts what one file takes while it is read, so that an oversized one is refused early. */
export class Budget {
  private rows = 0;
  private cells = 0;

  addRow(width: number): void {
    if (++this.rows > MAX_ROWS + SPARE_ROWS) throw tooMany(MAX_ROWS, 'rows');
    if (width > MAX_COLUMNS) throw tooMany(MAX_COLUMNS, 'columns');
    this.addCells(width);
  }

  addCells(count: number): void {
    this.cells += count;
    if (this.cells > MAX_CELLS) throw tooMany(MAX_CELLS, 'cells');
  }
}
