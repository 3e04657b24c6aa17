import { parseNumber } from '../../../common/numbers';
import { Unparsed } from './values';

export function readNumber(text: string, whole: boolean): number | Unparsed {
  const reading = parseNumber(text, { whole });
  if ('value' in reading) {
    return whole && !Number.isSafeInteger(reading.value) ? new Unparsed(text, 'integer') : reading.value;
  }
  if (reading.fault === 'ambiguous') return new Unparsed(text, 'ambiguousNumber', reading);
  return new Unparsed(text, reading.fault === 'notANumber' ? 'number' : 'integer');
}
