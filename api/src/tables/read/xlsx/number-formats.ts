import type { Cell } from '../../types';
import type { Archive } from './archive';

/** What a cell's format says about its number. `width` is that of a format such as 0000, which shows 0123. */
export type NumberFormat = { kind: 'plain' | 'date' | 'scientific' } | { kind: 'padded'; width: number };

const DAY = 86_400_000;
/** Ranges of built-in format ids, the East Asian ones included. */
const DATE_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
] as const;

function classify(id: number, code: string | undefined): NumberFormat {
  if (code === undefined) {
    if (DATE_FORMATS.some(([first, last]) => id >= first && id <= last)) return { kind: 'date' };
    return { kind: id === 11 || id === 48 ? 'scientific' : 'plain' };
  }
  if (/^00+$/.test(code)) return { kind: 'padded', width: code.length };
  const symbols = code.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard/gi, '');
  if (/e[+-]/i.test(symbols)) return { kind: 'scientific' };
  return { kind: /[ymdhs]/i.test(symbols) ? 'date' : 'plain' };
}

/** In the order of the styles that cells refer to. */
export async function readNumberFormats(archive: Archive, path: string): Promise<NumberFormat[]> {
  const codes = new Map<number, string | undefined>();
  const ids: number[] = [];
  let section = '';
  await archive.visit(path, {
    open(name, { numFmtId, formatCode }) {
      if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(name)) section = name;
      else if (name === 'numFmt' && section === 'numFmts') codes.set(Number(numFmtId), formatCode);
      else if (name === 'xf' && section === 'cellXfs') ids.push(Number(numFmtId));
    },
  });
  return ids.map((id) => classify(id, codes.get(id)));
}

function dateOfSerial(serial: number, from1904: boolean): Date {
  // The 1900 system counts a 29 February 1900 that never was.
  const epoch = from1904 && serial >= 1 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, serial < 60 ? 31 : 30);
  return new Date(epoch + Math.round(serial * DAY));
}

export function numberCell(stored: string, format: NumberFormat | undefined, from1904: boolean): Cell {
  const number = Number(stored);
  if (!Number.isFinite(number)) return stored;
  if (format?.kind === 'date') {
    const date = dateOfSerial(number, from1904);
    if (date.getUTCFullYear() <= 9999 && number >= 0) return { kind: 'date', iso: date.toISOString() };
  }
  const digits = /^-?\d+$/.test(stored) ? stored : String(number);
  if (format?.kind === 'padded' && /^\d+$/.test(digits)) {
    return { kind: 'number', digits: digits.padStart(format.width, '0') };
  }
  // Excel keeps 15 digits, and six of a number that went through a CSV file as 9.99032E+14.
  const rounded =
    (Math.abs(number) >= 1e15 && (digits.endsWith('0') || digits !== stored)) ||
    (format?.kind === 'scientific' && Math.abs(number) >= 1e11 && digits.endsWith('000000'));
  return rounded ? { kind: 'number', digits, rounded } : { kind: 'number', digits };
}
