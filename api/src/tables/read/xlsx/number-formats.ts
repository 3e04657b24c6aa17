import { format as applyFormat, getFormatFromId, isValidFormat } from 'numfmt';
import type { Cell } from '../../types';
import type { Archive } from './archive';

/** What a cell's format says about its number. */
export interface NumberFormat {
  /** A `time` is one of the day, and a `duration` may pass 24 hours. */
  kind: 'plain' | 'date' | 'time' | 'duration' | 'scientific';
  /** Left out when it shows the number as it is, or cannot be applied. */
  code?: string;
}

const DAY = 86_400_000;
/** Excel's own limit. */
const MAX_CODE_LENGTH = 255;
/** From here on, a number that is shown as a time of day is taken to hold a date too. */
const FIRST_DATED_SERIAL = 367;

function kindOf(code: string): NumberFormat['kind'] {
  const symbols = code.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|standard/gi, '');
  if (/e[+-]/i.test(symbols)) return 'scientific';
  if (symbols.includes('[')) return 'duration';
  if (/[hs]/i.test(symbols)) return /[yd]/i.test(symbols) ? 'date' : 'time';
  return /[ymd]/i.test(symbols) ? 'date' : 'plain';
}

function classify(written: string): NumberFormat {
  // numfmt does not know the Chinese for AM/PM.
  const code = written.slice(0, MAX_CODE_LENGTH).replace('上午/下午', 'AM/PM');
  return { kind: kindOf(code), code: /^(?:general|@)$/i.test(code) || !isValidFormat(code) ? undefined : code };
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
  const codeOf = (id: number) => codes.get(id) ?? (id <= 58 ? getFormatFromId(id) : 'General');
  const formats = new Map([...new Set(ids)].map((id) => [id, classify(codeOf(id))]));
  return ids.map((id) => formats.get(id) ?? { kind: 'plain' });
}

function dateOfSerial(serial: number, from1904: boolean): Date {
  // The 1900 system counts a 29 February 1900 that never was.
  const epoch = from1904 && serial >= 1 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, serial < 60 ? 31 : 30);
  return new Date(epoch + Math.round(serial * DAY));
}

export function numberCell(stored: string, format: NumberFormat | undefined, from1904: boolean): Cell {
  const number = Number(stored);
  if (!Number.isFinite(number)) return stored;
  const { kind = 'plain', code } = format ?? {};
  const show = (pattern: string) => applyFormat(pattern, number, { nbsp: false, throws: false }).trim();

  if (kind === 'duration' || (kind === 'time' && number >= 0 && number < FIRST_DATED_SERIAL)) {
    return show(code ?? '[h]:mm:ss');
  }
  if (kind === 'date' || kind === 'time') {
    const date = dateOfSerial(number, from1904);
    if (date.getUTCFullYear() <= 9999 && number >= 0) return { kind: 'date', iso: date.toISOString() };
  }
  const digits = /^-?\d+$/.test(stored) ? stored : String(number);
  // Excel keeps 15 digits, and six of a number that went through a CSV file as 9.99032E+14.
  const rounded =
    (Math.abs(number) >= 1e15 && (digits.endsWith('0') || digits !== stored)) ||
    (kind === 'scientific' && Math.abs(number) >= 1e11 && digits.endsWith('000000'));
  if (rounded) return { kind: 'number', digits, rounded };
  const shown = code && kind === 'plain' && Math.abs(number) < 1e15 ? show(code) : '';
  return shown && shown !== digits ? { kind: 'number', digits, shown } : { kind: 'number', digits };
}
