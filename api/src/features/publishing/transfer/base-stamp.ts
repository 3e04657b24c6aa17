import { hash } from 'node:crypto';
import {
  convertValue,
  editableFields,
  LINE,
  valueUnderFirstNames,
  type CollectionSpec,
  type FieldSpec,
  type Row,
} from '../../../content';
import { isJsonObject, withSortedKeys, type Json, type JsonObject } from '../../../core/json';
import type { Keys } from '../../../core/keys';

const NAME_LENGTH = 2;
const VALUE_LENGTH = 6;

const digest = (text: string, length: number) => hash('sha1', text, 'base64url').slice(0, length);

export function loosen(value: Json): Json {
  if (typeof value === 'string') return value.replace(/\r\n?/g, '\n').trim() || null;
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, item]): [string, Json] => [key, loosen(item)]);
  const filled = entries.filter(([, item]) => item !== null);
  if (filled.length === 0) return null;
  return isJsonObject(value) ? Object.fromEntries(filled) : filled.map(([, item]) => item);
}

/** Equal for values that a spreadsheet cannot tell apart, such as an empty list and none, or spaces around text. */
export function asInSheet({ type }: FieldSpec, value: Json | undefined = null): string {
  return JSON.stringify(withSortedKeys(type.name === 'JSON' ? value : loosen(value)));
}

/** What a row held when it went into a file or came from one, as far as its stamp tells. */
export interface Base {
  /** Missing for a line that no export wrote. */
  exportedAt?: Date;
  /** Undefined for a field that the stamp does not have. */
  held(field: FieldSpec, value: Json | undefined): boolean | undefined;
}

/** Under first names, so that a stamp outlasts a rename. */
function hashOf(field: FieldSpec, value: Json | undefined = null): string {
  const stored = field.type.kind === 'object' ? valueUnderFirstNames(field.type, value) : value;
  return digest(field.storedAs, NAME_LENGTH) + digest(asInSheet(field, stored), VALUE_LENGTH);
}

/** The same value as each type would have held it that the field may have had before. */
const inOtherTypes = (field: FieldSpec, value: Json | undefined = null): Json[] =>
  [field.type, ...(['String', 'Float', 'Boolean'] as const).map((name) => ({ kind: 'scalar' as const, name }))].flatMap(
    (type) => [false, true].map((list) => convertValue({ type, list }, value)),
  );

const hashesOf = (collection: CollectionSpec, row: JsonObject) =>
  editableFields(collection).map((field) => hashOf(field, row[field.name]));

function baseOf(hashes: string[], exportedAt?: Date): Base {
  return {
    exportedAt,
    held(field, value) {
      const entry = hashOf(field, value);
      const name = entry.slice(0, NAME_LENGTH);
      if (!hashes.some((other) => other.startsWith(name))) return undefined;
      if (hashes.includes(entry)) return true;
      return (
        field.type.name !== 'JSON' && inOtherTypes(field, value).some((each) => hashes.includes(hashOf(field, each)))
      );
    },
  };
}

/** Each line of a row with nested items says which one it is, so that sorting the sheet does them no harm. */
export const stampOfLine = (stamp: string, index: number): string => (index === 0 ? stamp : `${stamp}~${index}`);
export const lineOfStamp = (stamp: string): number => Number(/~(\d+)$/.exec(stamp)?.[1] ?? 0);

/**
 * An export gives each row a short hash of every field, so that an import can tell what the sheet changed from what
 * the console changed meanwhile, with nothing stored. A stamp counts only for its own row on its own installation.
 */
export class BaseStamps {
  private readonly salt: string;

  constructor(
    keys: Keys,
    private readonly collection: CollectionSpec,
  ) {
    this.salt = keys.sign('export', collection.storedAs);
  }

  write(row: Row, now: Date): string {
    return [this.origin(row.id), now.getTime().toString(36), ...hashesOf(this.collection, row)].join('.');
  }

  read(stamp: string | undefined, rowId: string): Base | undefined {
    const [origin, time = '', ...hashes] = stamp?.split(/[.~]/, 1000) ?? [];
    const exportedAt = new Date(Number.parseInt(time, 36));
    if (origin === undefined || origin !== this.origin(rowId) || !(exportedAt.getUTCFullYear() < 10_000))
      return undefined;
    return baseOf(
      hashes.filter(({ length }) => length === NAME_LENGTH + VALUE_LENGTH),
      exportedAt,
    );
  }

  /** It starts with a letter, so that no spreadsheet takes it for a formula. */
  private origin(rowId: string): string {
    return `v${digest(this.salt + rowId, VALUE_LENGTH)}`;
  }
}

/** A line that somebody typed has no stamp, so the row that it adds keeps one for it. */
export interface LineNote {
  file: string;
  number: number;
  content: string;
}

export function noteLine(collection: CollectionSpec, source: string, number: number, row: JsonObject): LineNote {
  return { file: digest(source, VALUE_LENGTH), number, content: hashesOf(collection, row).join('.') };
}

export const lineNoteOf = (row: Row): LineNote | undefined => row[LINE] as LineNote | undefined;
export const baseOfLine = ({ content }: LineNote): Base => baseOf(content.split('.'));
