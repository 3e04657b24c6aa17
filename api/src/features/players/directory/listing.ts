import type { Sql } from './conditions';
import type { TextMatch } from './text-match';

/** An order that an index on `(key, id)` serves. Neither column is ever null. */
export interface Order {
  key: Sql;
  kind: 'time' | 'int' | 'text';
  id: Sql;
}

/** Which rows a list holds, and in what order. The listed table is called `t`. */
export interface Listing {
  from: Sql;
  where: Sql;
  order: Order;
  descending: boolean;
  /** A row must match in at least one of these ways. Empty when nothing is searched for. */
  matches: TextMatch[];
  /** The few matches, found by unique keys, that come before all others. */
  exact?: Sql;
}

/** A row's place in the order. */
export interface Position {
  id: string;
  key: Date | number | string;
  /** How many rows the listing holds, if finding this one meant finding them all. */
  total?: number;
}
