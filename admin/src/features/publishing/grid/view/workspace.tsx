import type { Source } from '../../../../fields';
import { EmptyState } from '../../../../ui';
import type { GridSession, GridState } from '../editing/session';
import { useGrid } from '../editing/use-grid';
import { useGridText } from '../messages';
import { Notice } from './notice';
import { Sheet } from './sheet';
import { Toolbar } from './toolbar';

const HINT_ID = 'grid-keys';

export function Workspace({ source, session, state }: { source: Source; session: GridSession; state: GridState }) {
  const t = useGridText();
  const grid = useGrid(source, session, state);
  return (
    <div className="flex h-[calc(100dvh-11.25rem)] min-h-96 flex-col gap-3">
      <Toolbar grid={grid} />
      {grid.rows.length > 0 ? (
        <Sheet grid={grid} hintId={HINT_ID} />
      ) : (
        <div className="flex-1 rounded-lg border">
          <EmptyState title={t(grid.search ? 'noMatches' : 'noRows')} />
        </div>
      )}
      <Notice grid={grid} />
      <p id={HINT_ID} className="text-xs text-muted">
        {t(grid.canEdit ? 'keys' : 'readKeys')}
      </p>
    </div>
  );
}
