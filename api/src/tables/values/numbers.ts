import { quoted, textIn } from '../cells';
import type { Cell, Reading, ValueOptions } from '../types';
import { hasLostDigits, lostDigits } from './text';

type Mark = '.' | ',';
type NumberType = 'Int' | 'SafeInt' | 'Float';

/** Groups have three digits; the earlier ones may have two, as in India. */
const PATTERNS = {
  '.': /^([+-]?)(\d*|[1-9]\d{0,2}(?:[, ']\d{2,3})*[, ']\d{3})(?:\.(\d*))?(?:e([+-]?\d{1,3}))?( ?%)?$/i,
  ',': /^([+-]?)(\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d*))?(?:e([+-]?\d{1,3}))?( ?%)?$/i,
};

function tidy(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replaceAll('’', "'")
    .trim()
    .replace(/^'/, '')
    .replace(/^\((.+)\)$/, '-$1')
    .replace(/^([+-]?) ?\p{Sc} ?| ?\p{Sc}$/u, '$1')
    .replace(/^([\d.,]+)-$/, '-$1');
}

function parseWith(mark: Mark, text: string): number | undefined {
  const [, sign, whole = '', fraction = '', exponent = '0', percent] = PATTERNS[mark].exec(text) ?? [];
  if (whole === '' && fraction === '') return undefined;
  const number = Number(`${sign}0${whole.replace(/\D/g, '')}.${fraction}e${Number(exponent) - (percent ? 2 : 0)}`);
  return Number.isFinite(number) ? number : undefined;
}

/** What the text means with each decimal mark. */
function meanings(text: string): Record<Mark, number | undefined> {
  if (/^-?\d{1,15}$/.test(text)) return { '.': Number(text), ',': Number(text) };
  const tidied = text.length > 400 ? '' : tidy(text);
  return { '.': parseWith('.', tidied), ',': parseWith(',', tidied) };
}

/** The marks that some cell cannot be read without. */
function marksShown(cells: Cell[]): Mark[] {
  const marks = new Set<Mark>();
  for (const cell of cells) {
    const { '.': point, ',': comma } = meanings(textIn(cell) ?? '0');
    if ((point === undefined) !== (comma === undefined)) marks.add(point === undefined ? ',' : '.');
  }
  return [...marks];
}

/** For 1,234 or 1.234 with nothing else to go by: the mark that the file's delimiter and the type both suggest. */
function likelyMark(text: string, type: NumberType, delimiter?: string): Mark | undefined {
  const usual = delimiter === ';' ? ',' : '.';
  return tidy(text).includes(usual) === (type === 'Float') ? usual : undefined;
}

function checkRange(number: number, type: NumberType, cell: Cell): Reading<number> {
  if (type === 'Float') return Number.isFinite(number) ? { value: number } : { problem: 'holds too large a number' };
  // A formula's result may be off by the noise of binary fractions.
  const value = Number.isInteger(number) ? number : Number(number.toPrecision(15));
  if (!Number.isInteger(value)) return { problem: `holds ${quoted(cell)}, which is not a whole number` };
  if (type === 'Int' ? (value | 0) === value : Number.isSafeInteger(value)) return { value: value + 0 };
  return { problem: `holds ${quoted(cell)}, which is beyond the range of ${type}` };
}

export function numberReader(type: NumberType, cells: Cell[], options: ValueOptions) {
  const marks = options.decimalMark ? [options.decimalMark] : marksShown(cells);

  return (cell: NonNullable<Cell>): Reading<number> => {
    if (type !== 'Float' && typeof cell === 'string' && hasLostDigits(cell)) return lostDigits(cell);
    if (typeof cell !== 'string' && cell.kind === 'number') return checkRange(Number(cell.digits), type, cell);
    if (typeof cell !== 'string' && cell.kind === 'date') {
      return { problem: 'holds a date where a number belongs; format the column as numbers and enter it again' };
    }
    const text = textIn(cell) ?? '';
    const meaning = meanings(text);
    if (meaning['.'] === meaning[',']) {
      const number = meaning['.'];
      return number === undefined
        ? { problem: `holds ${quoted(cell)}, which is not a number` }
        : checkRange(number, type, cell);
    }
    if (marks.length > 1) {
      return {
        problem: `holds ${quoted(cell)} in a column with both decimal points and decimal commas`,
        needs: 'decimalMark',
      };
    }
    const mark = marks[0] ?? likelyMark(text, type, options.delimiter);
    if (!mark) {
      return {
        problem: `holds ${quoted(cell)}, which could be ${meaning['.']} or ${meaning[',']}`,
        needs: 'decimalMark',
      };
    }
    const number = meaning[mark];
    if (number !== undefined) return checkRange(number, type, cell);
    return {
      problem: `holds ${quoted(cell)}, which is not a number with a decimal ${mark === '.' ? 'point' : 'comma'}`,
    };
  };
}
