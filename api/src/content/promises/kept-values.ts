import { isJsonObject, withSortedKeys, type Json, type JsonObject } from '../../core/json';
import { LOCALIZED_TEXT } from '../model/localized-text';
import { SCALAR_NAMES } from '../model/types';
import { convertItem } from '../reshape/convert';
import { isScalarOf } from '../validation/validate-fields';
import { isKept, type PromisedField, type Promises } from './promises';

/** An id, a time, an enum and an object have no value that says nothing. */
const EMPTY: Partial<Record<string, Json>> = { Int: 0, SafeInt: 0, Float: 0, Boolean: false, String: '' };

/** For a field that has no value to give. A client that was promised one would fail on null. */
export const emptyOf = ({ required, list, type }: PromisedField): Json =>
  required ? (list ? [] : (EMPTY[type] ?? null)) : null;

/** For plain text that has become a `LocalizedText`. */
const firstText = (texts: JsonObject): Json =>
  ['en', ...Object.keys(texts).sort()].map((language) => texts[language]).find(Boolean) ?? null;

function keptItem(promises: Promises, typeName: string, value: Json): Json {
  if (value === null || typeName === 'JSON') return withSortedKeys(value);
  const { fields, values } = promises.type(typeName) ?? {};
  if (fields) {
    const object = typeName === LOCALIZED_TEXT && typeof value === 'string' ? { en: value } : value;
    return isJsonObject(object) ? asPromised(promises, typeName, object) : null;
  }
  const plain = isJsonObject(value) ? firstText(value) : value;
  const scalar = SCALAR_NAMES.find((name) => name === typeName);
  if (!scalar) return values?.find((name) => name === plain) ?? null;
  const converted = convertItem({ kind: 'scalar', name: scalar }, plain);
  return isScalarOf(scalar, converted) ? converted : null;
}

/** In the type that the field had. Of a list that has taken a single value's place, that is the first item. */
export function keptValue(promises: Promises, field: PromisedField, holder: JsonObject): Json {
  const { storedAs, type, list, required, defaultValue = null } = field;
  const fit = (value: Json) => {
    if (value === null || (type === 'JSON' && !list)) return withSortedKeys(value);
    const items = (Array.isArray(value) ? value : [value]).map((item) => keptItem(promises, type, item));
    return list ? items.filter((item) => item !== null) : (items[0] ?? null);
  };
  if (!Object.hasOwn(holder, storedAs)) return fit(defaultValue) ?? emptyOf(field);
  return fit(holder[storedAs] ?? null) ?? (required ? (fit(defaultValue) ?? emptyOf(field)) : null);
}

/** An object as clients were promised this type. `holder` has its values under their first names. */
export function asPromised(promises: Promises, typeName: string, holder: JsonObject): JsonObject {
  const shown = promises.fieldsOf(typeName).filter(({ isHidden }) => !isHidden);
  return Object.fromEntries(shown.map((field) => [field.name, keptValue(promises, field, holder)]));
}

/** Adds the kept fields to what has been projected of the declared ones, at every depth. */
export function withKept(promises: Promises, typeName: string, projected: Json, holder: Json | undefined): Json {
  if (Array.isArray(projected) && Array.isArray(holder))
    return projected.map((item, at) => withKept(promises, typeName, item, holder[at]));
  if (!isJsonObject(projected) || !isJsonObject(holder)) return projected;
  const result = { ...projected };
  for (const field of promises.fieldsOf(typeName)) {
    const { name, type, storedAs } = field;
    if (isKept(field) && !field.isHidden) result[name] = keptValue(promises, field, holder);
    else if (!isKept(field) && promises.type(type)?.fields)
      result[name] = withKept(promises, type, projected[name] ?? null, holder[storedAs]);
  }
  return result;
}
