import { markNeededBy } from '../../../../common/numbers';
import { say } from '../../core/messages';
import { cellText, isBlank, textIn } from '../cells';
import type { Cell, Sheet, ValueOptions } from '../types';
import { cellReader } from '../values/cell-reader';
import type { ColumnGroup } from './field-type';

/** How a sheet writes its numbers, as far as it shows. */
export interface NumberStyle extends ValueOptions {
  /** It has decimal points, or stores numbers as numbers. Either way, the text 5,15 is unlikely to be one. */
  hasOtherDecimals: boolean;
}

const TWO_NUMBERS = /^-?\d+,\d+$/;
/** No list is written as 1,05 or 1.234,5 or 2,5%. */
const SURELY_DECIMAL = /,0\d|\d\.\d{3},|%|\p{Sc}/u;

export function numberStyleOf({ rows, delimiter }: Sheet): NumberStyle {
  const isOther = (cell: Cell | undefined) =>
    typeof cell === 'string' ? /^-?\d+\.\d+$/.test(cell.trim()) && markNeededBy(cell) === '.' : cell?.kind === 'number';
  return { delimiter, hasOtherDecimals: rows.some(({ cells }) => cells.some(isOther)) };
}

/**
 * For a column in which 5,15 could be one number or two: the reading to take, and a note about
 * the cell in `row`. Where nothing tells, it is text, which loses neither.
 */
export function commaQuestion({ rows, column }: ColumnGroup, style: NumberStyle) {
  const isPair = (cell: Cell) => TWO_NUMBERS.test(textIn(cell)?.trim() ?? '') && markNeededBy(cellText(cell)) === ',';
  const row = rows.findIndex((cells) => cells.some(isPair));
  if (row < 0 || column.declaredType || (style.delimiter === ';' && !style.hasOtherDecimals)) return undefined;
  const cells = rows.flat().filter((cell) => !isBlank(cell));
  const read = cellReader('Float', cells, style);
  if (cells.some((cell) => SURELY_DECIMAL.test(cellText(cell)) || 'problem' in read(cell))) return undefined;

  const answer = style.hasOtherDecimals && style.delimiter !== ';' ? 'list' : 'text';
  const text = cellText(rows[row]?.find(isPair));
  const note = (place: string) => say(answer === 'list' ? 'commaTakenAsList' : 'commaTakenAsText', { place, text });
  return { row, answer, note } as const;
}
