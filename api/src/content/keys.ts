import { newId, sha256 } from '../core/crypto';
import type { JsonObject } from '../core/json';
import type { CollectionSpec } from './model/types';

/** Ids appear in URLs and file names. The console's page for adding a row is at "new". */
export const ID_FORMAT = /^(?!new$)[\p{L}\p{N}_][\p{L}\p{N}_.:-]{0,63}$/u;

/** Equal for rows that agree in all of these fields. Undefined when one is empty, which clashes with nothing. */
export function keyValueOf(names: string[], row: JsonObject): string | undefined {
  const values = names.map((name) => row[name] ?? null);
  return values.includes(null) ? undefined : JSON.stringify(values);
}

export const isGeneratedId = (id: string): boolean => /^r[0-9a-f]{11}$/.test(id);

/** It starts with a letter, so that no spreadsheet takes it for a number. */
function idFromSeed(seed: string, isTaken: (id: string) => boolean): string {
  const digest = sha256(seed);
  const id = `r${digest.slice(0, 11)}`;
  return isTaken(id) ? idFromSeed(digest, isTaken) : id;
}

/**
 * Made from a key of several fields where there is one, so that the row gets the same id on every server.
 * Otherwise it follows from `seed`, so that a preview and the change itself agree.
 */
export function idForNewRow(
  { keys }: CollectionSpec,
  values: JsonObject,
  isTaken: (id: string) => boolean,
  seed = newId(),
): string {
  const parts = keys.find((names) => names.length > 1)?.map((name) => values[name]) ?? [];
  const id = parts.map((part) => (typeof part === 'string' || typeof part === 'number' ? part : '/')).join('-');
  return ID_FORMAT.test(id) && !isTaken(id) ? id : idFromSeed(seed, isTaken);
}
