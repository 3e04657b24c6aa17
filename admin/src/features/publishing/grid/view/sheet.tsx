import clsx from 'clsx';
import { useRef, type RefObject } from 'react';
import { useLocalize } from '../../../../fields';
import { useEditor, type Editor } from '../editing/use-editor';
import type { Grid } from '../editing/use-grid';
import { usePointer, type Pointer } from '../editing/use-pointer';
import { useViewport } from '../editing/use-viewport';
import { useGridText } from '../messages';
import { GUTTER_WIDTH, ROW_HEIGHT } from '../model/columns';
import { CellEditor } from './cell-editor';
import { IsScrolling } from './cell-picture';
import { cellClasses, cellStyle, GRID_ID } from './layout';
import { SheetRow } from './sheet-row';

interface Props {
  grid: Grid;
  hintId: string;
}

interface ViewportProps extends Props {
  editor: Editor;
  pointer: Pointer;
  scroller: RefObject<HTMLDivElement | null>;
}

export function Sheet({ grid, hintId }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const editor = useEditor(grid);
  const pointer = usePointer(grid, editor, scroller);
  return <Viewport grid={grid} hintId={hintId} editor={editor} pointer={pointer} scroller={scroller} />;
}

/** Scrolling renders this alone, with the same props, so only the rows that come into view are drawn. */
function Viewport({ grid, hintId, editor, pointer, scroller }: ViewportProps) {
  const t = useGridText();
  const localize = useLocalize();
  const { places, isScrolling } = useViewport(grid, scroller);
  const { columns, size } = grid;
  const width = columns.reduce((sum, column) => sum + column.width, GUTTER_WIDTH);
  return (
    <div ref={scroller} className="isolate min-h-0 flex-1 overflow-auto rounded-lg border">
      <div className="relative min-w-full" style={{ width }}>
        <div
          id={GRID_ID}
          role="grid"
          aria-label={localize(grid.source.label)}
          aria-rowcount={size.rows + 1}
          aria-colcount={size.columns + 1}
          aria-multiselectable
          aria-readonly={!grid.canEdit}
          className="select-none"
          style={{ height: (size.rows + 1) * ROW_HEIGHT }}
        >
          <div
            role="row"
            aria-rowindex={1}
            className="sticky top-0 z-30 flex border-b bg-subtle text-xs font-medium text-muted"
            style={{ height: ROW_HEIGHT }}
          >
            <div role="columnheader" className={clsx(cellClasses(-1), 'bg-subtle')} style={cellStyle(-1)}>
              <span className="sr-only">{t('row')}</span>
            </div>
            {columns.map((column, at) => (
              <div
                key={column.field.name}
                role="columnheader"
                title={column.field.help ? localize(column.field.help) : column.label}
                className={clsx(cellClasses(at, column), 'bg-subtle')}
                style={cellStyle(at, column)}
                {...pointer.columnHeader(at)}
              >
                <span className="truncate">{column.label}</span>
              </div>
            ))}
          </div>
          <IsScrolling value={isScrolling}>
            {places.map((at) => (
              <SheetRow key={at} grid={grid} pointer={pointer} at={at} />
            ))}
          </IsScrolling>
        </div>
        <CellEditor grid={grid} editor={editor} hintId={hintId} />
        {pointer.gap !== undefined && (
          <div
            className="absolute inset-x-0 z-30 h-0.5 bg-accent"
            style={{ top: (pointer.gap + 1) * ROW_HEIGHT - 2 }}
          />
        )}
      </div>
    </div>
  );
}
