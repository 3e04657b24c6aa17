import type { Point } from './selection';

export type KeyCommand =
  | { name: 'step'; by: Point; extend?: boolean }
  | { name: 'tab' | 'moveRows'; by: number }
  | { name: 'edit' | 'clear' | 'escape' | 'selectAll' | 'undo' | 'redo' };

type Key = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

const PAGE = 20;
const STEPS: Record<string, Point | undefined> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
  PageUp: { row: -PAGE, column: 0 },
  PageDown: { row: PAGE, column: 0 },
  Home: { row: 0, column: -Infinity },
  End: { row: 0, column: Infinity },
};
const PLAIN: Record<string, KeyCommand | undefined> = {
  Enter: { name: 'edit' },
  F2: { name: 'edit' },
  Delete: { name: 'clear' },
  Backspace: { name: 'clear' },
  Escape: { name: 'escape' },
};

const toEdge = (distance: number) => distance && distance * Infinity;

/** What a key does while no cell is being edited. Any other key is left to the editor, where it starts an edit. */
export function commandOf({ key, shiftKey, ctrlKey, metaKey, altKey }: Key): KeyCommand | undefined {
  const step = STEPS[key];
  if (altKey) return step?.row ? { name: 'moveRows', by: step.row } : undefined;
  if (!ctrlKey && !metaKey) {
    if (key === 'Tab') return { name: 'tab', by: shiftKey ? -1 : 1 };
    return step ? { name: 'step', by: step, extend: shiftKey } : PLAIN[key];
  }
  if (step) {
    const row = Number.isFinite(step.column) ? toEdge(step.row) : step.column;
    return { name: 'step', by: { row, column: toEdge(step.column) }, extend: shiftKey };
  }
  const shortcuts = { a: 'selectAll', y: 'redo', z: shiftKey ? 'redo' : 'undo' } as const;
  const name = Object.entries(shortcuts).find(([letter]) => letter === key.toLowerCase())?.[1];
  return name && { name };
}

/** Where a key that ends an edit goes next. Arrows end one only if it began by typing over the cell. */
export function exitOf(event: Key, arrowsLeave: boolean): KeyCommand | undefined {
  const { key, shiftKey, altKey } = event;
  if (key === 'Enter') return altKey || shiftKey ? undefined : { name: 'step', by: { row: 1, column: 0 } };
  return key === 'Tab' || (arrowsLeave && key.startsWith('Arrow') && !shiftKey && !altKey)
    ? commandOf(event)
    : undefined;
}
