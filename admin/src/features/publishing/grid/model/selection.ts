export interface Point {
  row: number;
  column: number;
}

/** All four edges are inside it. */
export interface Range {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export interface Size {
  rows: number;
  columns: number;
}

export const rangeOf = (a: Point, b: Point): Range => ({
  top: Math.min(a.row, b.row),
  bottom: Math.max(a.row, b.row),
  left: Math.min(a.column, b.column),
  right: Math.max(a.column, b.column),
});

export const clamp = (value: number, last: number) => Math.max(0, Math.min(value, last));

/** Stops at the edges, so an infinite step goes to one. */
export const stepFrom = (from: Point, by: Point, size: Size): Point => ({
  row: clamp(from.row + by.row, size.rows - 1),
  column: clamp(from.column + by.column, size.columns - 1),
});

/** In reading order. Undefined past either end. */
export function nextCell({ row, column }: Point, by: number, size: Size): Point | undefined {
  const place = row * size.columns + column + by;
  if (place < 0 || place >= size.rows * size.columns) return undefined;
  return { row: Math.floor(place / size.columns), column: place % size.columns };
}
