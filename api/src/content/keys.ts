import { randomCode } from '../core/crypto';
import type { JsonObject } from '../core/json';
import type { CollectionSpec } from './model/types';

/** Ids appear in URLs and file names. The console's page for adding a row is at "new". */
export const ID_FORMAT = /^(?!new$)[\p{L}\p{N}_][\p{L}\p{N}_.:-]{0,63}$/u;

/** Equal for rows that agree in all of these fields. Undefined when one is empty, which clashes with nothing. */
export function keyValueOf(names: string[], row: JsonObject): string | undefined {
  const values = names.map((name) => row[name] ?? null);
  return values.includes(null) ? undefined : JSON.stringify(values);
}

/** Made from a key of several fields where there is one, so that the row gets the same id on every server. */
export function idForNewRow({ keys }: CollectionSpec, values: JsonObject, isTaken: (id: string) => boolean): string {
  const parts = keys.find((names) => names.length > 1)?.map((name) => values[name]) ?? [];
  const id = parts.map((part) => (typeof part === 'string' || typeof part === 'number' ? part : '/')).join('-');
  return ID_FORMAT.test(id) && !isTaken(id) ? id : randomCode(10);
}
