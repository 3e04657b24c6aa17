import { errorDetails, useErrorMessage } from '../../../../console';
import { titleOf } from '../../../../fields';
import { Alert, Button } from '../../../../ui';
import { focusGrid } from '../editing/focus';
import { GridFailure } from '../editing/session';
import type { Grid } from '../editing/use-grid';
import { useGridText } from '../messages';
import { cellKey } from '../model/types';
import { ClashLine } from './clash-line';
import { RowLink } from './row-link';
import { useProblemText } from './use-problem-text';

const LISTED = 3;
const LISTED_CLASHES = 8;

const thenFocusGrid = (action: () => void) => () => {
  action();
  focusGrid();
};

/** Why an action failed. It sits below the rows, so that they do not move when it appears. */
export function Notice({ grid }: { grid: Grid }) {
  const t = useGridText();
  const messageOf = useErrorMessage();
  const problemText = useProblemText(grid.source);
  const { failure, unsaved, clashes, unanswered, rows } = grid.state;
  const refused = unsaved.filter((cell) => cell.refused);
  const faulty = refused.filter((cell) => cell.problem);
  if (!failure && refused.length === 0) return null;

  function reason() {
    if (failure instanceof GridFailure) return t(failure.reason);
    const { changedBy, id, problems } = errorDetails(failure);
    const row = rows.find((candidate) => candidate.id === id);
    if (changedBy && row) return t('conflict', { name: changedBy, title: titleOf(grid.source, row) });
    if (clashes.length > 0) return undefined;
    return !failure || (problems && faulty.length > 0) ? undefined : messageOf(failure);
  }

  return (
    <Alert>
      <div className="flex flex-wrap items-start gap-2">
        <div className="min-w-48 flex-1 space-y-0.5">
          <p className="font-semibold empty:hidden">
            {unanswered ? t('unanswered') : refused.length > 0 && t('notSaved', { count: refused.length })}
          </p>
          <p className="empty:hidden">{reason()}</p>
          {clashes.slice(0, LISTED_CLASHES).map((clash) => (
            <ClashLine key={`${clash.row.id}/${clash.field}`} grid={grid} clash={clash} />
          ))}
          {clashes.length > LISTED_CLASHES && <p>{t('more', { count: clashes.length - LISTED_CLASHES })}</p>}
          {faulty.slice(0, LISTED).map((cell) => (
            <p key={cellKey(cell)}>
              <RowLink grid={grid} id={cell.id} field={cell.field} /> · {cell.problem && problemText(cell.problem)}
            </p>
          ))}
          {faulty.length > LISTED && <p>{t('more', { count: faulty.length - LISTED })}</p>}
        </div>
        {(refused.length > 0 || unanswered) && (
          <Button size="sm" className="text-ink" onClick={thenFocusGrid(grid.session.retry)}>
            {t('retry')}
          </Button>
        )}
        <Button size="sm" className="text-ink" onClick={thenFocusGrid(grid.session.discard)}>
          {t(unanswered ? 'showSaved' : refused.length > 0 ? 'discard' : 'dismiss')}
        </Button>
      </div>
    </Alert>
  );
}
