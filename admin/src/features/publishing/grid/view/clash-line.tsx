import { titleOf } from '../../../../fields';
import type { Grid } from '../editing/use-grid';
import { useGridText } from '../messages';
import { labelOf } from '../model/columns';
import type { Clash } from '../model/types';
import { RowLink } from './row-link';

/** The cell shows what was typed here, so this is where the colleague's value can be seen. */
export function ClashLine({ grid, clash: { row, field } }: { grid: Grid; clash: Clash }) {
  const t = useGridText();
  const title = titleOf(grid.source, row);
  if (!field) return <p>{t('rowDeleted', { title })}</p>;
  const column = grid.columns.find((candidate) => candidate.field.name === field);
  if (!column) return null;
  const value = labelOf(column, row);
  return (
    <p className="line-clamp-3 wrap-anywhere">
      <RowLink grid={grid} id={row.id} field={field} /> · {title} ·{' '}
      {t(value ? 'isNow' : 'isNowEmpty', { column: column.label, value })}
    </p>
  );
}
