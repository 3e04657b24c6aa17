import type { ContentModel } from '../model/model';
import type { CollectionSpec, Row } from '../model/types';
import { inShapeOf } from '../reshape/convert';
import type { RowChange, RowWrite } from '../rows';
import { Table, type Part } from './table';

/** Only for the rows that a declaration has added something to. */
const origins = new WeakMap<Row, { stored: Row; collection: CollectionSpec }>();

/** A row as it was written, which is what the database must hold, so that every process reads the same from it. */
export const asStored = (row: Row): Row => origins.get(row)?.stored ?? row;

/** A declaration never rewrites rows: they are read through it. Without one, a row is as it was stored. */
export function readRow(collection: CollectionSpec | undefined, row: Row): Row {
  const origin = origins.get(row);
  if (collection && origin?.collection === collection) return row;
  const stored = origin?.stored ?? row;
  const read = collection ? inShapeOf(collection, stored) : stored;
  if (collection && read !== stored) origins.set(read, { stored, collection });
  return read;
}

/** A write or a change from under any model, with the names and rows of this one. */
export function readChange<Change extends RowWrite & Partial<RowChange>>(model: ContentModel, change: Change): Change {
  const spec = model.specAt(change);
  const { before, data } = change;
  const storedAs = spec?.storedAs ?? change.storedAs ?? change.collection;
  return {
    ...change,
    collection: spec?.plural ?? storedAs,
    storedAs,
    ...(before && { before: readRow(spec, before) }),
    data: data && readRow(spec, data),
  };
}

/** A change as the database takes it. */
export function storedChange<Change extends RowChange>(change: Change): Change {
  const { collection, storedAs = collection, before, data } = change;
  return { ...change, collection: storedAs, before: before && asStored(before), data: data && asStored(data) };
}

const readParts = new WeakMap<CollectionSpec, WeakMap<Part, Part>>();

/** Always another part, since what is kept with a part rests on its declaration. */
export function readPart(collection: CollectionSpec, part: Part): Part {
  const known = readParts.get(collection) ?? new WeakMap<Part, Part>();
  const read = known.get(part) ?? new Map([...part].map(([id, row]) => [id, readRow(collection, row)]));
  readParts.set(collection, known.set(part, read));
  return read;
}

export const readTable = (collection: CollectionSpec, table: Table): Table =>
  table.size === 0 ? Table.EMPTY : table.map((part) => readPart(collection, part));
