import { editableFields, keyValueOf, type CollectionSpec, type Row, type Table } from '../../../../content';
import type { JsonObject } from '../../../../core/json';
import { asInSheet } from '../base-stamp';
import type { SheetRecord } from '../sheets/read-records';
import type { ImportInput } from '../input-types';

export interface RowMatches {
  /** The row that a record updates. A record without one is a new row. */
  rows: Map<SheetRecord, Row>;
  /** The fields that rows without an id were matched on. */
  key?: string[];
  /** Records that hold one row's content under another's key. */
  moved: { record: SheetRecord; row: Row }[];
}

/** A value that two of them share finds neither. */
function indexBy<Item>(
  items: Iterable<Item>,
  valueOf: (item: Item) => string | undefined,
): Map<string | undefined, Item | undefined> {
  const index = new Map<string | undefined, Item | undefined>();
  for (const item of items) {
    const value = valueOf(item);
    if (value !== undefined) index.set(value, index.has(value) ? undefined : item);
  }
  return index;
}

/** Finds a record's row by what it says, without its number: by all of its other fields, or else by its title. */
function contentMatcher(collection: CollectionSpec, key: string[], records: SheetRecord[], rows: readonly Row[]) {
  const given = editableFields(collection).filter(
    ({ name }) => !key.includes(name) && name !== collection.orderBy && records.some(({ values }) => name in values),
  );
  const finders = [given, given.filter(({ name }) => name === collection.title)].map((fields) => {
    const signature = (values: JsonObject) => {
      const parts = fields.map((field) => asInSheet(field, values[field.name]));
      return parts.some((part) => part !== 'null') ? parts.join() : undefined;
    };
    const [inTable, inSheet] = [indexBy(rows, signature), indexBy(records, ({ values }) => signature(values))];
    return ({ values }: SheetRecord) => inSheet.get(signature(values)) && inTable.get(signature(values));
  });
  return (record: SheetRecord) => finders.map((find) => find(record)).find(Boolean);
}

/** By id, or else by the first unique key that the sheet has. With `renumbered` undecided, the key wins for now. */
export function matchRows(
  collection: CollectionSpec,
  table: Table,
  records: SheetRecord[],
  { renumbered, removeMissing }: ImportInput,
): RowMatches {
  const rows = new Map<SheetRecord, Row>();
  const claimed = new Set<Row>();
  const claim = (record: SheetRecord, row: Row | undefined) => {
    if (!row || rows.has(record) || claimed.has(row)) return;
    rows.set(record, row);
    claimed.add(row);
  };
  for (const record of records) if (typeof record.values.id === 'string') claim(record, table.get(record.values.id));

  const withoutId = records.filter(({ values }) => typeof values.id !== 'string');
  const key = collection.keys.find((names) => withoutId.some(({ values }) => keyValueOf(names, values) !== undefined));
  if (!key) return { rows, moved: [] };

  const free = [...table.values()].filter((row) => !claimed.has(row));
  const byKey = indexBy(free, (row) => keyValueOf(key, row));
  const keyMatch = ({ values }: SheetRecord) => byKey.get(keyValueOf(key, values));
  const contentMatch = contentMatcher(collection, key, withoutId, free);
  const isNumbered = withoutId.some(({ values }) => key.some((name) => typeof values[name] === 'number'));
  const recognised = (isNumbered ? withoutId : []).flatMap((record) => {
    const row = contentMatch(record);
    return row ? [{ record, row }] : [];
  });

  // Content that turns up under an unused number is just a similar new row, as long as the old one is left alone.
  const keyed = new Set(withoutId.map(keyMatch));
  const moved = recognised.filter(
    ({ record, row }) =>
      keyMatch(record) !== row && (removeMissing === true || keyed.has(row) || keyMatch(record) !== undefined),
  );
  if (renumbered === 'FOLLOW_CONTENT' && moved.length > 0) for (const { record, row } of recognised) claim(record, row);
  for (const record of withoutId) claim(record, keyMatch(record));
  return { rows, key, moved };
}
