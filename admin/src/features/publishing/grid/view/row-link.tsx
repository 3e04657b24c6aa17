import { focusGrid } from '../editing/focus';
import type { Grid } from '../editing/use-grid';
import { useGridText } from '../messages';

/** Selects a cell. A row that the search hides is given by its id. */
export function RowLink({ grid, id, field }: { grid: Grid; id: string; field: string }) {
  const t = useGridText();
  const row = grid.indexOf(id);
  if (row === undefined) return id;
  const column = Math.max(
    0,
    grid.columns.findIndex((candidate) => candidate.field.name === field),
  );
  return (
    <button
      type="button"
      className="underline underline-offset-2"
      onClick={() => {
        grid.select({ row, column });
        focusGrid();
      }}
    >
      {t('rowNumber', { row: row + 1 })}
    </button>
  );
}
