import { useState } from 'react';
import { indexFinder, merge, type Conflict } from '../../../../common/merge';
import { editable, sameValue, toInput, type Field, type Row } from '../../fields';
import { carryOver, type Draft } from './carry-over';

export const differingFields = (fields: Field[], a: Row, b: Row) =>
  editable(fields).filter((field) => !sameValue(toInput(field, a[field.name]), toInput(field, b[field.name])));

const indexesOf = indexFinder<Field>(({ widget, item, fields }) => ({
  indexInto: widget?.name === 'choice' ? (widget.of ?? undefined) : undefined,
  fields: item?.fields ?? fields,
}));

/** The edits as they lie over a record that has moved on from `base`, and the places where they replace its news. */
export function rebase(fields: Field[], base: Row, edits: Row, record: Row) {
  const overwritten: Conflict[] = [];
  const moved = differingFields(fields, base, record);
  if (moved.length === 0) return { edits, overwritten };

  const inputOf = (row: Row) =>
    Object.fromEntries(editable(fields).map((field) => [field.name, toInput(field, row[field.name])]));
  const merged = merge<Row>(inputOf(base), inputOf({ ...base, ...edits }), inputOf(record), {
    indexes: indexesOf(fields),
    editWins: (conflict) => overwritten.push(conflict) > 0,
  });
  const rebased = differingFields(fields, record, merged).map(({ name }) => [name, merged[name]] as const);
  return { edits: Object.fromEntries(rebased), overwritten };
}

/** Edits laid over a record that may be refreshed meanwhile. `base` is the record as it was at the first edit. */
export function useEdits(fields: Field[], record: Row) {
  const [stored, setDraft] = useState<Draft>();
  const draft = stored && carryOver(stored, fields, record);
  const base = draft?.base ?? record;
  const values = { ...record, ...(draft && rebase(fields, draft.seen, draft.edits, record).edits) };
  return {
    base,
    values,
    changed: differingFields(fields, record, values),
    /** Where saving would replace what somebody else has written since `base`. */
    overwritten: draft ? rebase(fields, base, values, record).overwritten : [],
    stranded: draft?.stranded ?? [],
    change: (patch: Row) => {
      setDraft((earlier) => {
        const current = earlier && carryOver(earlier, fields, record);
        const stranded = current?.stranded ?? [];
        const edits = { ...(current && rebase(fields, current.seen, current.edits, record).edits), ...patch };
        // A field that was typed back to its old value follows the record again.
        const kept = differingFields(fields, record, { ...record, ...edits }).map(
          ({ name }) => [name, edits[name]] as const,
        );
        return kept.length > 0 || stranded.length > 0
          ? { base: current?.base ?? record, seen: record, edits: Object.fromEntries(kept), fields, stranded }
          : undefined;
      });
    },
    reset: () => setDraft(undefined),
  };
}
