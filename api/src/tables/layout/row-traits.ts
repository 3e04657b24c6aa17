import { cellText, nameKey, textIn } from '../cells';
import type { Cell, GridRow } from '../types';
import { isSurelyType, parseDeclaredType } from './declared-type';

/** What Unreal writes above the names of its rows. */
export const UNREAL_CORNER = '---';
/** Says what its row is and holds nothing else: #, ##, ##var, //. */
const MARKER = /^(?:#+|##[a-z]+|\/\/)$/i;
const VALUE_WORD = /^(?:true|false|yes|no|null|nil|none|n\/?a|tbd|是|否|无|-?\d[\d\-:.+]*[te][\d\-:.+]+z?)$/i;
const IDENTIFIER = /^[A-Za-z_][\w.[\]]*$/;

export const isIdentifier = (text: string) => IDENTIFIER.test(text);
export const startsComment = (text: string) => /^(?:#|\/\/)/.test(text) && !/^#(?:[\da-f]{6}|[\da-f]{8})$/i.test(text);

export const isValueWord = (text: string) => VALUE_WORD.test(text);

/** Could name or describe a column, unlike a number, a date or a flag. */
export function isWord(cell: Cell | undefined): boolean {
  const text = textIn(cell)?.trim() ?? '';
  return /\p{L}/u.test(text) && !isValueWord(text);
}

/** What tells the rows at the top of a sheet apart. */
export interface RowTraits {
  row: GridRow;
  /** By column; empty for a blank cell and for the marker. */
  texts: string[];
  /** The different texts, so that a merged title counts as one. */
  distinct: string[];
  marker?: string;
  isComment: boolean;
  isAllWords: boolean;
  /** The column that is called id, or -1. */
  idColumn: number;
  knownCount: number;
}

export function traitsOf(row: GridRow, firstColumn: number, known: Set<string>): RowTraits {
  const texts = row.cells.map((cell) => cellText(cell).trim());
  const first = textIn(row.cells[firstColumn])?.trim() ?? '';
  const marker = MARKER.test(first) ? first.toLowerCase() : undefined;
  if (marker ?? first === UNREAL_CORNER) texts[firstColumn] = '';
  const distinct = [...new Set(texts)].filter(Boolean);
  return {
    row,
    texts,
    distinct,
    marker,
    isComment: startsComment(first),
    isAllWords: texts.every((text, column) => text === '' || isWord(row.cells[column])),
    idColumn: texts.findIndex((text) => nameKey(text) === 'id'),
    knownCount: distinct.filter(
      (text) => known.has(nameKey(text.replace(/[.[]\d*.*/, '')) || '#') || known.has(nameKey(text)),
    ).length,
  };
}

/** Under a header, everyday words such as "text" and "number" are enough. A studio's own types may be among them. */
export function isTypeRow({ texts, marker, isAllWords }: RowTraits, isUnderHeader: boolean): boolean {
  if (marker === '##type') return true;
  const filled = texts.filter(Boolean).map((text) => text.replace(/^(?:#|\/\/)\s*/, ''));
  const others = filled.filter((text) => !parseDeclaredType(text));
  if (!isAllWords || others.length * 2 >= filled.length || others[0] === filled[0]) return false;
  if (!isUnderHeader && filled.includes('id')) return false;
  if (filled.some(isSurelyType)) return others.every((text) => !/\s/.test(text));
  return isUnderHeader && others.length === 0 && filled.length > 1;
}
