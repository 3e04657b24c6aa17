/** Reads a number as people write it, alike in a form, the grid and an imported file. */

export type DecimalMark = '.' | ',';

export interface NumberRules {
  whole: boolean;
  /** Known from the text around it, or said by someone. */
  mark?: DecimalMark;
  /** Where the text comes from, decimals usually have this mark. Default: the point. */
  usualMark?: DecimalMark;
}

export type NumberReading =
  | { value: number }
  | { fault: 'notANumber' | 'otherMark' | 'notWhole' | 'lostDigits' }
  | { fault: 'ambiguous'; withPoint: number; withComma: number };

/** Groups have three digits; the earlier ones may have two, as in India. */
const PATTERNS = {
  '.': /^([+-]?)(\d*|[1-9]\d{0,2}(?:[, ']\d{2,3})*[, ']\d{3})(?:\.(\d*))?(?:e([+-]?\d{1,3}))?( ?%)?$/i,
  ',': /^([+-]?)(\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d*))?(?:e([+-]?\d{1,3}))?( ?%)?$/i,
};
const SHORTENED = /^-?\d(?:[.,]\d{1,5})?E\+(?:1[1-9]|[2-9]\d)$/i;

/** How a spreadsheet shows, and then saves, a number of twelve digits or more. */
export const isShortened = (text: string): boolean => SHORTENED.test(text.trim());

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

function parseWith(mark: DecimalMark, text: string): number | undefined {
  const [, sign, whole = '', fraction = '', exponent = '0', percent] = PATTERNS[mark].exec(text) ?? [];
  if (whole === '' && fraction === '') return undefined;
  const number = Number(`${sign}0${whole.replace(/\D/g, '')}.${fraction}e${Number(exponent) - (percent ? 2 : 0)}`);
  return Number.isFinite(number) ? number : undefined;
}

function meanings(text: string): Record<DecimalMark, number | undefined> {
  if (/^-?\d{1,15}$/.test(text)) return { '.': Number(text), ',': Number(text) };
  const tidied = text.length > 400 ? '' : tidy(text);
  return { '.': parseWith('.', tidied), ',': parseWith(',', tidied) };
}

/** The decimal mark without which the text is no number. */
export function markNeededBy(text: string): DecimalMark | undefined {
  const { '.': point, ',': comma } = meanings(text);
  if ((point === undefined) === (comma === undefined)) return undefined;
  return point === undefined ? ',' : '.';
}

/** A formula's result may be off by the noise of binary fractions. */
export function asWhole(number: number): NumberReading {
  const value = Number.isInteger(number) ? number : Number(number.toPrecision(15));
  return Number.isInteger(value) ? { value: value + 0 } : { fault: 'notWhole' };
}

/** 1,234 and 1.234 are read only where the usual mark and the kind of number suggest the same meaning. */
export function parseNumber(text: string, { whole, mark, usualMark = '.' }: NumberRules): NumberReading {
  if (whole && isShortened(text)) return { fault: 'lostDigits' };
  const meaning = meanings(text);
  const { '.': withPoint, ',': withComma } = meaning;
  if (withPoint === undefined && withComma === undefined) return { fault: 'notANumber' };

  const hasTwoMeanings = withPoint !== undefined && withComma !== undefined && withPoint !== withComma;
  if (hasTwoMeanings && !mark && tidy(text).includes(usualMark) === whole) {
    return { fault: 'ambiguous', withPoint, withComma };
  }
  const value = mark ? meaning[mark] : (meaning[usualMark] ?? withPoint ?? withComma);
  if (value === undefined) return { fault: 'otherMark' };
  return whole ? asWhole(value) : { value };
}
