import { Prisma } from '../../../core/database';
import type { TimeRange } from '../../../graphql/connection';
import { whereOnline } from '../accounts';

export type Sql = Prisma.Sql;
export const sql = Prisma.sql;

/** Joins the conditions that are present. */
export function allOf(conditions: (Sql | undefined)[]): Sql {
  const present = conditions.filter((condition) => condition !== undefined);
  return present.length > 0 ? Prisma.join(present, ') AND (', '((', '))') : sql`true`;
}

export const anyOf = (conditions: Sql[]): Sql => Prisma.join(conditions, ') OR (', '((', '))');

/** The condition for text that is not blank. */
export function ifText(text: string | null | undefined, condition: (text: string) => Sql): Sql | undefined {
  return text?.trim() ? condition(text.trim()) : undefined;
}

/** The condition, its opposite, or nothing. */
export function whether(wanted: boolean | null | undefined, condition: Sql): Sql | undefined {
  if (wanted === null || wanted === undefined) return undefined;
  return wanted ? condition : sql`NOT (${condition})`;
}

export function between(column: Sql, range: TimeRange | null | undefined): Sql {
  return allOf([
    range?.from ? sql`${column} >= ${range.from}` : undefined,
    range?.to ? sql`${column} <= ${range.to}` : undefined,
  ]);
}

export function among(ids: string[] | null | undefined): Sql | undefined {
  return ids ? sql`t.id = ANY(${ids}::text[])` : undefined;
}

/** `whereOnline` in SQL, for the presence `p`. */
export function online(now: Date): Sql {
  return sql`p."lastSeenAt" > ${whereOnline(now).lastSeenAt.gt} AND (p."activeUntil" > ${now} OR p."connectedUntil" > ${now})`;
}
