import type { Row } from '../../../../fields';

export interface GridRow extends Row {
  id: string;
  revision: number;
  draftState: string;
}

export interface GridData {
  rows: GridRow[];
  /** The number that dragging a row changes. */
  orderField: string | null;
  /** By type name, the id and name of each row that a field may refer to. */
  names: Record<string, [string, string][] | undefined>;
}

/** What was typed or pasted into a cell. The server converts it. */
export interface CellText {
  id: string;
  field: string;
  text: string;
}

export interface Problem {
  rowId: string;
  path: string;
  detail: string;
  rule?: string;
  params?: unknown;
}

/** Input that is on its way to the server, or was refused. Cells of one `batch` were sent together. */
export interface UnsavedCell extends CellText {
  batch: number;
  refused?: boolean;
  problem?: Problem;
}

/** A field that someone else changed first. Without `field`, they deleted the row, which is as it was last seen. */
export interface Clash {
  row: GridRow;
  field?: string;
}

export interface RowEdit {
  id: string;
  values?: Row;
  texts?: Record<string, string>;
}

export const cellKey = ({ id, field }: Omit<CellText, 'text'>) => `${id}/${field}`;
