import { fold, truncate } from '../core/text';
import type { Cell, Column, SheetRow } from './types';

/** Programs in C leave NUL after their strings. It shows as nothing, and cannot be stored. */
export function cleanText(text: string): string {
  return text.replaceAll('\0', '').toWellFormed();
}

/** The text of a cell that holds text, whether it came from a sheet or from JSON. */
export function textIn(cell: Cell | undefined): string | undefined {
  if (typeof cell === 'string') return cell;
  return cell?.kind === 'json' && typeof cell.value === 'string' ? cell.value : undefined;
}

export function isBlank(cell: Cell | undefined): boolean {
  return cell === null || cell === undefined || textIn(cell)?.trim() === '';
}

/** Any cell as a person would read it. */
export function cellText(cell: Cell | undefined): string {
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'string') return cell.trim();
  switch (cell.kind) {
    case 'number':
      return cell.shown ?? cell.digits;
    case 'boolean':
      return String(cell.value);
    case 'date':
      return cell.iso;
    case 'error':
      return cell.code;
    case 'json':
      return textIn(cell) ?? JSON.stringify(cell.value);
  }
}

export function quoted(cell: Cell): string {
  return `"${truncate(cellText(cell), 40)}"`;
}

/** Counted from 0: A, B, … Z, AA. */
export function columnLetter(index: number): string {
  return (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** "C4", or in a JSON file "speed in row 4". */
export function cellName({ letter, name }: Column, { number }: Pick<SheetRow, 'number'>): string {
  return letter === name && !/^[A-Z]$/.test(name) ? `${name} in row ${number}` : `${letter}${number}`;
}

/** The form in which column names are compared: without case, spaces or punctuation. */
export function nameKey(name: string): string {
  return fold(name).replace(/[^\p{L}\p{N}]/gu, '');
}
