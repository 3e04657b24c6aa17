import { isDeepStrictEqual } from 'node:util';
import {
  editableFields,
  withDefaults,
  type CollectionSpec,
  type FieldSpec,
  type Row,
  type Shape,
} from '../../../../content';
import { isJsonObject, type Json, type JsonObject } from '../../../../core/json';
import { asInSheet, type Base } from '../base-stamp';

export interface MergeRules {
  /** From a JSON file, where null and empty differ and an object is given whole. */
  exact: boolean;
  base?: Base;
  /** Asked about a field that the file and the console have both changed. */
  fileWins(field: string, current: Json, file: Json): boolean;
}

/** A sheet may have columns for only some of an object's fields. The others keep their values. */
function overlay(field: FieldSpec, current: Json | undefined, given: Json): Json {
  const { type, list, required } = field;
  if (type.kind !== 'object' || list || !isJsonObject(given)) return given;
  const merged = overlayObject(type, isJsonObject(current) ? current : {}, given);
  return !required && asInSheet(field, merged) === 'null' ? null : merged;
}

function overlayObject(shape: Shape, current: JsonObject, given: JsonObject): JsonObject {
  const overlaid = editableFields(shape).flatMap((field): [string, Json][] => {
    const value = given[field.name];
    return value === undefined ? [] : [[field.name, overlay(field, current[field.name], value)]];
  });
  return { ...current, ...Object.fromEntries(overlaid) };
}

function withoutBlanks(values: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
}

/** In a sheet, a blank cell of a new row takes the field's default. */
export function newRow(collection: CollectionSpec, id: string, values: JsonObject, exact: boolean): Row {
  return withDefaults(collection, { ...(exact ? values : withoutBlanks(overlayObject(collection, {}, values))), id });
}

/** Returns `current` itself when the file changes nothing. */
export function mergeRow(collection: CollectionSpec, current: Row, values: JsonObject, rules: MergeRules): Row {
  const { exact, base } = rules;
  const proposed = withDefaults<Row>(collection, {
    ...(exact ? { ...current, ...values } : overlayObject(collection, current, values)),
    id: current.id,
  });

  const taken = editableFields(collection).filter((field) => {
    const [now = null, file = null] = [current[field.name], proposed[field.name]];
    if (now === file || (exact ? isDeepStrictEqual(now, file) : asInSheet(field, now) === asInSheet(field, file)))
      return false;
    if (base?.held(field, now) !== false) return true;
    return !base.held(field, file) && rules.fileWins(field.name, now, file);
  });
  if (taken.length === 0) return current;
  return { ...current, ...Object.fromEntries(taken.map(({ name }) => [name, proposed[name] ?? null])) };
}

/** Whether the file has this row just as it was exported. */
export function isAsExported(collection: CollectionSpec, row: Row, values: JsonObject, base: Base): boolean {
  return editableFields(collection).every(
    (field) => !(field.name in values) || base.held(field, row[field.name]) !== false,
  );
}
