import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Session } from '../database/migrate';
import { listTables, quote, select, type Table } from './catalogue';

/** Where the rows that a backup saves under `name` are read from. */
export interface Source {
  name: string;
  columns: string[];
  relation: string;
  /** Set when a few pages may stand for more data than memory should hold. */
  rowsAtOnce?: number;
}

const PAGES_AT_ONCE = 32;
const LONG_ROWS_AT_ONCE = 100;

function sourceOf({ name, columns, hasLongValues }: Table): Source {
  const holdsFiles = columns.some(({ type }) => type === 'bytea');
  return {
    name,
    columns: columns.map((column) => column.name),
    relation: quote(name),
    ...(hasLongValues && { rowsAtOnce: holdsFiles ? 1 : LONG_ROWS_AT_ONCE }),
  };
}

export async function listSources(session: Session): Promise<Source[]> {
  return (await listTables(session)).map(sourceOf);
}

/**
 * Cuts a source into FROM clauses of bounded size, by where the rows lie on disk, which needs neither an index nor a
 * cursor. The embedded database runs on this thread, so other work gets a turn between two slices.
 */
export async function* slicesOf(session: Session, source: Source): AsyncGenerator<string> {
  const { relation, rowsAtOnce } = source;
  const [size] = await select<{ pages: number }>(
    session,
    `SELECT (pg_relation_size($1::text::regclass) / current_setting('block_size')::int)::int AS pages`,
    [relation],
  );
  for (let page = 0; page < (size?.pages ?? 0); page += PAGES_AT_ONCE) {
    const range = `${relation} WHERE ctid >= '(${page},0)' AND ctid < '(${page + PAGES_AT_ONCE},0)'`;
    for (const slice of rowsAtOnce ? await byRows(session, relation, range, rowsAtOnce) : [range]) {
      await yieldToEventLoop();
      yield slice;
    }
  }
}

async function byRows(session: Session, relation: string, range: string, count: number): Promise<string[]> {
  const rows = await select<{ place: string }>(session, `SELECT quote_literal(ctid::text) AS place FROM ${range}`);
  return Array.from({ length: Math.ceil(rows.length / count) }, (_, index) => {
    const places = rows.slice(index * count, (index + 1) * count).map(({ place }) => place);
    return `${relation} WHERE ctid IN (${places.join(', ')})`;
  });
}
