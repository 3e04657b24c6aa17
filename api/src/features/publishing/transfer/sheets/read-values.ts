import { editableFields, formerNamesOf, type EnumType, type FieldSpec, type FieldType } from '../../../../content';
import { Refusal } from '../../../../core/errors';
import { isJsonObject, type Json } from '../../../../core/json';
import { say } from '../../../../core/messages';
import {
  cellReader,
  listSplitter,
  nameKey,
  type Cell,
  type CellReader,
  type Reading,
  type ValueOptions,
} from '../../../../tables';
import { asPairList, pairsReader, type HasRow } from './read-pairs';
import { namesOf } from './targets';

export type FieldOptions = ValueOptions & { hasRow?: HasRow };

function enumReader({ node, values }: EnumType, readText: CellReader): CellReader {
  const named = (node.values ?? []).flatMap((value) =>
    namesOf(value.name.value, value).map((name): [string, string] => [name, value.name.value]),
  );
  // "A+" and "A-" differ only in what a key leaves out.
  const byName = new Map(named.toReversed());
  const byKey = new Map(named.toReversed().map(([name, value]) => [nameKey(name), value]));
  byKey.delete('');
  return (cell) => {
    const reading = readText(cell);
    if (!('value' in reading) || typeof reading.value !== 'string' || values.includes(reading.value)) return reading;
    const value = byName.get(reading.value) ?? byKey.get(nameKey(reading.value));
    return value ? { value } : { problem: say('notOneOf', { value: reading.value, values: values.join(', ') }) };
  };
}

/** Brings JSON from a cell into the form that the API would have stored. Validation then judges the types. */
function conform(type: FieldType, value: Json): Json {
  if (type.name === 'JSON') return value;
  if (Array.isArray(value)) return value.map((item) => conform(type, item));
  if (type.kind === 'object' && isJsonObject(value)) {
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => {
        const isNamed = ({ name, node }: FieldSpec) =>
          [name, ...formerNamesOf(node)].some((each) => nameKey(each) === nameKey(key));
        const field = editableFields(type).find(isNamed);
        if (!field) throw new Refusal('BAD_USER_INPUT', say('unknownKey', { key, type: type.name }));
        return [field.name, conform(field.type, item)];
      }),
    );
  }
  if (type.name === 'ID' && Number.isSafeInteger(value)) return String(Number(value));
  const isInstant = type.name === 'DateTime' && typeof value === 'string' && /(Z|[+-]\d\d:\d\d)$/.test(value);
  return isInstant && !Number.isNaN(Date.parse(value)) ? new Date(value).toISOString() : value;
}

function objectReader(field: FieldSpec, cells: Cell[], options: FieldOptions): CellReader {
  const readJson = cellReader('JSON', cells, options);
  const readPairs = pairsReader(field, cells, (part, values) => itemReader(part, values, options), options.hasRow);
  return (cell) => {
    const pairs = readPairs(cell);
    if (pairs) return pairs;
    const reading = readJson(cell);
    try {
      return 'value' in reading ? { value: conform(field.type, reading.value) } : reading;
    } catch (error) {
      if (error instanceof Refusal) return { problem: error.said };
      throw error;
    }
  };
}

function itemReader(field: FieldSpec, cells: Cell[], options: FieldOptions): CellReader {
  const { type } = field;
  if (type.kind === 'object') return objectReader(field, cells, options);
  return type.kind === 'enum'
    ? enumReader(type, cellReader('String', cells, options))
    : cellReader(type.name, cells, options);
}

/** Reads a field from the cells that one line has for it. `at` is the place among them of the cell at fault. */
export type FieldReader = (cells: Cell[]) => Reading & { at?: number };

/** `allCells` are those of every line, since conventions such as the date order hold for a whole column. */
export function fieldReader(
  field: FieldSpec,
  allCells: Cell[],
  columnCount: number,
  options: FieldOptions,
): FieldReader {
  const { type, list } = field;
  if (!list || (type.kind === 'object' && columnCount === 1)) {
    const read = itemReader(field, allCells, options);
    return ([cell = null]) => read(cell);
  }

  const split =
    columnCount > 1
      ? (cell: Cell) => [cell]
      : listSplitter(type.kind === 'scalar' ? type.name : 'String', allCells, options);
  const itemsOf = (cell: Cell) => (cell === null ? [] : split(cell));
  // Pairs in a cell are items of a list of pairs. In a list of rewards, they are one reward.
  const inCell = asPairList(field).length > 0 ? field : { ...field, list: false };
  const readItem = itemReader(inCell, allCells.flatMap(itemsOf), options);
  return (cells) => {
    const items: Json[] = [];
    for (const [at, cell] of cells.entries()) {
      for (const reading of itemsOf(cell).map(readItem)) {
        if (!('value' in reading)) return { ...reading, at };
        if (type.kind === 'object' && Array.isArray(reading.value)) for (const item of reading.value) items.push(item);
        else if (reading.value !== null) items.push(reading.value);
      }
    }
    return { value: cells.every((cell) => cell === null) && !field.required ? null : items };
  };
}
