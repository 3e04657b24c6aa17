import { useRef, type ClipboardEvent, type ComponentProps, type KeyboardEvent } from 'react';
import { commandOf, exitOf, type KeyCommand } from '../model/keys';
import { nextCell, stepFrom } from '../model/selection';
import type { Editor } from './use-editor';
import type { Grid } from './use-grid';

/** Safari ends a composition before it reports the key that ended it, and marks that key with this code alone. */
const COMPOSING_KEY_CODE = 229;

/** The handlers of the one text box that holds the grid's focus. */
export function useEditorEvents(grid: Grid, editor: Editor): ComponentProps<'textarea'> {
  const { active, corner, size, select, session } = grid;
  const { draft } = editor;
  const tabLeaves = useRef(false);

  function run(command: KeyCommand, event: KeyboardEvent) {
    if (command.name === 'tab') {
      const next = tabLeaves.current ? undefined : nextCell(active, command.by, size);
      if (!next) return;
      select(next);
    } else if (command.name === 'step') {
      const to = stepFrom(command.extend ? corner : active, command.by, size);
      select(command.extend ? active : to, to);
    } else if (command.name === 'moveRows') {
      grid.moveRows(command.by);
    } else {
      const actions = {
        edit: () => editor.open(),
        clear: grid.clear,
        undo: session.undo,
        redo: session.redo,
        escape: () => select(active),
        selectAll: () => select({ row: 0, column: 0 }, { row: size.rows - 1, column: size.columns - 1 }, grid.shown),
      };
      actions[command.name]();
    }
    event.preventDefault();
  }

  function onEditingKey(event: KeyboardEvent<HTMLTextAreaElement>) {
    const { key, altKey, currentTarget: box } = event;
    const exit = exitOf(event, draft?.mode === 'replacing');
    if (key === 'Escape') {
      editor.cancel();
    } else if (editor.suggestions.length > 0 && (key === 'ArrowDown' || key === 'ArrowUp')) {
      event.preventDefault();
      editor.highlight(key === 'ArrowDown' ? 1 : -1);
    } else if (key === 'Enter' && altKey) {
      event.preventDefault();
      box.setRangeText('\n', box.selectionStart, box.selectionEnd, 'end');
      editor.type(box.value);
    } else if (exit) {
      editor.commit();
      run(exit, event);
    }
  }

  function onCopy(event: ClipboardEvent) {
    if (draft) return;
    event.preventDefault();
    event.clipboardData.setData('text/plain', grid.copy());
  }

  return {
    onKeyDown(event) {
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else marks that key in Safari.
      if (event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY_CODE || event.key === 'Shift') return;
      const command = draft ? undefined : commandOf(event);
      if (draft) onEditingKey(event);
      else if (command) run(command, event);
      tabLeaves.current = command?.name === 'escape';
    },
    onChange: (event) => editor.type(event.target.value),
    onBlur() {
      // Looking something up in another window leaves the edit open.
      if (document.hasFocus()) editor.commit();
    },
    onCopy,
    onCut(event) {
      onCopy(event);
      if (!draft) grid.clear();
    },
    onPaste(event) {
      if (draft || !grid.canEdit) return;
      event.preventDefault();
      if (event.clipboardData.types.includes('text/plain')) grid.paste(event.clipboardData.getData('text/plain'));
    },
  };
}
