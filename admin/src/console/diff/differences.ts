import type { Field, Row, Text } from '../../fields/model';
import { asList, asRow, isBlank, sameValue } from '../../fields/values';

export interface Side {
  value: unknown;
  parent?: Row;
}

export interface Difference {
  /** Labels and 1-based positions, from the row down to the value. */
  trail: (Text | number)[];
  field: Field;
  before: Side;
  after: Side;
}

type Pair = [before: number | undefined, after: number | undefined];

/** Pairs the items that differ. Equal ones anchor the lists, so an insertion does not mark all that follows it. */
function align(before: unknown[], after: unknown[]): Pair[] {
  const pairs: Pair[] = [];
  let [left, right] = [0, 0];
  while (left < before.length || right < after.length) {
    const comesLater = after.slice(right).some((item) => sameValue(item, before[left]));
    const cameLater = before.slice(left).some((item) => sameValue(item, after[right]));
    if (left === before.length) pairs.push([undefined, right++]);
    else if (right === after.length) pairs.push([left++, undefined]);
    else if (sameValue(before[left], after[right])) [left, right] = [left + 1, right + 1];
    else if (comesLater) pairs.push([undefined, right++]);
    else if (cameLater) pairs.push([left++, undefined]);
    else pairs.push([left++, right++]);
  }
  return pairs;
}

/** Entries that each begin with a choice of their own, such as a facing, are matched and named by it. */
function differencesByChoice(item: Field, old: unknown[], next: unknown[], trail: Difference['trail']): Difference[] {
  const { name = '', options = [] } = item.fields?.[0] ?? {};
  const entryFor = (entries: unknown[], choice: string) => entries.find((entry) => asRow(entry)[name] === choice);
  const isKeyed = (entries: unknown[]) =>
    options.filter(({ value }) => entryFor(entries, value)).length === entries.length;
  if (!isKeyed(old) || !isKeyed(next)) return [];
  return options.flatMap(({ value, label }) =>
    findDifferences(item, { value: entryFor(old, value) }, { value: entryFor(next, value) }, [...trail, label]),
  );
}

/** The smallest values that differ, inside nested objects and lists of objects. */
export function findDifferences(
  field: Field,
  before: Side,
  after: Side,
  trail: Difference['trail'] = [field.label],
): Difference[] {
  if (sameValue(before.value, after.value) || (isBlank(before.value) && isBlank(after.value))) return [];
  const { item, fields } = field;
  if (item?.fields) {
    const [old, next] = [asList(before.value), asList(after.value)];
    const named = differencesByChoice(item, old, next, trail);
    if (named.length > 0) return named;
    return align(old, next).flatMap(([from, to]) =>
      findDifferences(item, { value: old[from ?? -1] }, { value: next[to ?? -1] }, [...trail, (to ?? from ?? 0) + 1]),
    );
  }
  if (fields && before.value && after.value) {
    const sideOf = ({ value }: Side, name: string) => ({ value: asRow(value)[name], parent: asRow(value) });
    return fields.flatMap((child) =>
      findDifferences(child, sideOf(before, child.name), sideOf(after, child.name), [...trail, child.label]),
    );
  }
  return [{ trail, field, before, after }];
}
