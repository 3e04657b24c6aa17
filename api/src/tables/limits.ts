import { Refusal } from '../core/errors';
import { say, type Message, type Words } from '../core/messages';
import type { Cell } from './types';

export const MEGABYTE = 1024 * 1024;
export const MAX_FILE_BYTES = 20 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 200 * MEGABYTE;
export const MAX_ROWS = 100_000;
export const MAX_COLUMNS = 1000;
export const MAX_CELLS = 5_000_000;
/** A text file cannot hold as many. A workbook can, by compression and by repeating one text in many cells. */
export const MAX_CHARACTERS = 40_000_000;
export const MAX_SHEETS = 200;

/** Titles, headers and comments are counted before they can be told from data. */
const SPARE_ROWS = 2000;

export const grouped = (count: number) => count.toLocaleString('en-US');

export function badFile(message: Message): Refusal {
  return new Refusal('BAD_USER_INPUT', message);
}

export function tooMany(limit: number, things: Words): Refusal {
  return badFile(say('fileTooBig', { limit: grouped(limit), things }));
}

export const tooManyCharacters = (): Refusal => tooMany(MAX_CHARACTERS, say('charactersInCells'));

export function checkFileSize(byteCount: number): void {
  if (byteCount <= MAX_FILE_BYTES) return;
  throw badFile(say('fileTooLarge', { limit: MAX_FILE_BYTES / MEGABYTE }));
}

/** Counts what one file takes while it is read, so that an oversized one is refused early. */
export class Budget {
  private rows = 0;
  private cells = 0;
  private characters = 0;

  addRow(width: number): void {
    if (++this.rows > MAX_ROWS + SPARE_ROWS) throw tooMany(MAX_ROWS, say('unitRows'));
    if (width > MAX_COLUMNS) throw tooMany(MAX_COLUMNS, say('unitColumns'));
    this.addCells(width);
  }

  addCells(count: number): void {
    this.cells += count;
    if (this.cells > MAX_CELLS) throw tooMany(MAX_CELLS, say('unitCells'));
  }

  /** Every cell counts its text in full, since what is shared in a file is not shared once it has left the thread. */
  addText(cell: Cell): void {
    if (typeof cell === 'string') this.characters += cell.length;
    else if (cell?.kind === 'number') this.characters += cell.digits.length + (cell.shown?.length ?? 0);
    else if (cell?.kind === 'error') this.characters += cell.code.length;
    if (this.characters > MAX_CHARACTERS) throw tooManyCharacters();
  }
}
