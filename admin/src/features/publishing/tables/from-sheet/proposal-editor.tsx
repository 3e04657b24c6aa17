import { useMemo, type ReactNode } from 'react';
import type { ProposalFragment } from '../../../../generated/graphql';
import { Alert } from '../../../../ui';
import { EditorContext, type Editor } from '../designer/editor';
import { Mistakes } from '../designer/mistakes';
import { designOf, fieldsOf, holdsLine, type TypeNodeWithFields } from '../sdl/read';
import { applySplices } from '../sdl/splice';

/** What the operator has made of a proposal so far. */
export type Draft = Pick<ProposalFragment, 'sdl' | 'columns'>;

interface ProposalEditorProps extends Pick<Editor, 'elsewhere' | 'companions' | 'mistakes'> {
  draft: Draft;
  notes: string[];
  onChange: (change: (draft: Draft) => Draft) => void;
  children: (type: TypeNodeWithFields) => ReactNode;
}

export function ProposalEditor({ draft, notes, onChange, children, ...editor }: ProposalEditorProps) {
  const design = useMemo(() => designOf(draft.sdl), [draft.sdl]);
  const type = design?.types[0];
  if (!design || !type) return null;
  const renamed = (from: string, to: string) =>
    draft.columns.map((column) => (column.field === from ? { ...column, field: to } : column));
  const value: Editor = {
    ...editor,
    design,
    apply: (splices) => onChange((current) => ({ ...current, sdl: applySplices(draft.sdl, splices) })),
    sheet: {
      columns: draft.columns,
      onRename: (from, to) => onChange((current) => ({ ...current, columns: renamed(from, to) })),
    },
  };
  // The others stand at their fields.
  const unplaced = editor.mistakes.filter(({ line }) => !fieldsOf(type).some((field) => holdsLine(field, line)));
  return (
    <div className="divide-y">
      <EditorContext value={value}>{children(type)}</EditorContext>
      {notes.length + unplaced.length > 0 && (
        <div className="space-y-2 p-3">
          <Mistakes mistakes={unplaced} />
          {notes.length > 0 && (
            <Alert tone="neutral">
              {notes.map((note) => (
                <p key={note}>{note}</p>
              ))}
            </Alert>
          )}
        </div>
      )}
    </div>
  );
}
