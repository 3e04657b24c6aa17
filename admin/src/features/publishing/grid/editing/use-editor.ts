import { useState } from 'react';
import { useNavigate } from 'react-router';
import { recordPath } from '../../../../fields';
import { suggestionsFor } from '../model/columns';
import type { CellText } from '../model/types';
import type { Grid } from './use-grid';

interface Draft extends CellText {
  /** `opened` until something is typed. An edit that began by typing over the cell is `replacing`. */
  mode: 'opened' | 'amending' | 'replacing';
  /** The place of the highlighted suggestion. */
  picked?: number;
}

export type Editor = ReturnType<typeof useEditor>;

/** The text that is being typed into the active cell. */
export function useEditor({ source, session, rows, columns, active, canEdit, textAt, select }: Grid) {
  const navigate = useNavigate();
  const [draft, setDraft] = useState<Draft>();
  const [row, column] = [rows[active.row], columns[active.column]];
  const cell = row && column && canEdit && !column.isLink ? { id: row.id, field: column.field.name } : undefined;
  const suggestions = draft && column ? suggestionsFor(column, draft.mode === 'opened' ? '' : draft.text) : [];

  return {
    draft,
    suggestions,
    isReadOnly: !cell,
    open() {
      if (!row || !column) return;
      if (column.isLink) void navigate(recordPath(source, row.id));
      else if (cell) setDraft({ ...cell, text: textAt(row, column), mode: 'opened' });
    },
    type(text: string) {
      if (draft)
        setDraft({ ...draft, text, picked: undefined, mode: draft.mode === 'opened' ? 'amending' : draft.mode });
      else if (cell) setDraft({ ...cell, text, mode: 'replacing' });
      select(active);
    },
    highlight(by: number) {
      const from = draft?.picked ?? (by > 0 ? -1 : 0);
      if (draft) setDraft({ ...draft, picked: (from + by + suggestions.length) % suggestions.length });
    },
    cancel: () => setDraft(undefined),
    commit(picked = draft?.picked) {
      if (!draft) return;
      const choice = picked === undefined ? undefined : suggestions[picked]?.[0];
      if (choice !== undefined || draft.mode !== 'opened') session.edit([{ ...draft, text: choice ?? draft.text }]);
      setDraft(undefined);
    },
  };
}
