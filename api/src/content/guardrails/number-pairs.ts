import { isDeepStrictEqual } from 'node:util';
import { isJsonObject, type Json, type JsonObject } from '../../core/json';
import type { FieldSpec, JumpLimit, Shape } from '../model/types';

/** A number under `@warnOnJump`, as it is live and as it would be. */
export interface NumberPair {
  path: string;
  factor: number;
  before: number | null;
  after: number | null;
  /** The sibling that it is also measured against. */
  base?: { field: FieldSpec; before: number | null; after: number | null };
  /** What the entry of a list that holds it refers to, such as a reward's currency. */
  about?: { typeName: string; id: string };
}

interface Place extends Pick<NumberPair, 'path' | 'about'> {
  limit?: JumpLimit;
  /** The entry that held it is gone, so its numbers count as zero. */
  isGone?: boolean;
}

const listOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : value == null ? [] : [value]);

/** Entries for the same thing add up, as two lines of coins in one reward do. */
function sumOf(objects: JsonObject[], name: string): number | null {
  const numbers = objects.map((object) => object[name]).filter((value) => typeof value === 'number');
  return numbers.length > 0 ? numbers.reduce((sum, value) => sum + value) : null;
}

/** Leaves out what both lists hold, so that inserting or moving an entry compares nothing with its neighbour. */
function pairByPosition(before: Json[], after: Json[]): [before: Json | undefined, after: Json, index: number][] {
  const unmatched = [...before];
  const changed = [...after.entries()].filter(([, value]) => {
    const twin = unmatched.findIndex((other) => isDeepStrictEqual(other, value));
    if (twin >= 0) unmatched.splice(twin, 1);
    return twin < 0;
  });
  return changed.map(([index, value], position) => [unmatched[position], value, index]);
}

function pairsInList(shape: Shape, before: JsonObject[], after: JsonObject[], place: Place): NumberPair[] {
  const keys = shape.fields.filter(({ name, reference, list }) => !list && (reference !== undefined || name === 'id'));
  if (keys.length === 0) {
    return pairByPosition(before, after).flatMap(([old, entry, index]) =>
      numberPairs(shape, listOf(old).filter(isJsonObject), [entry as JsonObject], {
        ...place,
        path: `${place.path}.${index}`,
      }),
    );
  }

  const keyOf = (entry: JsonObject) => JSON.stringify(keys.map(({ name }) => entry[name]));
  return [...new Map([...before, ...after].map((entry) => [keyOf(entry), entry]))].flatMap(([key, entry]) => {
    const matches = (other: JsonObject) => keyOf(other) === key;
    const index = after.findIndex(matches);
    const [about = place.about] = keys.flatMap(({ name, reference: typeName }) => {
      const id = entry[name];
      return typeName && typeof id === 'string' ? [{ typeName, id }] : [];
    });
    const path = index < 0 ? place.path : `${place.path}.${index}`;
    return numberPairs(shape, before.filter(matches), after.filter(matches), {
      ...place,
      path,
      about,
      isGone: index < 0,
    });
  });
}

/** Finds the watched numbers of a row, however deep. Entries of a list are matched by what they refer to. */
export function numberPairs(shape: Shape, before: JsonObject[], after: JsonObject[], outer?: Place): NumberPair[] {
  return shape.fields.flatMap(({ name, type, list, jumpLimit, indexInto }): NumberPair[] => {
    const { about, isGone } = outer ?? {};
    const limit = jumpLimit ?? outer?.limit;
    const path = !outer ? name : isGone ? outer.path : `${outer.path}.${name}`;
    const valuesIn = (objects: JsonObject[]) => objects.flatMap((object) => listOf(object[name]));

    if (type.kind === 'object') {
      const [old, next] = [valuesIn(before).filter(isJsonObject), valuesIn(after).filter(isJsonObject)];
      return (list ? pairsInList : numberPairs)(type, old, next, { path, limit, about, isGone });
    }
    if (!limit || indexInto !== undefined) return [];
    const { factor } = limit;
    if (list) {
      return pairByPosition(valuesIn(before), valuesIn(after)).flatMap(([old, value, index]) =>
        typeof old === 'number' && typeof value === 'number'
          ? [{ path: `${path}.${index}`, factor, about, before: old, after: value }]
          : [],
      );
    }

    const field = shape.fields.find((sibling) => sibling.name === jumpLimit?.base);
    const base = field && { field, before: sumOf(before, field.name), after: sumOf(after, field.name) };
    return [{ path, factor, about, base, before: sumOf(before, name), after: isGone ? 0 : sumOf(after, name) }];
  });
}
