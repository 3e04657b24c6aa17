import type { Content, ContentModel } from '../content';
import { Prisma, type Tx } from '../core/database';
import type { Permission } from '../core/permissions';
import type { Translated } from '../core/text';

/** How a trait is compared. Its SQL gives a number for NUMBER, a Boolean for BOOLEAN, and otherwise text. */
export type TraitKind = 'TEXT' | 'NUMBER' | 'BOOLEAN' | 'VERSION' | 'LANGUAGE';

/** What a trait's SQL is written from. */
export interface TraitContext {
  accountId: Prisma.Sql;
  /** The player's rows of `Account` and `Presence`, as in sql`${account}."createdAt"`. */
  account: Prisma.Sql;
  presence: Prisma.Sql;
  now: Prisma.Sql;
  /** The live release. */
  content: Content;
  /** What the condition names, such as a currency's id. */
  of: string | null;
  /** Counts the rows of `FROM … WHERE … ORDER BY …`, no further than the conditions need. */
  count: (rows: Prisma.Sql) => Prisma.Sql;
}

/** Something about a player that a segment's condition can ask. */
export interface Trait {
  /** Segments store it, so never rename one. */
  id: string;
  label: Translated;
  help?: Translated;
  kind: TraitKind;
  /** What a condition names besides: a row of the collection with this type name, or else text that fits the pattern. */
  of?: { label: Translated; reference?: string; pattern?: RegExp; isOptional?: boolean };
  /** A game client can make it whatever it likes. */
  isClaimed?: boolean;
  /** What staff need, besides `players.read`, to be shown who meets a condition on it. */
  permission?: Permission;
  /** The only values that it has. */
  choices?: string[];
  /** Values that the editor offers. */
  suggestions?: (reader: Tx) => string[] | Promise<string[]>;
  /** The type name of the collection whose ids are its values. */
  reference?: string;
  /** What its values look like. They are stored in lower case, so a condition's case does not matter. */
  lowerCase?: RegExp;
  /** It is a whole number from 0, which conditions compare with this at most. */
  max?: number;
  /** A player has any number of values, and `sql` selects them as one column. */
  isList?: boolean;
  /** One value, or NULL for unknown. It runs with every purchase, so it must use indexes and must never fail. */
  sql(context: TraitContext): Prisma.Sql;
}

export type TraitSource = (model: ContentModel) => Trait[];

declare module '../core/services' {
  interface Catalog {
    traits: TraitSource[];
  }
}

/** In whole days of 24 hours. */
export const daysBetween = (from: Prisma.Sql, to: Prisma.Sql): Prisma.Sql =>
  Prisma.sql`floor(extract(epoch FROM ${to} - ${from}) / 86400)`;
