import { isJsonObject, type Json, type JsonObject } from '../../core/json';
import { LOCALIZED_TEXT } from '../model/localized-text';
import type { CollectionSpec, FieldSpec, FieldType, Shape } from '../model/types';
import { withDefaults } from '../rows';
import { underNamesOf } from './renamed-row';

const NUMBERS = ['Int', 'SafeInt', 'Float'];

function convertScalar(type: FieldType, value: string | number | boolean): Json {
  if (type.name === 'String' || type.name === 'ID') return String(value);
  if (type.kind === 'object' && type.name === LOCALIZED_TEXT) {
    const isChinese = /\p{Script=Han}/u.test(String(value)) && type.fields.some(({ name }) => name === 'zh');
    return { [isChinese ? 'zh' : (type.fields[0]?.name ?? 'en')]: String(value) };
  }
  if (typeof value !== 'string') return value;
  // "007" and "1.50" would not come back as they were.
  if (NUMBERS.includes(type.name)) return Number.isFinite(+value) && String(+value) === value ? +value : value;
  return type.name === 'Boolean' && ['true', 'false'].includes(value) ? value === 'true' : value;
}

/** The text of a `LocalizedText` that has only one language. */
function onlyText(value: JsonObject): string | undefined {
  const filled = Object.entries(value).filter(([, text]) => text !== null);
  const [[language, text] = []] = filled;
  const isText = filled.length === 1 && 'en' in value && /^[a-z]{2,3}(_\w+)?$/.test(language ?? '');
  return isText && typeof text === 'string' ? text : undefined;
}

export function convertItem(type: FieldType, value: Json): Json {
  if (value === null || type.name === 'JSON' || Array.isArray(value)) return value;
  if (!isJsonObject(value)) return convertScalar(type, value);
  if (type.kind === 'object') return convertObject(type, value);
  const text = onlyText(value);
  return text === undefined ? value : convertScalar(type, text);
}

/** The value in the field's type, if that loses nothing. Otherwise it stays as it is, and validation names it. */
export function convertValue({ type, list }: Pick<FieldSpec, 'type' | 'list'>, value: Json): Json {
  if (value === null || (type.name === 'JSON' && !list)) return value;
  if (!Array.isArray(value)) return list ? [convertItem(type, value)] : convertItem(type, value);
  if (!list) return value.length > 1 ? value : convertItem(type, value[0] ?? null);
  const items = value.map((item) => convertItem(type, item));
  return items.every((item, at) => item === value[at]) ? value : items;
}

function convertObject<Value extends JsonObject>({ fields }: Shape, stored: Value): Value {
  let result = stored;
  for (const field of fields) {
    const value = Object.hasOwn(stored, field.name) ? (stored[field.name] ?? null) : null;
    const converted = convertValue(field, value);
    if (converted !== value) result = { ...result, [field.name]: converted };
  }
  return result;
}

/**
 * A row that was written under any declaration of this table, earlier or later, as this one has it. What people send
 * goes through `withDefaults` alone, so that a value of the wrong type is refused.
 */
export function inShapeOf<Value extends JsonObject>(collection: CollectionSpec, row: Value): Value {
  return withDefaults(collection, convertObject(collection, underNamesOf(collection, row)));
}
