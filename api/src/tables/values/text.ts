import { isShortened } from '../../../../common/numbers';
import { say } from '../../core/messages';
import { cellText, quoted } from '../cells';
import type { Cell, Reading } from '../types';

/** Beyond this, a number keeps its exponent. */
const MAX_ZEROS = 30;

export function hasLostDigits(cell: Cell): boolean {
  return typeof cell === 'string' ? isShortened(cell) : cell?.kind === 'number' && cell.rounded === true;
}

export function lostDigits(cell: Cell): Reading<never> {
  return {
    problem: say('digitsRounded', { text: quoted(cell) }),
  };
}

/** The 15 digits that a spreadsheet shows, without the noise of binary fractions. */
function shownDigits(digits: string): string {
  if (/^-?\d+(?:\.\d+)?$/.test(digits) && (digits.length <= 16 || !digits.includes('.'))) return digits;
  if (Math.abs(Math.log10(Math.abs(Number(digits)) || 1)) > MAX_ZEROS) return digits;
  return Number(digits).toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 15 });
}

export function tidyText(text: string): string {
  return text.trim().replace(/\r\n?/g, '\n');
}

export function readText(cell: NonNullable<Cell>, isId: boolean): Reading<string> {
  if (hasLostDigits(cell) && (isId || typeof cell !== 'string')) return lostDigits(cell);
  if (typeof cell === 'string') return { value: tidyText(cell) };
  if (cell.kind === 'number') {
    // An id is no quantity, so the separators of a column's number format are no part of it.
    const isDecorated = isId && /^[\d,.]*[,.]\d*$/.test(cell.shown ?? '');
    return { value: cell.shown !== undefined && !isDecorated ? cell.shown : shownDigits(cell.digits) };
  }
  if (cell.kind === 'date') {
    return {
      problem: say('dateForText', { date: cell.iso.slice(0, 10) }),
    };
  }
  if (cell.kind === 'json' && typeof cell.value === 'object')
    return { problem: say('notCellText', { text: quoted(cell) }) };
  return { value: cellText(cell) };
}
