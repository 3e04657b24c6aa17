import { say } from '../../core/messages';
import { cellText, nameKey } from '../cells';
import { badFile } from '../limits';
import type { Column, Sheet } from '../types';
import { cellReader } from '../values/cell-reader';
import { columnTree, type ColumnNode } from './column-tree';
import { numberStyleOf } from './decimal-commas';
import { groupOf, inferFields, longest, problemNotes, type Field, type Holder } from './infer-fields';
import { nameCollection, typeNamer } from './names';
import { findRecords } from './records';

interface InferOptions {
  fileName: string;
  typeName?: string;
  /** The names of the server's own types, queries and mutations. */
  builtIn: Set<string>;
}

const DEFAULT_MAX_LENGTH = 10_000;
const DEFAULT_MAX_ITEMS = 1000;
const MAX_LABEL_LENGTH = 30;

const languageOf = (text: string) => (/\p{sc=Han}/u.test(text) ? 'zh' : 'en');
const textsOf = ({ values }: Field) => values.flat().filter((value) => typeof value === 'string');
const isText = ({ type, list }: Field) => type === 'String' && !list;
/** By the exact values, as `@unique` compares them. */
const isDistinct = ({ required, values }: Field) => required && new Set(values.flat()).size === values.length;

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
  const { name, type, list, column, required, mostItems } = field;
  const texts = type === 'String' ? textsOf(field) : [];
  const above = (limit: number, size: number) => (size > limit ? size : undefined);
  return [
    `${name}: ${list ? `[${type}!]` : type}${required ? '!' : ''}`,
    isKey ? ' @unique' : '',
    directive('constraint', {
      maxLength: above(DEFAULT_MAX_LENGTH, longest(texts)),
      maxItems: above(DEFAULT_MAX_ITEMS, mostItems),
    }),
    labelOf(name, column, columns),
    !list && texts.some((text) => text.includes('\n')) ? ' @widget(name: "multiline")' : '',
  ].join('');
}

const typeSdl = (head: string, lines: string[]) => `type ${head} {\n  ${lines.join('\n  ')}\n}\n`;
const withNested = (fields: Field[]): Field[] => fields.flatMap((field) => [field, ...withNested(field.fields ?? [])]);

function nestedTypeSdl({ type, fields }: Field): string[] {
  const columns = fields?.map(({ column }) => column) ?? [];
  return fields
    ? [
        typeSdl(
          type,
          fields.map((field) => fieldLine(field, columns, false)),
        ),
      ]
    : [];
}

function findId(nodes: ColumnNode[], rows: Holder[]): ColumnNode | undefined {
  const holdsIds = (node: ColumnNode) => {
    const ids = groupOf(node, rows).rows.flat().map(cellText);
    return ids.every((id) => /^\w[\w.:-]{0,63}$/.test(id)) && new Set(ids).size === ids.length;
  };
  const named = nodes.find(({ column }) => nameKey(column.name) === 'id');
  return named ?? nodes.find((node) => node.column.name === '编号' && node.columns.length === 1 && holdsIds(node));
}

function findTitle(fields: Field[]): Field | undefined {
  const texts = fields.filter(
    (field) => field.type === 'LocalizedText' || (isText(field) && longest(textsOf(field)) <= 100),
  );
  return (
    texts.find(({ name }) => /^(?:name|title)$/.test(name)) ??
    texts.find(({ name, column }) => /name|title|label|identifier|名/i.test(name + column.name)) ??
    texts.find((field) => isText(field) && isDistinct(field))
  );
}

/** What rows without ids are matched by when the file is imported again. */
function findKey(fields: Field[], title: Field | undefined): Field | undefined {
  const named = fields.filter(({ name }) => /^(?:key|code|slug|identifier)$/.test(name));
  return [...named, ...(title ? [title] : [])].find(
    (field) => (isText(field) || (field.type === 'Int' && !field.list)) && isDistinct(field),
  );
}

function idNotes(id: ColumnNode | undefined, key: Field | undefined, rows: Holder[]): string[] {
  if (!id) return [`There is no id column, so rows get new ids${key ? ` and are matched by ${key.name}` : ''}.`];
  const read = cellReader('ID', [], {});
  const cells = groupOf(id, rows).rows;
  const ids = cells.flat().map(cellText).filter(Boolean);
  const repeats = new Set(ids).size < ids.length ? ['Before importing: some rows share an id.'] : [];
  return [
    ...problemNotes(
      id,
      rows,
      cells.map((row) => row.map(read)),
    ),
    ...repeats,
  ];
}

/** A collection's SDL into which this sheet imports, and notes about what needs a second look. */
export function inferCollection(sheet: Sheet, options: InferOptions): { sdl: string; notes: string[] } {
  const { type, plural, notes } = nameCollection(options.typeName, [sheet.name, options.fileName], options.builtIn);
  const nodes = columnTree(sheet.columns);
  const { records, lists } = findRecords(nodes, sheet.rows);
  const rows = records.map((lines): Holder => ({ line: lines[0], lines }));
  const id = findId(nodes, rows);
  const inference = { style: numberStyleOf(sheet), lists, nameType: typeNamer(type, options.builtIn) };
  const others = nodes.filter((node) => node !== id);
  const fields = inferFields(others, rows, type, inference, ['id']);
  if (fields.length === 0) throw badFile(say('needsColumn', { sheet: sheet.name }));

  const title = findTitle(fields);
  const key = id ? undefined : findKey(fields, title);
  const zh = languageOf(sheet.name) === 'zh' ? sheet.name : undefined;
  const columns = nodes.map(({ column }) => column);
  const collection = typeSdl(type + directive('collection', { plural, title: title?.name, zh }), [
    `id: ID!${id ? labelOf('id', id.column, columns) : ''}`,
    ...fields.map((field) => fieldLine(field, columns, field === key)),
  ]);
  const all = withNested(fields);
  return {
    sdl: [collection, ...all.flatMap(nestedTypeSdl)].join('\n'),
    notes: [...notes, ...idNotes(id, key, rows), ...all.flatMap((field) => field.notes)],
  };
}
