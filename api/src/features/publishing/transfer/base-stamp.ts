import { hash } from 'node:crypto';
import { editableFields, type CollectionSpec, type FieldSpec, type Row } from '../../../content';
import { isJsonObject, withSortedKeys, type Json } from '../../../core/json';
import type { Keys } from '../../../core/keys';

const NAME_LENGTH = 2;
const VALUE_LENGTH = 6;

const digest = (text: string, length: number) => hash('sha1', text, 'base64url').slice(0, length);

function loosen(value: Json): Json {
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

/** What an exported row held, as far as its stamp tells. */
export interface Base {
  exportedAt: Date;
  /** Undefined for a field that the export did not have. */
  held(field: FieldSpec, value: Json | undefined): boolean | undefined;
}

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
    this.salt = keys.sign('export', collection.plural);
  }

  write(row: Row, now: Date): string {
    const fields = editableFields(this.collection).map(
      (field) => digest(field.name, NAME_LENGTH) + digest(asInSheet(field, row[field.name]), VALUE_LENGTH),
    );
    return [this.origin(row.id), now.getTime().toString(36), ...fields].join('.');
  }

  read(stamp: string | undefined, rowId: string): Base | undefined {
    const [origin, time = '', ...fields] = stamp?.split('.') ?? [];
    const exportedAt = new Date(Number.parseInt(time, 36));
    if (origin === undefined || origin !== this.origin(rowId) || !(exportedAt.getUTCFullYear() < 10_000))
      return undefined;
    return {
      exportedAt,
      held(field, value) {
        const name = digest(field.name, NAME_LENGTH);
        if (!fields.some((entry) => entry.startsWith(name))) return undefined;
        return fields.includes(name + digest(asInSheet(field, value), VALUE_LENGTH));
      },
    };
  }

  /** It starts with a letter, so that no spreadsheet takes it for a formula. */
  private origin(rowId: string): string {
    return `v${digest(this.salt + rowId, VALUE_LENGTH)}`;
  }
}
