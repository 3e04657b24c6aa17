import { useMemo, useState } from 'react';
import { rangeOf, type Point } from '../model/selection';
import type { GridRow } from '../model/types';

interface Place {
  id?: string;
  column: number;
}

const FIRST: Place = { column: 0 };

/** `active` is the cell that takes typing, and `corner` the one opposite it. Both follow their rows when those move. */
export function useSelection(rows: GridRow[]) {
  const [places, setPlaces] = useState<[Place, Place, Place]>([FIRST, FIRST, FIRST]);
  const indexes = useMemo(() => new Map<string | undefined, number>(rows.map(({ id }, at) => [id, at])), [rows]);
  const isShown = places.every(({ id }) => indexes.has(id));
  const pointOf = ({ id, column }: Place) => ({ row: (isShown && indexes.get(id)) || 0, column });
  const placeOf = ({ row, column }: Point) => ({ id: rows[row]?.id, column });
  const [active, corner] = [pointOf(places[0]), pointOf(places[1])];
  return {
    active,
    corner,
    /** The cell to keep in view. */
    shown: pointOf(places[2]),
    range: rangeOf(active, corner),
    indexOf: (id: string) => indexes.get(id),
    select: (from: Point, to = from, shown = to) => setPlaces([placeOf(from), placeOf(to), placeOf(shown)]),
  };
}
