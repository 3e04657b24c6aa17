import type { Content } from '../state/content';
import type { CollectionSpec } from '../model/types';
import { referencesIn, titleOf, type RowAddress } from '../rows';

export interface RowUser extends RowAddress {
  title: string;
  /** The field that holds the reference. */
  path: string;
  usedId: string;
}

/** Every place that refers to one of these rows. */
function usersOf(content: Content, target: CollectionSpec, ids: ReadonlySet<string>): RowUser[] {
  return content.model.collections.flatMap((collection) =>
    content.rows(collection.plural).flatMap((row) =>
      referencesIn(collection, row)
        .filter(({ typeName, id }) => typeName === target.name && ids.has(id))
        .map(({ path, id }) => ({
          collection: collection.plural,
          rowId: row.id,
          title: titleOf(collection, row),
          path,
          usedId: id,
        })),
    ),
  );
}

/** Every place in `after` that refers to a derived row which only `before` has. */
function usersOfLostRows(before: Content, after: Content): RowUser[] {
  return before.model.collections.flatMap((collection) => {
    const { plural } = collection;
    const lost = [...before.served(plural).sources.keys()].filter((id) => !after.served(plural).table.has(id));
    return lost.length > 0 ? usersOf(after, collection, new Set(lost)) : [];
  });
}

/** Every place that would refer to nothing without these rows, or without the rows that are derived from them. */
export function dependantsOf(content: Content, target: CollectionSpec, ids: ReadonlySet<string>): RowUser[] {
  const after = content.with([...ids].map((rowId) => ({ collection: target.plural, rowId, data: null })));
  return [...usersOf(after, target, ids), ...usersOfLostRows(content, after)];
}
