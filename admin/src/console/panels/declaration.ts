import type { FC } from 'react';
import { asText, type Field, type Row, type Text } from '../../fields';
import type { Offer } from '../actions/offers';
import type { ArgumentOf, MutationName, QueryName } from '../schema/names';

/** A field as the schema describes it, or with a label or cell of its own. With `key`, a value that is no field. */
export type Shown<Name extends string = string, Subject = Row> =
  | Name
  | { name: Name; label?: Text; Cell?: FC<{ row: Subject }>; when?: (row: Subject) => unknown }
  /** A number as a bar that fills towards another field. */
  | { name: Name; label?: Text; of: Name }
  | { key: string; label: Text; Cell: FC<{ row: Subject }> };

/** What each kind of panel declares. `Owner` is the record of the page that it is on. */
export interface PanelDeclaration<Query extends QueryName = QueryName, Owner = Row> {
  query: Query;
  /** The argument or filter that takes the owner's id. */
  by?: ArgumentOf<Query>;
  args?: (owner: Owner) => Partial<Record<ArgumentOf<Query>, unknown>>;
  /** Default: the query's label. */
  title?: Text | false | ((owner: Owner) => Text);
  /** The panel is left out unless this is truthy. */
  when?: (owner: Owner) => unknown;
}

export interface RowsProps<Subject = Row, Owner = Row> {
  rows: Subject[];
  owner: Owner;
  title: string;
  /** What opens the dialog of one of `rowActions`, where it is offered. */
  opener: (mutation: MutationName, row: Subject) => (() => void) | undefined;
}

/** How a list is drawn: as a table of `columns` (by default the schema's), one `Item` for each row, or all by `Rows`. */
export interface ListLook<Name extends string = string, Subject = Row, Owner = Row> {
  /** Fields to load beside the columns. */
  fields?: readonly Name[];
  columns?: readonly Shown<Name, NoInfer<Subject>>[];
  Item?: FC<{ row: NoInfer<Subject>; owner: NoInfer<Owner> }>;
  Rows?: FC<RowsProps<NoInfer<Subject>, NoInfer<Owner>>>;
  /** Stays above the rows. */
  Lead?: FC<{ owner: NoInfer<Owner>; isEmpty: boolean }>;
  /** Puts the query's help above the rows. */
  explained?: boolean;
  /** A line, or with an icon the full empty state. `false` says nothing. */
  empty?: Text | { icon: string; title: Text; hint?: Text } | false;
  pageSize?: number;
  /** The field that names a row in its dialogs. Default: the resource's title, or the first text field. */
  titleField?: Name;
  /** In the heading. Default: the type's actions that have no target. */
  actions?: readonly Offer<NoInfer<Owner>, NoInfer<Owner>>[];
  /** Default: a menu of the type's actions. */
  rowActions?: readonly Offer<NoInfer<Subject>, NoInfer<Owner>>[];
}

export type PanelComponent<Owner = Row> = FC<{ record?: Owner }>;

export const argumentsOf = ({ by, args }: { by?: string; args?: (owner: Row) => Row }, owner: Row): Row => ({
  ...(by && { [by]: asText(owner.id) }),
  ...args?.(owner),
});

export const titleFor = ({ title }: Pick<PanelDeclaration, 'title'>, owner: Row, label: Text) =>
  typeof title === 'function' ? title(owner) : (title ?? label);

export interface ShownField {
  field: Field;
  Cell?: FC<{ row: Row }>;
  when?: (row: Row) => unknown;
  of?: string;
}

/** Leaves out the fields that the viewer may not see. */
export function resolveShown(shown: readonly Shown[], fields: Field[]): ShownField[] {
  return shown.flatMap((entry): ShownField[] => {
    const given = typeof entry === 'string' ? { name: entry, label: undefined } : entry;
    if ('key' in given)
      return [{ ...given, field: { name: given.key, label: given.label, type: 'json', required: false } }];
    const field = fields.find(({ name }) => name === given.name);
    return field ? [{ ...given, field: { ...field, label: given.label ?? field.label } }] : [];
  });
}

export const namesIn = (shown: ShownField[]) => shown.flatMap(({ field, of }) => [field.name, ...(of ? [of] : [])]);
