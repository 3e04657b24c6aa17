import { nameKey } from '../cells';
import type { Column } from '../types';
import type { DraftTable } from './draft-table';
import { longest, textsOf, withNested, type Field } from './infer-fields';
import { isNameless } from './names';

const DEFAULT_MAX_LENGTH = 10_000;
const DEFAULT_MAX_ITEMS = 1000;
const MAX_LABEL_LENGTH = 30;

const languageOf = (text: string) => (/\p{sc=Han}/u.test(text) ? 'zh' : 'en');

const written = (value: unknown): string =>
  Array.isArray(value) ? `[${value.map(written).join(', ')}]` : JSON.stringify(value);

function directive(name: string, options: Record<string, string | string[] | number | undefined>): string {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return given.length > 0 ? ` @${name}(${given.map(([key, value]) => `${key}: ${written(value)}`).join(', ')})` : '';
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
    directive('reference', { to: field.reference }),
    directive('constraint', {
      maxLength: above(DEFAULT_MAX_LENGTH, longest(texts)),
      maxItems: above(DEFAULT_MAX_ITEMS, mostItems),
    }),
    labelOf(name, column, columns),
    !list && texts.some((text) => text.includes('\n')) ? ' @widget(name: "multiline")' : '',
  ].join('');
}

const typeSdl = (head: string, lines: string[]) => `type ${head} {\n  ${lines.join('\n  ')}\n}\n`;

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

/** An import finds the table by it. One that only repeats the table's own names would spoil them in the menu. */
function sheetLabel({ sheet, type, plural }: DraftTable): Record<string, string> {
  const key = nameKey(sheet.name);
  const isKnown = [type, plural].some((name) => [key, `game${key}`].includes(nameKey(name)));
  return isKnown || isNameless(sheet.name) ? {} : { [languageOf(sheet.name)]: sheet.name };
}

export function tableSdl(table: DraftTable): string {
  const { type, plural, columns, id, fields, title, key } = table;
  const combined = key.length > 1 ? key.map(({ name }) => name) : undefined;
  const options = { plural, title: title?.name, key: combined, ...sheetLabel(table) };
  const collection = typeSdl(type + directive('collection', options), [
    `id: ID!${id ? labelOf('id', id.column, columns) : ''}`,
    ...fields.map((field) => fieldLine(field, columns, !combined && key.includes(field))),
  ]);
  return [collection, ...withNested(fields).flatMap(nestedTypeSdl)].join('\n');
}

export function extensionSdl(type: string, field: Field, columns: Column[]): string {
  const extension = `extend ${typeSdl(type, [fieldLine(field, columns, false)])}`;
  return [extension, ...withNested([field]).flatMap(nestedTypeSdl)].join('\n');
}
