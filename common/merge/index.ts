import type { Indexes } from './indexes';
import { lineUp } from './line-up';
import { isReplaced, keepsItem, keepsPlaces } from './pair-items';
import { fieldOf, hasFields, isSame, type Fields } from './values';

export { indexFinder } from './indexes';
export { isSame } from './values';
export { Pairing, pairItems } from './pair-items';

interface Place {
  /** Such as ["questions", 2, "prompt"]. Items are counted as the edit found them. */
  path: (string | number)[];
  /** The same, with items counted as the edit left them. */
  editedPath: (string | number)[];
}

/** The smallest part about which the two disagree. A side that lacks it has `undefined`. */
export interface Conflict extends Place {
  edited: unknown;
  current: unknown;
}

export interface MergeRules {
  editWins(conflict: Conflict): boolean;
  indexes?: Indexes;
}

const TOP: Place = { path: [], editedPath: [] };

const into = ({ path, editedPath }: Place, step: string | number, editedStep = step): Place => ({
  path: [...path, step],
  editedPath: [...editedPath, editedStep],
});

function eachField(edited: Fields, current: Fields, valueOf: (name: string) => unknown): Fields {
  const names = [...new Set([...Object.keys(current), ...Object.keys(edited)])];
  return Object.fromEntries(
    names.map((name) => [name, valueOf(name)] as const).filter(([, value]) => value !== undefined),
  );
}

/**
 * An index means something only with its list. So the two go together once the list's items have shifted, or one side
 * has chosen an item that the other has rewritten.
 */
function settleIndexes(
  started: Fields | undefined,
  edited: Fields,
  current: Fields,
  rules: MergeRules,
  at: Place,
): Fields {
  const settled: Fields = {};
  const prefix = at.path.filter((step) => typeof step === 'string');
  for (const index of Object.keys(current)) {
    const list = rules.indexes?.get([...prefix, index].join('.'));
    if (!list) continue;
    const differ = (a: Fields, b: Fields) => !isSame([a[index], a[list]], [b[index], b[list]]);
    const isContested = differ(edited, current) && (!started || (differ(started, edited) && differ(started, current)));
    if (!isContested) continue;
    const hasShifted = [edited, current].some((side) => !keepsPlaces((started ?? current)[list], side[list]));
    const missesChoice = (chooser: Fields, other: Fields) =>
      started &&
      chooser[index] !== started[index] &&
      chooser[index] !== other[index] &&
      !isSame(chooser[list], other[list]) &&
      !keepsItem(started[list], other[list], chooser[index]);
    if (!hasShifted && !missesChoice(edited, current) && !missesChoice(current, edited)) continue;
    const winner = rules.editWins({ ...into(at, list), edited: edited[list], current: current[list] })
      ? edited
      : current;
    Object.assign(settled, { [index]: winner[index], [list]: winner[list] });
  }
  return settled;
}

function mergeAt(started: unknown, edited: unknown, current: unknown, rules: MergeRules, at: Place): unknown {
  if (isSame(edited, current) || isSame(started, edited)) return current;
  if (isSame(started, current)) return edited;

  // An optional field that both have filled counts as having been empty.
  const wasUnset = (started ?? null) === null && typeof at.path.at(-1) === 'string';
  // The weight that was meant for one drop must not go to the drop that has taken its place.
  const isOtherItem = typeof at.path.at(-1) === 'number' && [edited, current].some((side) => isReplaced(started, side));
  if (!isOtherItem && hasFields(edited) && hasFields(current) && (wasUnset || hasFields(started))) {
    const before = hasFields(started) ? started : eachField(edited, current, emptyIn(edited, current));
    const settled = settleIndexes(before, edited, current, rules, at);
    return eachField(edited, current, (name) =>
      Object.hasOwn(settled, name)
        ? settled[name]
        : mergeAt(fieldOf(before, name), fieldOf(edited, name), fieldOf(current, name), rules, into(at, name)),
    );
  }
  if (Array.isArray(edited) && Array.isArray(current) && (wasUnset || Array.isArray(started))) {
    const before: unknown[] = Array.isArray(started) ? started : [];
    const items = lineUp(before, edited, current)?.map((slot) => {
      const step = slot.started ?? slot.current ?? 0;
      const place = into(at, step, slot.edited ?? step);
      return mergeAt(before[slot.started ?? -1], edited[slot.edited ?? -1], current[slot.current ?? -1], rules, place);
    });
    if (items) return items.filter((item) => item !== undefined);
  }
  return rules.editWins({ ...at, edited, current }) ? edited : current;
}

/** Empty in the way of the side that has left it so. */
const emptyIn = (edited: Fields, current: Fields) => (name: string) =>
  fieldOf(edited, name) === null || fieldOf(current, name) === null ? null : undefined;

/**
 * The one three-way merge. It lays what changed from `started` to `edited` over `current`, down into objects,
 * languages and the items of lists.
 */
export function merge<Value>(started: unknown, edited: Value, current: Value, rules: MergeRules): Value {
  return mergeAt(started, edited, current, rules, TOP) as Value;
}

/** With no common start, it asks about each part in which the two differ. */
export function chooseParts<Value>(edited: Value, current: Value, rules: MergeRules, at = TOP): Value {
  if (isSame(edited, current)) return current;
  if (hasFields(edited) && hasFields(current)) {
    const settled = settleIndexes(undefined, edited, current, rules, at);
    return eachField(edited, current, (name) =>
      Object.hasOwn(settled, name)
        ? settled[name]
        : chooseParts(fieldOf(edited, name), fieldOf(current, name), rules, into(at, name)),
    ) as Value;
  }
  if (Array.isArray(edited) && Array.isArray(current) && keepsPlaces(current, edited))
    return current.map((item: unknown, index) =>
      chooseParts<unknown>(edited[index], item, rules, into(at, index)),
    ) as Value;
  return rules.editWins({ ...at, edited, current }) ? edited : current;
}
