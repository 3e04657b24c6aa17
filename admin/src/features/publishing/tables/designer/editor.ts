import type { FieldDefinitionNode } from 'graphql';
import { createContext, use } from 'react';
import type { ProposalFragment } from '../../../../generated/graphql';
import type { Scope } from '../sdl/edit-field';
import { nameOf, type Design } from '../sdl/read';
import type { Splice } from '../sdl/splice';

export interface Mistake {
  name?: string | null;
  line?: number | null;
  message: string;
}

export type SheetColumn = ProposalFragment['columns'][number];

/** What every part of the designer works on. */
export interface Editor extends Omit<Scope, 'type'> {
  /** Absent when the declaration can only be read. */
  apply?: (splices: Splice[]) => void;
  mistakes: Mistake[];
  /** Declarations that are being made together with this one. */
  companions?: Design[];
  /** For a design that was proposed from a sheet: the columns of its first type's fields. */
  sheet?: { columns: SheetColumn[]; onRename: (from: string, to: string) => void };
}

export const EditorContext = createContext<Editor | null>(null);

export function useEditor(): Editor {
  const editor = use(EditorContext);
  if (!editor) throw new Error('The parts of the designer must be drawn inside an EditorContext.');
  return editor;
}

export function columnOf({ sheet, design }: Editor, field: FieldDefinitionNode): SheetColumn | undefined {
  return design.types[0]?.fields?.includes(field)
    ? sheet?.columns.find((column) => column.field === nameOf(field))
    : undefined;
}
