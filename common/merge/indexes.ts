/** Fields that hold an index into a sibling list, such as "questions.correctIndex", with that list's name. */
export type Indexes = ReadonlyMap<string, string>;

/** For one way of describing fields, gives a function that finds their indexes, once for each list of fields. */
export function indexFinder<Field extends { name: string }>(
  describe: (field: Field) => { indexInto?: string; fields?: readonly Field[] },
): (fields: readonly Field[]) => Indexes {
  const indexesIn = (fields: readonly Field[], prefix: string): [string, string][] =>
    fields.flatMap((field): [string, string][] => {
      const [path, { indexInto, fields: inner = [] }] = [prefix + field.name, describe(field)];
      return indexInto ? [[path, indexInto]] : indexesIn(inner, `${path}.`);
    });
  const known = new WeakMap<readonly Field[], Indexes>();
  return (fields) => {
    const indexes = known.get(fields) ?? new Map(indexesIn(fields, ''));
    known.set(fields, indexes);
    return indexes;
  };
}
