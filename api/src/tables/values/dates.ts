import { say } from '../../core/messages';
import { cellText, quoted } from '../cells';
import type { Cell, Reading, ValueOptions } from '../types';
import { parseDateText, type DateOrder } from './date-text';

const ORDER_MATTERS = /^\D*\d{1,2}\W+\d{1,2}\W+\d/;

/** The orders that some cell cannot be read without. */
function ordersShown(cells: Cell[]): DateOrder[] {
  const orders = new Set<DateOrder>();
  for (const text of cells.map(cellText).filter((text) => ORDER_MATTERS.test(text.normalize('NFKC')))) {
    const [dayFirst, monthFirst] = [parseDateText(text, 'DMY'), parseDateText(text, 'MDY')];
    if (!dayFirst !== !monthFirst) orders.add(dayFirst ? 'DMY' : 'MDY');
  }
  return [...orders];
}

function notADate(cell: Cell): Reading<never> {
  const cause = /^\d{5}(?:[.,]\d+)?$/.test(cellText(cell)) ? say('dayNumber') : say('notADate');
  return { problem: say('holdsBadDate', { text: quoted(cell), cause }) };
}

export function dateReader(cells: Cell[], options: ValueOptions) {
  const orders = options.dateOrder ? [options.dateOrder] : ordersShown(cells);

  return (cell: NonNullable<Cell>): Reading<string> => {
    if (typeof cell !== 'string' && cell.kind === 'date') {
      return cell.iso < '1900' ? { problem: say('timeWithoutDate') } : { value: cell.iso };
    }
    const text = cellText(cell);
    const digits = typeof cell !== 'string' && cell.kind === 'number' ? cell.digits : text;
    const isUnixTime = /^[12]\d{9}(?:\d{3})?$/.test(digits);
    if (isUnixTime) return { value: new Date(Number(digits.padEnd(13, '0'))).toISOString() };

    const meaning = { DMY: parseDateText(text, 'DMY'), MDY: parseDateText(text, 'MDY') };
    if (meaning.DMY === meaning.MDY) return meaning.DMY ? { value: meaning.DMY } : notADate(cell);
    if (orders.length > 1) {
      return {
        problem: say('mixedDateOrders', { text: quoted(cell) }),
        needs: 'dateOrder',
      };
    }
    // Wherever dates are written with dots, the day comes first.
    const order = orders[0] ?? (/^\d+\.\s?\d+\.\s?\d{4}/.test(text) ? 'DMY' : undefined);
    if (!order) {
      return {
        problem: say('dateOrderUnclear', { text: quoted(cell) }),
        needs: 'dateOrder',
      };
    }
    const value = meaning[order];
    if (value) return { value };
    return {
      problem: say(order === 'DMY' ? 'notDayFirst' : 'notMonthFirst', { text: quoted(cell) }),
    };
  };
}
