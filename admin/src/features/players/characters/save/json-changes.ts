export interface JsonChange {
  path: string;
  /** Undefined where the path does not exist, which differs from null. */
  before: unknown;
  after: unknown;
}

const isObject = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The smallest parts in which two JSON values differ. The order of keys is no difference. */
export function jsonChanges(before: unknown, after: unknown, path = ''): JsonChange[] {
  if (Array.isArray(before) && Array.isArray(after)) return listChanges(before, after, path);
  if (isObject(before) && isObject(after)) {
    const [old, next] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
    return [...new Set([...old.keys(), ...next.keys()])].flatMap((key) =>
      jsonChanges(old.get(key), next.get(key), path ? `${path}.${key}` : key),
    );
  }
  return before === after ? [] : [{ path, before, after }];
}

/** A shared ending is set aside, so an insertion does not mark all that follows it. */
function listChanges(before: unknown[], after: unknown[], path: string): JsonChange[] {
  let ending = 0;
  while (ending < Math.min(before.length, after.length) && same(before.at(-1 - ending), after.at(-1 - ending)))
    ending++;
  const [old, next] = [before.slice(0, before.length - ending), after.slice(0, after.length - ending)];
  return (old.length > next.length ? old : next).flatMap((_, at) => jsonChanges(old[at], next[at], `${path}[${at}]`));
}
