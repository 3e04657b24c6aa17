import { useRef, useState } from 'react';
import { useEdits } from '../../../../console';
import { asList, asText, type Field, type Row } from '../../../../fields';

const LINE: Field = { name: 'lines', type: 'text', label: { en: '', zh: '' }, required: true };
const FIELDS: Field[] = [{ ...LINE, type: 'list', item: LINE }];
/** Keystrokes that follow each other this closely are undone together. */
const PAUSE = 700;

const toRow = (sdl: string): Row => ({ lines: sdl.split(/\r?\n/) });
const toSdl = ({ lines }: Row) => asList(lines).map(asText).join('\n');

/** The text with the edits so far. When the saved one changes, they are laid over it line by line. */
export function useTypedSdl(saved: string) {
  const edits = useEdits(FIELDS, toRow(saved));
  const sdl = toSdl(edits.values);
  // Going back to before a colleague's change would take that back too, unseen.
  const [past, setPast] = useState({ saved, texts: [] as string[] });
  const texts = past.saved === saved ? past.texts : [];
  const lastEditAt = useRef(0);
  const previous = texts.at(-1);
  const startedFrom = toSdl(edits.base);

  function undo(text: string) {
    setPast({ saved, texts: texts.slice(0, -1) });
    lastEditAt.current = 0;
    edits.change(toRow(text));
  }

  function change(next: string) {
    const isTyping = Date.now() - lastEditAt.current < PAUSE && texts.length > 0;
    lastEditAt.current = Date.now();
    if (!isTyping) setPast({ saved, texts: [...texts, sdl] });
    edits.change(toRow(next));
  }

  return {
    sdl,
    isDirty: edits.changed.length > 0,
    /** The saved text as it was at the first edit, if somebody has changed it since. */
    outdated: startedFrom === toSdl(toRow(saved)) ? undefined : startedFrom,
    overwrites: edits.overwritten.length > 0,
    change,
    undo: previous === undefined ? undefined : () => undo(previous),
    reset: edits.reset,
  };
}
