export type Fields = Record<string, unknown>;

/** An instance of a class is one value, whatever it holds. */
export function hasFields(value: unknown): value is Fields {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || prototype === Object.prototype;
}

export const fieldOf = (fields: Fields, name: string): unknown =>
  Object.hasOwn(fields, name) ? fields[name] : undefined;

const byName = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);

/** Equal for equal values, whatever the order of their keys. */
export const signatureOf = (value: unknown): string | undefined =>
  JSON.stringify(value, (_name, part: unknown) =>
    hasFields(part) ? Object.fromEntries(Object.entries(part).sort(byName)) : part,
  );

export const isSame = (a: unknown, b: unknown): boolean => a === b || signatureOf(a) === signatureOf(b);
