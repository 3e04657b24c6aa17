import { goesById, placeRows, type CollectionSpec, type Content, type RowChange } from '../../../../content';
import type { SheetRecord } from '../sheets/read-records';

/** Gives the rows that `changes` add the order of their `records`, unless those say another. No other row moves. */
export function orderNewRows(
  { collection, content }: { collection: CollectionSpec; content: Content },
  changes: RowChange[],
  records: ReadonlyMap<string, SheetRecord>,
): void {
  const added = changes.filter(({ before }) => !before);
  if (added.length === 0) return;
  const rows = content.rows(collection.plural);
  if (collection.keepsFileOrder) {
    const listed = [...records.keys()];
    // Derived rows stand among the others by id, as they did where the file was exported.
    if (collection.classes.some((rowClass) => rowClass.derive !== undefined) && goesById(rows, listed)) return;
    const places = placeRows(rows, listed);
    for (const change of added) change.data &&= { ...change.data, ...places.get(change.rowId) };
  } else if (collection.orderBy === 'sortOrder') {
    const numbers = [...rows, ...added.map(({ data }) => data)].map((row) => row?.sortOrder);
    let last = numbers.filter((number) => typeof number === 'number').reduce((a, b) => Math.max(a, b), 0);
    for (const change of added) {
      const isLeftToDefault = (records.get(change.rowId)?.values.sortOrder ?? null) === null;
      if (isLeftToDefault && typeof change.data?.sortOrder === 'number')
        change.data = { ...change.data, sortOrder: ++last };
    }
  }
}
