import type { Field, Row } from '../../fields/model';
import { Unparsed } from '../../fields/values';

export interface Draft {
  /** The record as it was at the first edit. */
  base: Row;
  /** The record and the form's fields as they were at the latest edit. */
  seen: Row;
  fields: Field[];
  edits: Row;
  /** What was typed into fields that have since gone or changed their kind. */
  stranded: { field: Field; value: unknown }[];
}

const kindOf = ({ type, item }: Field): string => (item ? `[${kindOf(item)}]` : type);

/** The draft in terms of today's fields, since a table's declaration may change under an open form. */
export function carryOver(draft: Draft, fields: Field[], record: Row): Draft {
  const byName = new Map([
    ...fields.flatMap((field) => (field.formerNames ?? []).map((name) => [name, field] as const)),
    ...fields.map((field) => [field.name, field] as const),
  ]);
  const successorOf = (name: string) => byName.get(name);
  const renamed = (row: Row) =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [successorOf(name)?.name ?? name, value]));
  const lost = draft.fields.filter((field) => {
    const successor = successorOf(field.name);
    return field.name in draft.edits && (!successor || kindOf(successor) !== kindOf(field));
  });
  const kept = Object.entries(draft.edits).filter(([name]) => !lost.some((field) => field.name === name));
  const stranded = lost.map((field) => {
    const value = draft.edits[field.name];
    return value instanceof Unparsed
      ? { field: { ...field, type: 'text' as const }, value: value.text }
      : { field, value };
  });
  // A value that only has a new form, or a new default, is nobody's edit.
  const reshaped = fields.filter(
    (field) => !draft.fields.some((old) => successorOf(old.name) === field && kindOf(old) === kindOf(field)),
  );
  const fresh = Object.fromEntries(reshaped.map(({ name }) => [name, record[name]]));
  return {
    base: { ...renamed(draft.base), ...fresh },
    seen: { ...renamed(draft.seen), ...fresh },
    fields,
    edits: renamed(Object.fromEntries(kept)),
    stranded: [...draft.stranded, ...stranded],
  };
}
