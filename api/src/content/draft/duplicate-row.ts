import type { Command } from '../../core/command';
import type { Json } from '../../core/json';
import { editableFields, type CollectionSpec, type FieldSpec, type Row } from '../model/types';
import { createRow } from './create-row';
import { requireRow, type DraftRow } from './draft-rows';
import { lockTable } from './lock-table';

function nextFreeValue({ name, type, reference }: FieldSpec, value: Json, rows: readonly Row[]): Json {
  if (typeof value === 'number') return rows.reduce((highest, row) => Math.max(highest, Number(row[name])), value) + 1;
  if (typeof value !== 'string' || reference || !['String', 'ID'].includes(type.name)) return null;
  const taken = new Set(rows.map((row) => row[name]));
  let copy = 2;
  while (taken.has(`${value}-${copy}`)) copy++;
  return `${value}-${copy}`;
}

/** The copy goes to the end of the table, with the next free value in each unique field. */
export async function duplicateRow(
  command: Command,
  known: CollectionSpec,
  id: string,
  newId: string | null,
): Promise<DraftRow> {
  const [draft, collection] = await lockTable(command, known);
  const original = requireRow(draft, collection, id);
  const rows = draft.content.rows(collection.plural);

  const mustDiffer = editableFields(collection).filter(
    ({ name }) =>
      collection.keys.some((key) => key.at(-1) === name) ||
      (name === collection.orderBy && typeof original[name] === 'number'),
  );
  const fresh = mustDiffer.map((field): [string, Json] => [
    field.name,
    nextFreeValue(field, original[field.name] ?? null, rows),
  ]);
  return createRow(command, collection, { ...original, ...Object.fromEntries(fresh), id: newId });
}
