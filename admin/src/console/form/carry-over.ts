import { pairItems } from '../../../../common/merge';
import type { Field, Row } from '../../fields/model';
import { asList, asRow, initialValue, isBlank, sameValue, Unparsed } from '../../fields/values';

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

/** Today's field that holds the same kind of value, under this name or another. */
function successorOf(old: Field, fields: Field[]): Field | undefined {
  const found =
    fields.find(({ name }) => name === old.name) ?? fields.find(({ formerNames }) => formerNames?.includes(old.name));
  return found && kindOf(found) === kindOf(old) ? found : undefined;
}

/** The value itself, unless something inside it has moved or gone. */
function carryValue(old: Field, next: Field, value: unknown): unknown {
  if (old === next || value == null || value instanceof Unparsed) return value;
  const [oldItem, item] = [old.item, next.item];
  let carried: unknown = value;
  if (oldItem && item) carried = asList(value).map((element) => carryValue(oldItem, item, element));
  else if (old.fields && next.fields) carried = carryRow(old.fields, next.fields, asRow(value));
  return sameValue(carried, value) ? value : carried;
}

function carryRow(before: Field[], fields: Field[], row: Row): Row {
  const entries = Object.entries(row).flatMap(([name, value]) => {
    const old = before.find((field) => field.name === name);
    if (!old) return [[name, value] as const];
    const next = successorOf(old, fields);
    return next ? [[next.name, carryValue(old, next, value)] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** Named by its whole path, as in "Drops › 2 › Weight". */
const inside = (outer: Field, field: Field): Field => ({
  ...field,
  name: `${outer.name}.${field.name}`,
  label: { en: `${outer.label.en} › ${field.label.en}`, zh: `${outer.label.zh} › ${field.label.zh}` },
});

/** What was typed over `seen`, at any depth, and has no place in `next`. */
function strandedIn(field: Field, next: Field | undefined, value: unknown, seen: unknown): Draft['stranded'] {
  if (field === next || sameValue(value, seen)) return [];
  if (!next)
    return [value instanceof Unparsed ? { field: { ...field, type: 'text' }, value: value.text } : { field, value }];
  const { item, fields = [] } = field;
  if (item?.fields) {
    const places = pairItems(asList(seen), asList(value));
    return asList(value).flatMap((element, at) => {
      const numbered = { ...item, name: String(at), label: { en: String(at + 1), zh: String(at + 1) } };
      return strandedIn(inside(field, numbered), next.item, element, asList(seen)[places[at] ?? -1]);
    });
  }
  return fields.flatMap((child) => {
    const [typed, held] = [asRow(value)[child.name], seen == null ? initialValue(child) : asRow(seen)[child.name]];
    if (value == null || (isBlank(typed) && seen == null)) return [];
    return strandedIn(inside(field, child), successorOf(child, next.fields ?? []), typed, held);
  });
}

/** The draft in terms of today's fields, since a table's declaration may change under an open form. */
export function carryOver(draft: Draft, fields: Field[], record: Row): Draft {
  const carried = (row: Row) => carryRow(draft.fields, fields, row);
  const stranded = draft.fields
    .filter(({ name }) => name in draft.edits)
    .flatMap((old) => strandedIn(old, successorOf(old, fields), draft.edits[old.name], draft.seen[old.name]));
  // A value that only has a new form, or a new default, is nobody's edit.
  const successors = new Set(draft.fields.map((old) => successorOf(old, fields)));
  const reshaped = fields.filter((field) => !successors.has(field));
  const fresh = Object.fromEntries(reshaped.map(({ name }) => [name, record[name]]));
  return {
    base: { ...carried(draft.base), ...fresh },
    seen: { ...carried(draft.seen), ...fresh },
    fields,
    edits: carried(draft.edits),
    stranded: [...draft.stranded, ...stranded],
  };
}
