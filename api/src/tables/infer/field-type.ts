import { cellText, isBlank, textIn } from '../cells';
import { parseDeclaredType } from '../layout/declared-type';
import type { Cell, Column, Reading, ValueOptions, ValueType } from '../types';
import { cellReader, meansNothing } from '../values/cell-reader';
import { listSplitter } from '../values/lists';
import { splitPairs } from '../values/pairs';

/** The cells of one field. */
export interface ColumnGroup {
  column: Column;
  /** For each row or item, its cell in each of the field's columns. */
  rows: Cell[][];
  isRepeated: boolean;
}

export interface FieldType {
  type: ValueType;
  list: boolean;
  /** For each row, its items or its one value. Nothing for a blank. */
  readings: Reading[][];
}

/** What 5,15 is taken as, where it is not a decimal. */
type Commas = 'list' | 'text';

const BY_PREFERENCE: ValueType[] = ['Boolean', 'Int', 'SafeInt', 'Float', 'DateTime', 'String'];
/** Leading zeros, phone numbers, long digit strings and codes such as 1E5 or 12- would not survive as numbers. */
const IS_A_CODE = /^(?:-?0\d|\+\d{7}|-?\d{16,}$|\d+e\d+$|\d+-$)/i;

const holdsJson = (cell: Cell) => /^[[{]/.test(cellText(cell));
const kindOf = (cell: Cell) => (typeof cell === 'string' ? 'text' : cell?.kind);

/** Stricter than reading: a column of 0 and 1 can be read as flags, but does not suggest them. */
function suggests(type: ValueType, cell: Cell): boolean {
  const text = cellText(cell);
  switch (type) {
    case 'Boolean':
      return kindOf(cell) !== 'json' && /^(?:true|false|yes|no|是|否|真|假|wahr|falsch|vrai|faux)$/i.test(text);
    case 'DateTime':
      return /\d{4}/.test(text) && !/^\d+$/.test(text);
    case 'Int':
    case 'SafeInt':
      return suggests('Float', cell) && !/[.,]\d\d?$|%/.test(textIn(cell) ?? '');
    case 'Float':
      return kindOf(cell) !== 'json' && !IS_A_CODE.test(text);
    default:
      return true;
  }
}

/** As numbers, versions 1.1 and 1.10 would be one. */
function holdsVersions({ name }: Column, cells: Cell[]): boolean {
  const texts = new Set(cells.map(textIn));
  const tenths = [...texts].flatMap((text) => /^(\d+\.[1-9]\d*)0$/.exec(text ?? '')?.[1] ?? []);
  return tenths.some((shorter) => texts.has(shorter) || /version|\bpatch|版本/i.test(name));
}

function itemsOf({ rows, isRepeated }: ColumnGroup, type: ValueType, list: boolean, options: ValueOptions): Cell[][] {
  const filled = rows.map((cells) => cells.filter((cell) => !isBlank(cell)));
  if (!list || isRepeated) return filled;
  const split = listSplitter(type, filled.flat(), options);
  return filled.map((cells) => cells.flatMap(split));
}

function* candidates(
  group: ColumnGroup,
  commas?: Commas,
): Generator<{ type: ValueType; list: boolean; isGuess?: true }> {
  const { column, isRepeated } = group;
  const cells = group.rows.flat().filter((cell) => !meansNothing(cell));
  const declared = parseDeclaredType(column.declaredType ?? '');
  if (declared?.type) yield { type: declared.type, list: declared.list || isRepeated };

  const areArrays = cells.some((cell) => cellText(cell).startsWith('[')) && cells.every(isArrayOrPlain);
  const isList = isRepeated || declared?.list === true || areArrays;
  if (cells.length > 0 && commas !== 'text' && !holdsVersions(column, cells)) {
    const guesses = BY_PREFERENCE.filter((type) => type !== 'String');
    if (!isList && !commas) yield* guesses.map((type) => ({ type, list: false, isGuess: true as const }));
    yield* guesses.map((type) => ({ type, list: true, isGuess: true as const }));
    if (cells.some(holdsJson) && !areArrays) yield { type: 'JSON', list: isRepeated };
  }
  yield {
    type: 'String',
    list: isList || cells.some((cell) => typeof cell === 'string' && /^[^\n]+\|[^\n]+$/.test(cell)),
  };
  if (cells.some((cell) => kindOf(cell) === 'json')) yield { type: 'JSON', list: isRepeated };
}

/** An array of plain values, or text that does not look like JSON at all. */
function isArrayOrPlain(cell: Cell): boolean {
  if (!holdsJson(cell)) return true;
  const reading = cellReader('JSON', [], {})(cell);
  if (!('value' in reading) || !Array.isArray(reading.value)) return false;
  return reading.value.every((item) => typeof item !== 'object' && item !== '');
}

/** The narrowest type as which every cell can be read; text, with its problems, when there is none. */
export function inferFieldType(group: ColumnGroup, options: ValueOptions, commas?: Commas): FieldType {
  for (const { type, list, isGuess } of candidates(group, commas)) {
    const items = itemsOf(group, type, list, options);
    const cells = items.flat();
    if (isGuess && !cells.every((cell) => (!list && meansNothing(cell)) || suggests(type, cell))) continue;
    const read = cellReader(type, cells, options);
    const fits = (reading: Reading) => 'value' in reading && !(list && reading.value === null);
    if (cells.every((cell) => fits(read(cell)))) return { type, list, readings: items.map((row) => row.map(read)) };
  }
  const read = cellReader('String', [], options);
  const readings = itemsOf(group, 'String', false, options).map((row) => row.map(read));
  return { type: 'String', list: group.isRepeated, readings };
}

/**
 * The type of the amounts in a column such as gold:200|gems:20. It takes a cell with several pairs, since host:8080 is
 * more likely text, and names that cannot be the hours of 9:00|18:00.
 */
export function pairAmountType({ column, rows }: ColumnGroup, options: ValueOptions): ValueType | undefined {
  const cells = rows.flat().filter((cell) => !isBlank(cell));
  const declared = parseDeclaredType(column.declaredType ?? '');
  if (declared?.type === 'String' || !cells.every((cell) => /[:：]/.test(cellText(cell)))) return undefined;
  const lists = cells.map((cell) => splitPairs(cell) ?? []);
  const pairs = lists.flat();
  if (lists.some(({ length }) => length === 0) || pairs.length === lists.length) return undefined;
  if (!pairs.every(([name]) => /^(?:\d{3,}|\d*[\p{L}_][\p{L}\p{N}_.:-]*)$/u.test(name))) return undefined;
  const amounts = {
    column: { ...column, declaredType: undefined },
    rows: pairs.map(([, amount]) => [amount]),
    isRepeated: false,
  };
  const { type, list } = inferFieldType(amounts, options);
  return !list && ['Int', 'SafeInt', 'Float'].includes(type) ? type : undefined;
}
