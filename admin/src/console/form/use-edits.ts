import { useState } from 'react';
import { editable, sameValue, toInput, type Field, type Row } from '../../fields';

export const differingFields = (fields: Field[], a: Row, b: Row) =>
  editable(fields).filter((field) => !sameValue(toInput(field, a[field.name]), toInput(field, b[field.name])));

/** Edits laid over a record that may be refreshed meanwhile. `base` is the record as it was at the first edit. */
export function useEdits(fields: Field[], record: Row) {
  const [draft, setDraft] = useState<{ base: Row; edits: Row }>();
  const base = draft?.base ?? record;
  const changed = differingFields(fields, base, { ...base, ...draft?.edits });
  return {
    base,
    changed,
    values: { ...record, ...draft?.edits },
    change: (patch: Row) => {
      setDraft((current) => {
        const next = { base: current?.base ?? record, edits: { ...current?.edits, ...patch } };
        // A field that was typed back to its old value follows the record again.
        const kept = differingFields(fields, next.base, { ...next.base, ...next.edits });
        return kept.length > 0
          ? { ...next, edits: Object.fromEntries(kept.map(({ name }) => [name, next.edits[name]])) }
          : undefined;
      });
    },
    reset: () => setDraft(undefined),
  };
}
