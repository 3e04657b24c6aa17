import { isDeepStrictEqual } from 'node:util';
import { isJsonObject, type Json, type JsonObject } from '../core/json';
import type { Language, Words } from '../core/messages';
import { truncate } from '../core/text';
import { translatedField } from './model/localized-text';
import type { CollectionSpec, FieldSpec, Row, Shape } from './model/types';
import { POSITION } from './order';
import { NAMES, underNamesOf } from './reshape/renamed-row';

/** A row's place in the content. */
export interface RowAddress {
  collection: string;
  /** The table's first plural, where the address may meet a model that has another name for it. */
  storedAs?: string;
  rowId: string;
}

/** A row's new state; null when it is gone. */
export interface RowWrite extends RowAddress {
  data: Row | null;
}

export interface RowChange extends RowWrite {
  before: Row | null;
}

export function keyOf({ collection, rowId }: RowAddress): string {
  return `${collection}/${rowId}`;
}

/** The same before and after a table is renamed. */
export const storedKeyOf = ({ collection, storedAs = collection, rowId }: RowAddress): string => `${storedAs}/${rowId}`;

/** Applies `convert` to a field's value, or to each item when it is a list. */
export function mapItems(field: FieldSpec, value: Json, convert: (item: Json) => Json): Json {
  return field.list && Array.isArray(value) ? value.map(convert) : convert(value);
}

/**
 * Gives every declared field a value. Stored fields that are no longer declared are kept, so nothing is lost.
 * A row that lacks nothing is returned itself.
 */
export function withDefaults<Value extends JsonObject>(shape: Shape | CollectionSpec, given: Value): Value {
  const stored = 'renames' in shape ? underNamesOf(shape, given) : given;
  let result: JsonObject = stored;
  for (const field of shape.fields) {
    if (field.computed) continue;
    const { name, type, required, defaultValue = null } = field;
    const own = Object.hasOwn(stored, name) ? stored[name] : undefined;
    let value = own === undefined || (own === null && required) ? defaultValue : own;
    if (type.kind === 'object') {
      const filled = mapItems(field, value, (item) => (isJsonObject(item) ? withDefaults(type, item) : item));
      const items = [value].flat();
      if (!Array.isArray(filled) || (filled !== value && filled.some((item, at) => item !== items[at]))) value = filled;
    }
    if (value === own) continue;
    if (result === stored) result = { ...stored };
    result[name] = value;
  }
  return result as Value;
}

/** Holds the line of a file that added the row, by which an import knows that line again. */
export const LINE = '_line';

/** What Castellan notes in a row for itself. No declared field has such a name, and no client is served one. */
export const NOTES = [POSITION, LINE, NAMES];

export function withoutNotes<Value extends JsonObject>(row: Value): Value {
  if (!NOTES.some((name) => name in row)) return row;
  return Object.fromEntries(Object.entries(row).filter(([name]) => !NOTES.includes(name))) as Value;
}

/** For the audit log: the rows that these writes leave, by key. */
export const describeWrites = (writes: RowWrite[]): JsonObject =>
  Object.fromEntries(writes.map((write) => [keyOf(write), write.data && withoutNotes(write.data)]));

export const notesOf = (row: Row, names = NOTES): JsonObject =>
  pickFields(
    row,
    names.filter((name) => name in row),
  );

/** `row` where `existing` stands. It is `existing` itself if nobody could see a difference, so no note is ever an edit. */
export function inPlaceOf(existing: Row, row: Row): Row {
  const plain = withoutNotes(row);
  if (isDeepStrictEqual(withoutNotes(existing), plain)) return existing;
  return { ...plain, ...notesOf(existing, [POSITION]), ...notesOf(row, [LINE, NAMES]) };
}

export function changedFields(before: JsonObject | null, after: JsonObject | null): string[] {
  const names = new Set([...Object.keys(after ?? {}), ...Object.keys(before ?? {})]);
  for (const name of NOTES) names.delete(name);
  return [...names].filter((name) => !isDeepStrictEqual(before?.[name] ?? null, after?.[name] ?? null));
}

export function pickFields(row: JsonObject, names: string[]): JsonObject {
  return Object.fromEntries(names.map((name) => [name, row[name] ?? null]));
}

export function titleOf(collection: CollectionSpec, row: Row): string {
  const held = row[collection.title];
  const value = isJsonObject(held) ? [held.en, ...Object.values(held)].find(Boolean) : held;
  const isNamed = (typeof value === 'string' && value !== '') || typeof value === 'number';
  return truncate(isNamed ? String(value) : row.id, 80);
}

/** Its title in each of the console's languages, as a list there shows it. */
export function titlesOf(collection: CollectionSpec, row: Row): Words {
  const translation = collection.fields.find((field) => translatedField(field) === collection.title);
  const texts = row[translation?.name ?? collection.title];
  const titleIn = (language: Language) => {
    const text = isJsonObject(texts) && texts[language];
    return text && typeof text === 'string' ? truncate(text, 80) : titleOf(collection, row);
  };
  return { en: titleIn('en'), zh: titleIn('zh') };
}

export interface RowReference {
  path: string;
  typeName: string;
  id: string;
}

export function referencesIn(shape: Shape, value: JsonObject, prefix = ''): RowReference[] {
  return shape.fields.flatMap(({ name, type, reference }) => {
    if (!reference && type.kind !== 'object') return [];
    const held = value[name];
    const items = Array.isArray(held) ? held : [held];
    return items.flatMap((item, index) => {
      const path = Array.isArray(held) ? `${prefix}${name}.${index}` : prefix + name;
      if (reference && typeof item === 'string') return [{ path, typeName: reference, id: item }];
      return type.kind === 'object' && isJsonObject(item) ? referencesIn(type, item, `${path}.`) : [];
    });
  });
}
