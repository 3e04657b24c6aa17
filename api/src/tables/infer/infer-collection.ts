import type { Json } from '../../core/json';
import { cellName, cellText, nameKey } from '../cells';
import { badFile } from '../limits';
import type { Column, Sheet } from '../types';
import { cellReader } from '../values/cell-reader';
import { columnGroups, type ColumnGroup } from './column-groups';
import { inferFieldType, type FieldType } from './field-type';
import { fieldNamer, nameCollection } from './names';

interface InferOptions {
  fileName: string;
  typeName?: string;
  /** The names of the server's own types, queries and mutations. */
  builtIn: Set<string>;
}

type Field = FieldType & { name: string; column: Column; values: Json[][] };

const DEFAULT_MAX_LENGTH = 10_000;
const DEFAULT_MAX_ITEMS = 1000;
const MAX_LABEL_LENGTH = 30;

const languageOf = (text: string) => (/\p{sc=Han}/u.test(text) ? 'zh' : 'en');
const longest = (items: { length: number }[]) => items.reduce((most, { length }) => Math.max(most, length), 0);
const textsOf = ({ values }: Field) => values.flat().filter((value) => typeof value === 'string');
const isFilled = ({ values }: Field) => values.length > 0 && values.every((row) => row.length > 0);
const isDistinct = (texts: string[]) => new Set(texts.map(nameKey)).size === texts.length;

function directive(name: string, options: Record<string, string | number | undefined>): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return given.length > 0
    ? ` @${name}(${given.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join(', ')})`
    : '';
}

/** The header always, since the importer finds the column by it; the label row's text too if it names no other. */
function labelOf(name: string, column: Column, columns: Column[]): string {
  const { name: header, label = '' } = column;
  const names = (other: Column) => [other.name, other.label ?? ''].map(nameKey).includes(nameKey(label));
  const isUsable =
    label !== '' &&
    label !== name &&
    label.length <= MAX_LABEL_LENGTH &&
    !label.includes('\n') &&
    !columns.some((other) => other !== column && names(other));
  return directive('label', {
    ...(isUsable && { [languageOf(label)]: label }),
    ...(header !== name && { [languageOf(header)]: header }),
  });
}

function fieldLine(field: Field, columns: Column[], isKey: boolean): string {
  const { name, type, list, column, values } = field;
  const texts = type === 'String' ? textsOf(field) : [];
  const above = (limit: number, size: number) => (size > limit ? size : undefined);
  return [
    `${name}: ${list ? `[${type}!]` : type}${isFilled(field) ? '!' : ''}`,
    isKey ? ' @unique' : '',
    directive('constraint', {
      maxLength: above(DEFAULT_MAX_LENGTH, longest(texts)),
      maxItems: above(DEFAULT_MAX_ITEMS, longest(values)),
    }),
    labelOf(name, column, columns),
    !list && texts.some((text) => text.includes('\n')) ? ' @widget(name: "multiline")' : '',
  ].join('');
}

function findId(groups: ColumnGroup[]): ColumnGroup | undefined {
  const holdsIds = ({ rows }: ColumnGroup) => {
    const ids = rows.flat().map(cellText);
    return ids.every((id) => /^\w[\w.:-]{0,63}$/.test(id)) && new Set(ids).size === ids.length;
  };
  const named = groups.find(({ column }) => nameKey(column.name) === 'id');
  return named ?? groups.find((group) => group.column.name === '编号' && !group.isRepeated && holdsIds(group));
}

function findTitle(fields: Field[]): Field | undefined {
  const texts = fields.filter((field) => field.type === 'String' && !field.list && longest(textsOf(field)) <= 100);
  return (
    texts.find(({ name }) => /^(?:name|title)$/.test(name)) ??
    texts.find(({ name, column }) => /name|title|label|identifier|名/i.test(name + column.name)) ??
    texts.find((field) => isFilled(field) && isDistinct(textsOf(field)))
  );
}

function firstProblem({ column, readings }: Pick<Field, 'column' | 'readings'>, sheet: Sheet): string[] {
  for (const [index, row] of sheet.rows.entries()) {
    const reading = readings[index]?.find((candidate) => 'problem' in candidate);
    if (reading) return [`Before importing: ${cellName(column, row)} ${reading.problem}.`];
  }
  return [];
}

function idNotes(id: ColumnGroup | undefined, key: Field | undefined, sheet: Sheet): string[] {
  if (!id) return [`There is no id column, so rows get new ids${key ? ` and are matched by ${key.name}` : ''}.`];
  const read = cellReader('ID', [], {});
  const ids = id.rows.flat().map(cellText).filter(Boolean);
  const repeats = new Set(ids).size < ids.length ? ['Before importing: some rows share an id.'] : [];
  return [...firstProblem({ column: id.column, readings: id.rows.map((row) => row.map(read)) }, sheet), ...repeats];
}

/** A collection's SDL into which this sheet imports, and notes about what needs a second look. */
export function inferCollection(sheet: Sheet, options: InferOptions): { sdl: string; notes: string[] } {
  const groups = columnGroups(sheet).filter(({ column }) => column.name !== '_base');
  const columns = groups.map(({ column }) => column);
  const id = findId(groups);
  const nameOf = fieldNamer(columns);
  const fields = groups
    .filter((group) => group !== id)
    .map((group): Field => {
      const inferred = inferFieldType(group, { delimiter: sheet.delimiter });
      const values = inferred.readings.map((row) =>
        row.flatMap((item) => ('value' in item && item.value !== null ? [item.value] : [])),
      );
      return { ...inferred, name: nameOf(group.column), column: group.column, values };
    });
  if (fields.length === 0) throw badFile(`${sheet.name} needs a column besides its id.`);

  const { type, plural, notes } = nameCollection(options.typeName, [sheet.name, options.fileName], options.builtIn);
  const title = findTitle(fields);
  const key = !id && title && isFilled(title) && isDistinct(textsOf(title)) ? title : undefined;
  const zh = languageOf(sheet.name) === 'zh' ? sheet.name : undefined;
  const lines = [
    `id: ID!${id ? labelOf('id', id.column, columns) : ''}`,
    ...fields.map((field) => fieldLine(field, columns, field === key)),
  ];
  return {
    sdl: `type ${type}${directive('collection', { plural, title: title?.name, zh })} {\n  ${lines.join('\n  ')}\n}\n`,
    notes: [...notes, ...idNotes(id, key, sheet), ...fields.flatMap((field) => firstProblem(field, sheet))],
  };
}
