import clsx from 'clsx';
import { GUTTER_WIDTH, type Column } from '../model/columns';
import type { Point } from '../model/selection';

export const GRID_ID = 'content-grid';

export const cellId = ({ row, column }: Point) => `${GRID_ID}-${row}-${column}`;

/** The gutter is at -1. It stays in view with the first column, except on a phone, where they would fill the screen. */
export const cellClasses = (at: number, column?: Column) =>
  clsx(
    'flex shrink-0 items-center gap-1.5 border-r px-2',
    at <= 0 && 'z-10 sm:sticky',
    at === 0 && 'border-r-line-strong',
    column?.isNumber && 'justify-end tabular-nums',
  );

export const cellStyle = (at: number, column?: Column) => ({
  width: column?.width ?? GUTTER_WIDTH,
  left: at < 0 ? 0 : GUTTER_WIDTH,
});
