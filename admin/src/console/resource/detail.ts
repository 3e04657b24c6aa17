import type { FC } from 'react';
import type { Row, Source, Text } from '../../fields';
import type { FactLayout } from '../../ui';
import type { Offer } from '../actions/offers';
import type { Shown } from '../panels/declaration';
import type { MutationName, Types } from '../schema/names';

export interface PartProps<Subject = Row> {
  source: Source;
  record: Subject;
  /** Resolves to the record as it is now. */
  reload: () => Promise<Row | undefined>;
}

/** A hand-made piece of a page, or a panel. */
type Part<Subject> = FC<PartProps<Subject>>;

/** A card of the record's own fields. */
export interface FactsSection<Subject = Row, Name extends string = keyof Subject & string> {
  /** Default: "Details". */
  title?: Text | false;
  facts: readonly Shown<Name, Subject>[];
  /** Leaves out the facts that have no value. */
  filled?: boolean;
  copyable?: readonly Name[];
  layout?: FactLayout;
}

export type Section<Subject = Row> = Part<Subject> | FactsSection<Subject>;

/** How a resource's record is laid out. Other features' slots and panels are added to it. */
export interface DetailLook<Subject = Row> {
  /** Default: narrow, unless it has a side column. */
  wide?: boolean;
  /** The milliseconds after which the page loads its data again, if it should. */
  refresh?: (record: Subject) => number | undefined;
  /** Beside the title: fields, or parts. */
  badges?: readonly ((keyof Subject & string) | Part<Subject>)[];
  /** Above the tabs. */
  Banner?: Part<Subject>;
  /** Before the type's actions. */
  Buttons?: Part<Subject>;
  /** The type's actions: how many get a button and which are left out. */
  actions?: false | { shown?: number; without?: readonly MutationName[] };
  /** After the type's actions. */
  offers?: readonly Offer<Subject, Subject>[];
  /** Default: the resource's facts. */
  main?: readonly Section<Subject>[];
  /** Below the slots of the main column, for what is long. */
  last?: readonly Section<Subject>[];
  side?: readonly Section<Subject>[];
  /** A tab that holds a form needs `keepMounted`. */
  tabs?: readonly { tab: string; label: Text; keepMounted?: true; sections: readonly Section<Subject>[] }[];
}

export interface Detail extends DetailLook {
  type: string;
}

/** Checks a layout against its type, every field of which the page loads. */
export const detail = <Type extends keyof Types>(type: Type, look: DetailLook<Types[Type]>): Detail => ({
  ...(look as DetailLook),
  type,
});
