import { errorDetails, useErrorMessage } from '../../../../console';
import { Alert, Button } from '../../../../ui';
import { focusGrid } from '../editing/focus';
import { GridFailure } from '../editing/session';
import type { Grid } from '../editing/use-grid';
import { useGridText } from '../messages';
import { cellKey, type UnsavedCell } from '../model/types';
import { useProblemText } from './use-problem-text';

const LISTED = 3;

const thenFocusGrid = (action: () => void) => () => {
  action();
  focusGrid();
};

/** Why an action failed. It sits below the rows, so that they do not move when it appears. */
export function Notice({ grid }: { grid: Grid }) {
  const t = useGridText();
  const messageOf = useErrorMessage();
  const problemText = useProblemText(grid.source);
  const { failure, unsaved } = grid.state;
  const refused = unsaved.filter((cell) => cell.refused);
  const faulty = refused.filter((cell) => cell.problem);
  if (!failure && refused.length === 0) return null;

  function reason() {
    if (failure instanceof GridFailure) return t(failure.reason);
    const { changedBy, id, problems } = errorDetails(failure);
    if (changedBy) return t('conflict', { name: changedBy, id });
    return !failure || (problems && faulty.length > 0) ? undefined : messageOf(failure);
  }

  function link({ id, field }: UnsavedCell) {
    const row = grid.indexOf(id);
    const column = grid.columns.findIndex((candidate) => candidate.field.name === field);
    if (row === undefined) return id;
    return (
      <button
        type="button"
        className="underline underline-offset-2"
        onClick={thenFocusGrid(() => grid.select({ row, column }))}
      >
        {t('rowNumber', { row: row + 1 })}
      </button>
    );
  }

  return (
    <Alert>
      <div className="flex flex-wrap items-start gap-2">
        <div className="min-w-48 flex-1 space-y-0.5">
          {refused.length > 0 && <p className="font-semibold">{t('notSaved', { count: refused.length })}</p>}
          <p className="empty:hidden">{reason()}</p>
          {faulty.slice(0, LISTED).map((cell) => (
            <p key={cellKey(cell)}>
              {link(cell)} · {cell.problem && problemText(cell.problem)}
            </p>
          ))}
          {faulty.length > LISTED && <p>{t('more', { count: faulty.length - LISTED })}</p>}
        </div>
        {refused.length > 0 && (
          <Button size="sm" className="text-ink" onClick={thenFocusGrid(grid.session.retry)}>
            {t('retry')}
          </Button>
        )}
        <Button size="sm" className="text-ink" onClick={thenFocusGrid(grid.session.discard)}>
          {t(refused.length > 0 ? 'discard' : 'dismiss')}
        </Button>
      </div>
    </Alert>
  );
}
