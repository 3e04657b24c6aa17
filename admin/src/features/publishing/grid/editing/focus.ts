export const EDITOR_ID = 'content-grid-editor';

/** Gives the keyboard to the active cell. */
export const focusGrid = () => document.getElementById(EDITOR_ID)?.focus({ preventScroll: true });
