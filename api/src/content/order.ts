import type { CursorValue } from '../graphql/cursor';
import type { CollectionSpec, Row } from './model/types';

/**
 * A table that declares no order keeps the one in which its rows were imported, in this undeclared field. A row
 * without it stands at `[its id, 0]`, so a new one finds a place beside it, and no existing row has to change.
 */
export const POSITION = '_position';
type Position = [beside: string, step: number];

const positionOf = (row: Row) => (row[POSITION] as Position | undefined) ?? [row.id.toLowerCase(), 0];

/** In the collection's own order, unless a field is named. Long text is cut, because the key travels in a cursor. */
export function sortKey({ orderBy, keepsFileOrder }: CollectionSpec, row: Row, field?: string | null): CursorValue[] {
  if (!field && keepsFileOrder) return [...positionOf(row), row.id];
  const value = row[field ?? orderBy] ?? null;
  if (typeof value === 'string') return [value.slice(0, 200).toWellFormed().toLowerCase(), 0, row.id];
  return [typeof value === 'object' ? null : value, 0, row.id];
}

/** `count` positions directly before the row at `index`, or after the last row. */
function positionsAt(rows: readonly Row[], index: number, count: number): Position[] {
  const [previous, next] = [rows[index - 1], rows[index]].map((row) => row && positionOf(row));
  const [beside, step] = next ?? previous ?? ['', 0];
  const from = !next ? step : previous?.[0] === beside ? previous[1] : step - count - 1;
  const stride = next ? (step - from) / (count + 1) : 1;
  return Array.from({ length: count }, (_, at) => [beside, from + stride * (at + 1)]);
}

/**
 * Positions for the new ones among the `listed` ids, by id. They go before the existing row that follows them in the
 * list. They go to the table's end when none does, or when the list has been sorted in another way.
 */
export function placeRows(rows: readonly Row[], listed: string[]): Map<string, { [POSITION]: Position }> {
  const indexes = new Map(rows.map(({ id }, index) => [id, index]));
  const existing = listed.flatMap((id) => indexes.get(id) ?? []);
  const followsTable = existing.every((index, at) => index > (existing[at - 1] ?? -1));

  const placed = new Map<string, { [POSITION]: Position }>();
  let run: string[] = [];
  const placeBefore = (index: number) => {
    for (const [at, position] of positionsAt(rows, index, run.length).entries())
      placed.set(run[at] ?? '', { [POSITION]: position });
    run = [];
  };
  for (const id of listed) {
    const index = indexes.get(id);
    if (index === undefined) run.push(id);
    else if (followsTable && run.length > 0) placeBefore(index);
  }
  placeBefore(rows.length);
  return placed;
}

/** Whether no row has been given a position, and the `listed` ids need none either. */
export function goesById(rows: readonly Row[], listed: string[]): boolean {
  const isAscending = listed.every((id, at) => id.toLowerCase() >= (listed[at - 1]?.toLowerCase() ?? ''));
  return isAscending && !rows.some((row) => POSITION in row);
}
