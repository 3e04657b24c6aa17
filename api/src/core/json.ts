export type Json = string | number | boolean | null | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

type Special = (value: object | bigint) => Json | undefined;

/**
 * The value as the database would return it: dates become text and `undefined` disappears. `special` may give the
 * JSON of an object or a big integer. `JSON.stringify` with a replacer is several times slower, on every command.
 */
export function toJson(value: unknown, special?: Special): Json {
  return copy(value, special) ?? null;
}

/** Undefined for what JSON leaves out. What a `toJSON` gives may have that method too, and is not asked again. */
function copy(value: unknown, special?: Special, isConverted = false): Json | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
  if (typeof value !== 'object' && typeof value !== 'bigint') return undefined;
  const chosen = special?.(value);
  if (chosen !== undefined) return chosen;
  if (typeof value === 'bigint') return Number(value);
  const { toJSON } = value as { toJSON?: unknown };
  if (typeof toJSON === 'function' && !isConverted) return copy(toJSON.call(value), special, true);
  if (Array.isArray(value)) return Array.from(value, (item) => toJson(item, special));
  if (value instanceof Number || value instanceof String || value instanceof Boolean) return copy(value.valueOf());
  const json: JsonObject = {};
  for (const key of Object.keys(value)) {
    const item = copy((value as Record<string, unknown>)[key], special);
    if (item !== undefined) setOwn(json, key, item);
  }
  return json;
}

/** Assigning to `__proto__` would set the object's prototype. */
function setOwn(object: JsonObject, key: string, value: Json): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

/** PostgreSQL reorders the keys of stored JSON, so hashes and comparisons go through one fixed order. */
export function withSortedKeys(value: Json): Json {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isJsonObject(value)) return value;
  const sorted: JsonObject = {};
  for (const key of Object.keys(value).sort()) setOwn(sorted, key, withSortedKeys(value[key] as Json));
  return sorted;
}

/** Converts every text in a value, but not its keys. */
export function mapText(value: Json, convert: (text: string) => string): Json {
  if (typeof value === 'string') return convert(value);
  if (Array.isArray(value)) return value.map((item) => mapText(item, convert));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapText(item, convert)]));
}

/** Every text and number in a value, for searching. */
export function wordsIn(value: Json | undefined, words: string[] = []): string[] {
  if (typeof value === 'string' || typeof value === 'number') words.push(String(value));
  else if (typeof value === 'object' && value !== null) for (const item of Object.values(value)) wordsIn(item, words);
  return words;
}

export const MAX_JSON_DEPTH = 64;
/** For a request or a file: it leaves room for the objects around a JSON value of the greatest depth. */
export const MAX_DOCUMENT_DEPTH = MAX_JSON_DEPTH + 16;

/** Goes no deeper than `limit`, so it is safe on input of any depth. */
export function isDeeperThan(value: unknown, limit: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  const items: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return limit === 0 || items.some((item) => isDeeperThan(item, limit - 1));
}

const knownLengths = new WeakMap<unknown[], number>();

/** About as many characters as the value has in JSON, without writing it. Counting stops once it is past `limit`. */
export function jsonLength(value: unknown, limit = Infinity): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value !== 'object' || value === null) return 4;
  let length = 2;
  if (Array.isArray(value)) {
    const known = knownLengths.get(value);
    if (known) return known;
    for (let index = 0; index < value.length && length <= limit; index++)
      length += 1 + jsonLength(value[index], limit - length);
    return length;
  }
  for (const key in value) {
    if (length > limit) break;
    length += key.length + 4 + jsonLength((value as JsonObject)[key], limit - length);
  }
  return length;
}

/** For a list that never changes, which `jsonLength` then need not count. */
export function noteLength(list: unknown[], length: number): void {
  knownLengths.set(list, length);
}
