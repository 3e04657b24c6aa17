/**
 * JavaScript rounds a number such as 76561198012345679, so between reading JSON and writing it such a number travels
 * as a string that starts with this mark. No text that is stored has a NUL, so none is mistaken for one.
 */
const MARK = '\0#';
const WRITTEN_MARK = '"\\u0000#';

const MAY_HOLD_ONE = /\d[\d.]{15}/;
/** A string is matched so that its inside is passed over. It may lack its end, which keeps the search linear. */
const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\[^][^"\\]*)*"?|-?\d[\d.eE+-]{15,}/g;
const NUMBER = /^(-?(?:0|[1-9]\d*))(\.\d+)?([eE][+-]?\d+)?$/;
const MARKED = /"\\u0000#(-?\d[\d.eE+-]*)"/g;

/** Whether a number, as it was written, would come back as another. */
export function losesDigits(digits: string): boolean {
  const [, whole, fraction = '', exponent] = NUMBER.exec(digits) ?? [];
  if (!whole || digits.length < 16) return false;
  if (!exponent && !/[1-9]/.test(fraction)) return whole.length > 15 && String(Number(whole)) !== whole;
  // Other languages print a double with up to 17 digits. It comes back with fewer, as the same double.
  return /[1-9]\d{16,}[1-9]/.test(whole + fraction.slice(1));
}

export const longNumber = (digits: string) => MARK + digits;

export const isLongNumber = (text: string) => text.startsWith(MARK) && losesDigits(text.slice(MARK.length));

/** JSON text in which each number that would lose digits has become a marked string. */
export function markLongNumbers(json: string): string {
  if (!MAY_HOLD_ONE.test(json)) return json;
  return json.replace(STRING_OR_LONG_NUMBER, (part) => (losesDigits(part) ? `${WRITTEN_MARK}${part}"` : part));
}

export function unmarkLongNumbers(json: string): string {
  return json.includes(WRITTEN_MARK)
    ? json.replace(MARKED, (text, digits: string) => (NUMBER.test(digits) ? digits : text))
    : json;
}

export const readJson = (json: string): unknown => JSON.parse(markLongNumbers(json));

export const writeJson = (value: unknown, indent?: number) =>
  unmarkLongNumbers(JSON.stringify(value ?? null, null, indent));
