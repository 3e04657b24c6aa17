import { sql, type Sql } from './conditions';

/** The length at which the SQL function `search_grams` cuts each suffix. */
const GRAM_LENGTH = 4;
/** The length of the indexed start of an id. */
const ID_START = 6;

/** One way for text to match a row, written twice: the two must find the same rows. */
export interface TextMatch {
  /** Tests the row `t`, without any index on the text. */
  test: Sql;
  /** Selects, through an index, the ids of the rows that pass the test. */
  candidates: Sql;
}

export const contains = (column: Sql, fragment: string): Sql => sql`strpos(${column}, ${fragment}) > 0`;

/** A short fragment is the start of a gram, and a longer one is made of grams. */
export function containsByIndex(column: Sql, fragment: string): Sql {
  const characters = Array.from(fragment);
  const gramAt = (start: number) => {
    const gram = characters.slice(start, start + GRAM_LENGTH).join('');
    return `'${gram.replace(/['\\]/g, '$&$&')}'`;
  };
  const grams = Array.from({ length: characters.length - GRAM_LENGTH + 1 }, (_, start) => gramAt(start));
  const query = grams.length > 0 ? grams.join(' & ') : `${gramAt(0)}:*`;
  return sql`search_grams(${column}) @@ ${query}::text::tsquery AND ${contains(column, fragment)}`;
}

export function byFragment(table: Sql, column: Sql, fragment: string): TextMatch {
  return {
    test: contains(column, fragment),
    candidates: sql`SELECT id FROM ${table} t WHERE ${containsByIndex(column, fragment)}`,
  };
}

/** For a condition that an ordinary index serves. */
export function byCondition(table: Sql, test: Sql): TextMatch {
  return { test, candidates: sql`SELECT id FROM ${table} t WHERE ${test}` };
}

/** Ids are random, so a shorter part of one would match strangers. */
export function byStartOfId(table: Sql, text: string): TextMatch {
  return byCondition(
    table,
    text.length < ID_START
      ? sql`t.id = ${text}`
      : sql`left(t.id, 6) = left(${text}::text, 6) AND starts_with(t.id, ${text})`,
  );
}
