import { isDeepStrictEqual } from 'node:util';
import { chooseParts, merge, pairItems, type Conflict } from '../../../../../../common/merge';
import {
  editableFields,
  indexesOf,
  pickFields,
  withDefaults,
  type CollectionSpec,
  type FieldSpec,
  type Row,
  type Shape,
} from '../../../../content';
import { isJsonObject, type Json, type JsonObject } from '../../../../core/json';
import { asInSheet, loosen, type Base } from '../base-stamp';

export interface MergeRules {
  /** From a JSON file, where null and empty differ and an object is given whole. */
  exact: boolean;
  base?: Base;
  /** Earlier states of the row, among which is the one that the stamp speaks of. */
  history: JsonObject[];
  /** Asked about a part that the file and the console have both changed. */
  fileWins(conflict: Conflict): boolean;
  /** Asked about a part that only the console has changed. */
  fileReturns(kept: Conflict): boolean;
}

/** Stands for a value that history no longer has. It equals none, so the whole field is in conflict. */
const FORGOTTEN = '\0';

function overlayItems(shape: Shape, stored: Json[], given: Json[]): Json[] {
  const names = [...new Set(given.flatMap((item) => (isJsonObject(item) ? Object.keys(item) : [])))];
  const shown = stored.map((item) => (isJsonObject(item) ? pickFields(item, names) : item));
  const places = pairItems(shown.map(loosen), given.map(loosen));
  return given.map((item, at) => {
    const held = stored[places[at] ?? -1];
    return isJsonObject(item) && isJsonObject(held) ? overlayObject(shape, held, item) : item;
  });
}

/** What a sheet has no column for keeps its value, and so does what a sheet cannot show. */
function overlay(field: FieldSpec, stored: Json | undefined, given: Json): Json {
  const { type, required } = field;
  let value = given;
  if (type.kind === 'object' && Array.isArray(given) && Array.isArray(stored))
    value = overlayItems(type, stored, given);
  else if (type.kind === 'object' && isJsonObject(given)) {
    value = overlayObject(type, isJsonObject(stored) ? stored : {}, given);
    if (!required && asInSheet(field, value) === 'null') value = null;
  }
  if (stored === undefined || stored === value) return value;
  return asInSheet(field, value) === asInSheet(field, stored) ? stored : value;
}

function overlayObject(shape: Shape, stored: JsonObject, given: JsonObject): JsonObject {
  const overlaid = editableFields(shape).flatMap((field): [string, Json][] => {
    const value = given[field.name];
    return value === undefined ? [] : [[field.name, overlay(field, stored[field.name], value)]];
  });
  return { ...stored, ...Object.fromEntries(overlaid) };
}

function withoutBlanks(values: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
}

/** In a sheet, a blank cell of a new row takes the field's default. */
export function newRow(collection: CollectionSpec, id: string, values: JsonObject, exact: boolean): Row {
  return withDefaults(collection, { ...(exact ? values : withoutBlanks(overlayObject(collection, {}, values))), id });
}

/** The row as the file would have it. */
export function asInFile(collection: CollectionSpec, row: Row, values: JsonObject, exact: boolean): Row {
  const overlaid = exact ? { ...row, ...values } : overlayObject(collection, row, values);
  return withDefaults<Row>(collection, { ...overlaid, id: row.id });
}

/** The fields that the file speaks of, and that the console has changed since their stamp. */
export function changedSince(collection: CollectionSpec, current: Row, values: JsonObject, base: Base): FieldSpec[] {
  return editableFields(collection).filter(
    (field) => field.name in values && base.held(field, current[field.name]) === false,
  );
}

/** Returns `current` itself when the file changes nothing. */
export function mergeRow(collection: CollectionSpec, current: Row, values: JsonObject, rules: MergeRules): Row {
  const { exact, base, history } = rules;
  const proposed = asInFile(collection, current, values, exact);
  if (isDeepStrictEqual(proposed, current)) return current;
  const moved = base ? changedSince(collection, current, values, base) : [];
  if (moved.length === 0) return proposed;

  const [known, forgotten]: [JsonObject, JsonObject] = [{}, {}];
  for (const field of moved) {
    const state = [...history, proposed].find((row) => base?.held(field, row[field.name]));
    if (state) known[field.name] = state[field.name] ?? null;
    else forgotten[field.name] = FORGOTTEN;
  }
  const started = withDefaults<Row>(collection, { ...current, ...known });
  const indexes = indexesOf(collection.fields);
  const conflicts: Conflict[] = [];
  const merged = merge({ ...started, ...forgotten }, asInFile(collection, started, values, exact), current, {
    indexes,
    editWins(conflict) {
      conflicts.push(conflict);
      return rules.fileWins(conflict);
    },
  });

  const isSettled = ({ path, editedPath, edited }: Conflict) =>
    conflicts.some(
      (other) =>
        other.path.join() === path.join() ||
        (other.editedPath.join() === editedPath.join() && isDeepStrictEqual(other.edited, edited)),
    );
  const editWins = (kept: Conflict) => !isSettled(kept) && rules.fileReturns(kept);
  return chooseParts(asInFile(collection, merged, values, exact), merged, { indexes, editWins });
}

/** Whether the file has this row just as it was exported. */
export function isAsExported(collection: CollectionSpec, row: Row, values: JsonObject, base: Base): boolean {
  return changedSince(collection, row, values, base).length === 0;
}
