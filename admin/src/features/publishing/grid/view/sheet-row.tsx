import clsx from 'clsx';
import { GripVertical } from 'lucide-react';
import { memo } from 'react';
import type { Grid } from '../editing/use-grid';
import type { Pointer } from '../editing/use-pointer';
import { useGridText } from '../messages';
import { ROW_HEIGHT } from '../model/columns';
import { CellContent } from './cell-content';
import { cellClasses, cellId, cellStyle } from './layout';
import { useProblemText } from './use-problem-text';

export const SheetRow = memo(function SheetRow({ grid, pointer, at }: { grid: Grid; pointer: Pointer; at: number }) {
  const t = useGridText();
  const problemText = useProblemText(grid.source);
  const { range } = grid;
  const row = grid.rows[at];
  if (!row) return null;
  const isInRange = at >= range.top && at <= range.bottom;
  const { draftState } = row;
  return (
    <div
      role="row"
      aria-rowindex={at + 2}
      className="absolute inset-x-0 flex border-b"
      style={{ top: (at + 1) * ROW_HEIGHT, height: ROW_HEIGHT }}
    >
      <div
        role="rowheader"
        className={clsx(cellClasses(-1), 'text-xs', isInRange ? 'bg-accent-soft text-accent' : 'bg-subtle text-muted')}
        style={cellStyle(-1)}
        {...pointer.rowHeader(at)}
      >
        {grid.canMove && (
          <span title={t('drag')} className="-mx-2 cursor-grab touch-none py-2 pr-1 pl-1.5" {...pointer.handle(at)}>
            <GripVertical aria-hidden size={14} />
          </span>
        )}
        <span className="flex-1 text-right tabular-nums">{at + 1}</span>
        {draftState === 'ADDED' || draftState === 'CHANGED' ? (
          <span
            role="img"
            aria-label={t(draftState)}
            title={t(draftState)}
            className={clsx('size-2 shrink-0', draftState === 'ADDED' ? 'bg-success' : 'rounded-full bg-warning')}
          />
        ) : (
          <span className="size-2 shrink-0" />
        )}
      </div>
      {grid.columns.map((column, place) => {
        const point = { row: at, column: place };
        const unsaved = grid.unsavedAt(row, column);
        const isSelected = isInRange && place >= range.left && place <= range.right;
        const refusedLook = unsaved?.problem ? 'bg-danger-soft text-danger' : 'bg-warning-soft text-warning';
        return (
          <div
            key={column.field.name}
            id={cellId(point)}
            role="gridcell"
            aria-selected={isSelected}
            aria-readonly={column.isLink || !grid.canEdit}
            aria-invalid={unsaved?.problem && true}
            title={unsaved?.problem && problemText(unsaved.problem)}
            className={clsx(
              cellClasses(place, column),
              unsaved?.refused ? refusedLook : isSelected ? 'bg-accent-soft' : 'bg-surface',
              unsaved && !unsaved.refused && 'text-muted',
              place === 0 && 'font-medium',
            )}
            style={cellStyle(place, column)}
            {...pointer.cell(point)}
          >
            <CellContent source={grid.source} row={row} column={column} unsaved={unsaved} />
          </div>
        );
      })}
    </div>
  );
});
