import { asWhole, markNeededBy, parseNumber, type NumberReading } from '../../../../common/numbers';
import { say } from '../../core/messages';
import { quoted, textIn } from '../cells';
import type { Cell, Reading, ValueOptions } from '../types';
import { lostDigits } from './text';

type NumberType = 'Int' | 'SafeInt' | 'Float';

function checkRange(value: number, type: NumberType, cell: Cell): Reading<number> {
  if (type === 'Float') return Number.isFinite(value) ? { value } : { problem: say('cellTooLarge') };
  if (type === 'Int' ? (value | 0) === value : Number.isSafeInteger(value)) return { value };
  return { problem: say('beyondRange', { text: quoted(cell), type }) };
}

export function numberReader(type: NumberType, cells: Cell[], { decimalMark, delimiter }: ValueOptions) {
  const marks = decimalMark
    ? [decimalMark]
    : [...new Set(cells.flatMap((cell) => markNeededBy(textIn(cell) ?? '0') ?? []))];
  const [whole, mark] = [type !== 'Float', marks[0]];

  function explain(reading: NumberReading, cell: Cell): Reading<number> {
    if ('value' in reading) return checkRange(reading.value, type, cell);
    const holds = say('holds', { text: quoted(cell) });
    switch (reading.fault) {
      case 'lostDigits':
        return lostDigits(cell);
      case 'notANumber':
        return { problem: say('notANumber', { holds }) };
      case 'notWhole':
        return { problem: say('notWhole', { holds }) };
      case 'otherMark':
        return { problem: say(mark === '.' ? 'notWithPoint' : 'notWithComma', { holds }) };
      case 'ambiguous': {
        const { withPoint, withComma } = reading;
        const problem = say('numberUnclear', { holds, withPoint, withComma });
        return { problem, needs: 'decimalMark', rule: 'ambiguousNumber', params: { withPoint, withComma } };
      }
    }
  }

  return (cell: NonNullable<Cell>): Reading<number> => {
    if (typeof cell !== 'string' && cell.kind === 'number') {
      const value = Number(cell.digits);
      return explain(whole ? asWhole(value) : { value }, cell.digits);
    }
    if (typeof cell !== 'string' && cell.kind === 'date') {
      return { problem: say('dateForNumber') };
    }
    const text = textIn(cell) ?? '';
    const reading = parseNumber(text, { whole, mark, usualMark: delimiter === ';' ? ',' : '.' });
    const isUnreadable = 'fault' in reading && (reading.fault === 'notANumber' || reading.fault === 'lostDigits');
    if (marks.length < 2 || isUnreadable || !/[.,]/.test(text.normalize('NFKC'))) return explain(reading, cell);
    return {
      problem: say('mixedDecimalMarks', { text: quoted(cell) }),
      needs: 'decimalMark',
    };
  };
}
