import clsx from 'clsx';
import { EDITOR_ID } from '../editing/focus';
import type { Editor } from '../editing/use-editor';
import { useEditorEvents } from '../editing/use-editor-events';
import type { Grid } from '../editing/use-grid';
import { useGridText } from '../messages';
import { GUTTER_WIDTH, ROW_HEIGHT } from '../model/columns';
import { cellId, GRID_ID } from './layout';

const CHOICES_ID = `${GRID_ID}-choices`;

/**
 * One text box lies over the active cell and keeps the focus, unseen until it holds an edit.
 * An input method needs it to be there before the first key is pressed.
 */
export function CellEditor({ grid, editor, hintId }: { grid: Grid; editor: Editor; hintId: string }) {
  const t = useGridText();
  const events = useEditorEvents(grid, editor);
  const { active } = grid;
  const { draft, suggestions } = editor;
  const column = grid.columns[active.column];
  if (!column) return null;
  const picked = draft?.picked === undefined ? undefined : `${CHOICES_ID}-${draft.picked}`;
  return (
    <div className="pointer-events-none absolute inset-x-0 flex" style={{ top: (active.row + 1) * ROW_HEIGHT - 1 }}>
      <div className="shrink-0" style={{ width: column.left }} />
      <div
        className={clsx(
          'shrink-0',
          (draft ?? active.column === 0) ? 'z-20' : 'z-5',
          active.column === 0 && 'sm:sticky',
        )}
        style={{ width: column.width, left: GUTTER_WIDTH }}
      >
        <textarea
          id={EDITOR_ID}
          aria-label={t('cell', { column: column.label, row: active.row + 1 })}
          aria-describedby={hintId}
          aria-controls={suggestions.length > 0 ? CHOICES_ID : GRID_ID}
          aria-activedescendant={draft ? picked : cellId(active)}
          rows={1}
          spellCheck={false}
          readOnly={editor.isReadOnly}
          value={draft?.text ?? ''}
          className={clsx(
            'block field-sizing-content max-h-48 w-full resize-none rounded-xs border-2 border-line-strong px-1.5 py-1 outline-none focus:border-accent',
            draft ? 'pointer-events-auto bg-raised shadow-popup' : 'caret-transparent',
          )}
          style={{ minHeight: ROW_HEIGHT + 1 }}
          {...events}
        />
        {suggestions.length > 0 && (
          <div id={CHOICES_ID} role="listbox" aria-label={t('choices')} className="popup pointer-events-auto mt-1 p-1">
            {suggestions.map(([choice, label], at) => (
              <div
                key={choice}
                id={`${CHOICES_ID}-${at}`}
                role="option"
                aria-selected={at === draft?.picked}
                className="option hover:bg-hover aria-selected:bg-hover"
                onMouseDown={(event) => {
                  event.preventDefault();
                  editor.commit(at);
                }}
              >
                <span className="truncate">{label}</span>
              </div>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
