import { isBlank, textIn } from '../cells';
import { cellOfJson, parseExactly } from '../json-cells';
import type { Cell, ValueOptions, ValueType } from '../types';

/** In order of preference, each with its full-width forms. */
const SEPARATORS = [/[\r\n]+/, /[|｜]/, /[;；]/, /[,，、]/];
const COMMA = SEPARATORS.at(-1);
const BRACKETED = /^\[(.*)\]$|^\{(.*)\}$/s;

function arrayIn(cell: Cell): Cell[] | undefined {
  if (typeof cell === 'object' && cell?.kind === 'json' && Array.isArray(cell.value)) return cell.value.map(cellOfJson);
  const text = textIn(cell)?.trim();
  if (!text?.startsWith('[')) return undefined;
  try {
    const value = parseExactly(text);
    return Array.isArray(value) ? value.map(cellOfJson) : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** A spreadsheet takes the list 120,350 for one number, and goes on showing its commas. */
function listText(cell: Cell): string | undefined {
  const shown = typeof cell === 'object' && cell?.kind === 'number' ? cell.shown : undefined;
  return shown?.includes(',') ? shown : textIn(cell)?.trim();
}

/** Whether the commas of a column belong to its values: 1,5 where decimal commas are usual, or "April 3, 2026". */
function commasAreInValues(type: ValueType, texts: string[], { decimalMark, delimiter }: ValueOptions): boolean {
  if (type === 'DateTime') return texts.some((text) => /[a-z]{3}\.? \d{1,2}\w*, \d{4}/i.test(text));
  if (type !== 'Float' || (decimalMark ?? (delimiter === ';' ? ',' : '.')) !== ',') return false;
  return texts.every((text) => !/,\s|,.*,|\./.test(text));
}

/** `cells` is the whole column, which uses one separator. A blank cell has no items. */
export function listSplitter(type: ValueType, cells: Cell[], options: ValueOptions): (cell: Cell) => Cell[] {
  const texts = cells.flatMap((cell) => (arrayIn(cell) ? [] : (listText(cell) ?? [])));
  const found = SEPARATORS.find((candidate) => texts.some((text) => candidate.test(text)));
  const separator = type === 'JSON' || (found === COMMA && commasAreInValues(type, texts, options)) ? undefined : found;
  const holdsText = type === 'String' || type === 'ID' || type === 'JSON';

  return (cell) => {
    if (isBlank(cell)) return [];
    const array = arrayIn(cell);
    const text = separator === COMMA ? listText(cell) : textIn(cell)?.trim();
    if (array || text === undefined) return array ?? [cell];
    const inner = holdsText ? text : text.replace(BRACKETED, '$1$2');
    return (separator ? inner.split(separator) : [inner]).map((item) => item.trim()).filter(Boolean);
  };
}

/** Plain items hold no separator of any kind, since a column of single items would be split at one. */
function isPlain(item: string | number | boolean): boolean {
  if (typeof item !== 'string') return true;
  return item !== '' && item === item.trim() && !item.startsWith('[') && !SEPARATORS.some((mark) => mark.test(item));
}

/** The text that `listSplitter` reads back as these items. */
export function joinList(items: (string | number | boolean)[]): string {
  return items.length > 0 && items.every(isPlain) ? items.join('|') : JSON.stringify(items);
}
