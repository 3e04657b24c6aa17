import { isDeepStrictEqual } from 'node:util';
import { mapItems, validateFields, type FieldSpec, type Shape } from '../../../content';
import type { FieldProblem } from '../../../core/errors';
import { isJsonObject, type Json, type JsonObject } from '../../../core/json';

/** An id, a time, an enum and an object have no value that says nothing. */
const EMPTY: Partial<Record<string, Json>> = { Int: 0, SafeInt: 0, Float: 0, Boolean: false, String: '' };

const own = (object: JsonObject, name: string) => (Object.hasOwn(object, name) ? object[name] : undefined);

function readItem({ type }: FieldSpec, item: Json): Json {
  if (type.kind === 'object') return isJsonObject(item) ? asDeclared(type, item) : item;
  if (typeof item === 'object') return structuredClone(item);
  const isTime = type.name === 'DateTime' && typeof item === 'string' && !Number.isNaN(Date.parse(item));
  return isTime ? new Date(item).toISOString() : item;
}

/** A copy of a stored row with today's fields. One that it lacks has its default, or else is empty. */
export function asDeclared({ fields }: Shape, stored: JsonObject): JsonObject {
  const row: JsonObject = {};
  for (const field of fields) {
    const { name, type, list, required, defaultValue } = field;
    let value = own(stored, name);
    if (value === undefined || (value === null && required)) {
      value = defaultValue ?? (required ? (list ? [] : (EMPTY[type.name] ?? null)) : null);
    }
    row[name] = mapItems(field, value, (item) => readItem(field, item));
  }
  return row;
}

export function valueAt(row: JsonObject, path: string): Json | undefined {
  return path.split('.').reduce<Json | undefined>((value, step) => (value as JsonObject | null)?.[step], row);
}

export const fieldOf = ({ path }: FieldProblem): string => path.split('.')[0] ?? path;

/** The values that the schema cannot serve. One that only breaks a constraint can be. */
export function misfitsOf(shape: Shape, row: JsonObject): FieldProblem[] {
  return validateFields(shape, row).filter(
    ({ rule, path }) => rule === 'type' || (rule === 'required' && valueAt(row, path) === null),
  );
}

function keepItem(shape: Shape, stored: Json | undefined, next: Json): Json {
  if (isJsonObject(next)) return isJsonObject(stored) ? overStored(shape, stored, next) : next;
  if (!Array.isArray(next) || !Array.isArray(stored)) return next;
  // Items have no ids, so only one that is unchanged can be known again.
  const unused = stored.filter(isJsonObject).map((item) => ({ item, read: asDeclared(shape, item) }));
  return next.map((item) => {
    const index = unused.findIndex(({ read }) => isDeepStrictEqual(read, item));
    return index < 0 ? item : (unused.splice(index, 1)[0]?.item ?? item);
  });
}

/** What to store for `next`. Fields that are no longer declared stay, in case their declaration returns. */
export function overStored({ fields }: Shape, stored: JsonObject, next: JsonObject): JsonObject {
  const row = { ...stored };
  for (const { name, type } of fields) {
    const value = next[name] ?? null;
    row[name] = type.kind === 'object' ? keepItem(type, own(stored, name), value) : value;
  }
  return row;
}
