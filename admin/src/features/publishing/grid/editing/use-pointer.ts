import type { MouseEvent, RefObject } from 'react';
import type { Point } from '../model/selection';
import { focusGrid } from './focus';
import type { Editor } from './use-editor';
import type { Grid } from './use-grid';
import { useRowDrag } from './use-row-drag';

export type Pointer = ReturnType<typeof usePointer>;

/** What the mouse does in the grid. The focus stays in the editor's text box throughout. */
export function usePointer(grid: Grid, editor: Editor, scroller: RefObject<HTMLElement | null>) {
  const { active, range, size, select } = grid;
  const drag = useRowDrag(grid, scroller);

  function press(event: MouseEvent, from: Point, to = from, shown = to) {
    event.preventDefault();
    editor.commit();
    select(from, to, shown);
    focusGrid();
  }
  const pressRows = (event: MouseEvent, from: number, to: number) =>
    press(event, { row: from, column: 0 }, { row: to, column: size.columns - 1 }, { row: to, column: 0 });

  return {
    gap: drag.gap,
    cell: (point: Point) => ({
      onMouseDown: (event: MouseEvent) => press(event, event.shiftKey ? active : point, point),
      onMouseEnter({ buttons }: MouseEvent) {
        if (buttons === 1 && !editor.draft && !drag.isDragging) select(active, point);
      },
      onDoubleClick: () => editor.open(),
    }),
    rowHeader: (row: number) => ({
      onMouseDown: (event: MouseEvent) => pressRows(event, event.shiftKey ? active.row : row, row),
    }),
    columnHeader: (column: number) => ({
      onMouseDown: (event: MouseEvent) =>
        press(event, { row: 0, column }, { row: size.rows - 1, column }, { row: 0, column }),
    }),
    handle: (row: number) => ({
      onPointerDown(event: MouseEvent) {
        if (row >= range.top && row <= range.bottom) press(event, active, grid.corner, grid.shown);
        else pressRows(event, row, row);
        drag.start();
      },
    }),
  };
}
