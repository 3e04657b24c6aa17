import { useState } from 'react';
import { SearchBox } from '../../../../console';
import { Button, IconButton } from '../../../../ui';
import { focusGrid } from '../editing/focus';
import type { Grid } from '../editing/use-grid';
import { useGridText } from '../messages';
import { SetFieldDialog } from './set-field-dialog';

export function Toolbar({ grid }: { grid: Grid }) {
  const t = useGridText();
  const [isSetting, setSetting] = useState(false);
  const { session, state, range, size, canMove } = grid;
  const selected = range.bottom - range.top + 1;
  const isSaved = state.undo.length + state.redo.length > 0 && state.unsaved.length === 0 && !state.failure;

  function openDialog() {
    // A dialog hands the focus back to where it was.
    focusGrid();
    setSetting(true);
  }

  return (
    <div className="flex flex-wrap items-center gap-2">
      <SearchBox value={grid.search} onChange={grid.setSearch} />
      <span className="text-muted tabular-nums">
        {t('rows', { count: size.rows })}
        {selected > 1 && ` · ${t('selected', { count: selected })}`}
      </span>
      <span role="status" className="ml-auto text-muted">
        {state.busy > 0 ? t('busy') : isSaved && t('saved')}
      </span>
      <IconButton label={t('reload')} icon="refresh-cw" onClick={session.load} />
      {grid.hasOrder && (
        <>
          <IconButton label={t('moveUp')} icon="arrow-up" disabled={!canMove} onClick={() => grid.moveRows(-1)} />
          <IconButton label={t('moveDown')} icon="arrow-down" disabled={!canMove} onClick={() => grid.moveRows(1)} />
        </>
      )}
      {grid.canEdit && (
        <>
          <IconButton label={t('undo')} icon="undo-2" disabled={state.undo.length === 0} onClick={session.undo} />
          <IconButton label={t('redo')} icon="redo-2" disabled={state.redo.length === 0} onClick={session.redo} />
          <Button icon="pencil" disabled={size.rows === 0} onClick={openDialog}>
            {t('setField')}
          </Button>
        </>
      )}
      {isSetting && <SetFieldDialog grid={grid} count={selected} onClose={() => setSetting(false)} />}
    </div>
  );
}
