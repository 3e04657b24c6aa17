import { isJsonObject, type Json, type JsonObject } from '../../core/json';
import type { CollectionSpec, Shape } from '../model/types';

/**
 * Says which of a row's fields it holds under another name than their first, as in "pace:speed tricks.title:name". With
 * it, any declaration can read the row, also one that has never heard of the rename.
 */
export const NAMES = '_names';

/** What a row of this shape has in `NAMES`. An object comes before its own fields. */
export function renamesIn({ fields }: Shape, prefix = ''): string[] {
  return fields.flatMap(({ name, storedAs, type }) => [
    ...(name === storedAs ? [] : [`${prefix}${name}:${storedAs}`]),
    ...(type.kind === 'object' ? renamesIn(type, `${prefix}${name}.`) : []),
  ]);
}

type Move = (holder: JsonObject, name: string, storedAs: string) => JsonObject;

const without = (object: JsonObject, ...names: string[]): JsonObject =>
  Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));

/** A field that was removed may have left a value under the name that another now takes. It waits under this one. */
const aside = (name: string) => `~${name}`;

const forward: Move = (holder, name, storedAs) => {
  if (!Object.hasOwn(holder, storedAs)) return holder;
  const [value = null, left = null] = [holder[storedAs], Object.hasOwn(holder, name) ? holder[name] : null];
  const isBoth = value !== null && left !== null;
  return { ...without(holder, storedAs), [name]: value ?? left, ...(isBoth && { [aside(name)]: left }) };
};

const back: Move = (holder, name, storedAs) => {
  if (!Object.hasOwn(holder, name)) return holder;
  const left = holder[aside(name)];
  return {
    ...without(holder, name, aside(name)),
    [storedAs]: holder[name] ?? null,
    ...(left !== undefined && { [name]: left }),
  };
};

function moveAt(value: Json, steps: string[], storedAs: string, move: Move): Json {
  if (Array.isArray(value)) return value.map((item) => moveAt(item, steps, storedAs, move));
  const [name = '', ...rest] = steps;
  if (!isJsonObject(value)) return value;
  if (rest.length === 0) return move(value, name, storedAs);
  return Object.hasOwn(value, name) ? { ...value, [name]: moveAt(value[name] ?? null, rest, storedAs, move) } : value;
}

function moveAll(row: JsonObject, renames: string[], move: Move): JsonObject {
  return renames.reduce((moved, rename) => {
    const [path = '', storedAs = ''] = rename.split(':');
    return moveAt(moved, path.split('.'), storedAs, move) as JsonObject;
  }, row);
}

/** Each field under the name that it had first, which no later rename changes. */
export function underFirstNames<Value extends JsonObject>(row: Value): Value {
  const noted = row[NAMES];
  return typeof noted === 'string' ? (moveAll(without(row, NAMES), noted.split(' ').reverse(), back) as Value) : row;
}

export function underNamesOf<Value extends JsonObject>(
  { renames }: Pick<CollectionSpec, 'renames'>,
  row: Value,
): Value {
  if ((row[NAMES] ?? '') === renames) return row;
  const plain = underFirstNames(row);
  return renames ? ({ ...moveAll(plain, renames.split(' '), forward), [NAMES]: renames } as unknown as Value) : plain;
}

/** A value of one field, with everything inside it under its first name. */
export function valueUnderFirstNames(type: Shape, value: Json): Json {
  const renames = renamesIn(type, 'held.');
  return renames.length > 0 ? (moveAll({ held: value }, renames.reverse(), back).held ?? null) : value;
}
