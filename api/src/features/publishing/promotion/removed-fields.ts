import { isSame } from '../../../../../common/merge';
import type { CollectionSpec, Row, Shape } from '../../../content';
import { isJsonObject, type Json } from '../../../core/json';
import { readAs } from './row-past';

/** The table as the target's draft has it, and the paths of the fields that the promotion takes from it. */
export interface RemovedFields {
  former: CollectionSpec;
  paths: string[][];
}

function pathsMissing(former: Shape, next: Shape): string[][] {
  return former.fields.flatMap(({ name, storedAs, type, computed }) => {
    const kept = next.fields.find((field) => field.storedAs === storedAs);
    if (!kept) return computed ? [] : [[name]];
    const inner = type.kind === 'object' && kept.type.kind === 'object' ? pathsMissing(type, kept.type) : [];
    return inner.map((path) => [name, ...path]);
  });
}

export function removedFields(former: CollectionSpec | undefined, next: CollectionSpec): RemovedFields | undefined {
  const paths = former ? pathsMissing(former, next) : [];
  return former && paths.length > 0 ? { former, paths } : undefined;
}

/** Through a list, it is the values that the items have. */
function valueAt(value: Json, [name, ...rest]: string[]): Json {
  if (name === undefined) return value;
  if (!Array.isArray(value)) return isJsonObject(value) ? valueAt(value[name] ?? null, rest) : null;
  const held = value.map((item) => valueAt(item, [name, ...rest])).filter((item) => item !== null);
  return held.length > 0 ? held : null;
}

/** What the target's row has in those fields, and none of `ofSource` has. */
export function ownValuesIn({ former, paths }: RemovedFields, target: Row, ofSource: (Row | null | undefined)[]) {
  const read = (row: unknown) => readAs(former, target.id, row);
  // A row that the source never had is compared with the defaults.
  const [own, compared] = [read(target), (ofSource.some(Boolean) ? ofSource : [{}]).map(read)];
  return paths
    .map((path) => ({ path, value: valueAt(own, path) }))
    .filter(({ path, value }) => value !== null && !compared.some((row) => isSame(valueAt(row, path), value)));
}
