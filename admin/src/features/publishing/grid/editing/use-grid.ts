import { useMemo, useState } from 'react';
import type { Source } from '../../../../fields';
import { useLanguage } from '../../../../ui';
import { formatBlock, parseBlock, placeBlock } from '../model/clipboard';
import { columnsOf, searchRows, textOf, type Column } from '../model/columns';
import type { Range } from '../model/selection';
import { cellKey, type GridRow } from '../model/types';
import { GridFailure, type GridSession, type GridState } from './session';
import { useSelection } from './use-selection';

export type Grid = ReturnType<typeof useGrid>;

/** What a loaded grid shows, and what can be done to its selection. */
export function useGrid(source: Source, session: GridSession, state: GridState) {
  const language = useLanguage();
  const columns = useMemo(
    () => columnsOf(source, state.names, (text) => text[language]),
    [source, state.names, language],
  );
  // Matches are fixed when the search is typed, so that a row does not vanish as it is edited.
  const [search, setSearch] = useState<{ text: string; ids?: Set<string> }>({ text: '' });
  const rows = useMemo(() => state.rows.filter(({ id }) => search.ids?.has(id) ?? true), [state.rows, search]);
  const unsaved = useMemo(() => new Map(state.unsaved.map((cell) => [cellKey(cell), cell])), [state.unsaved]);
  const selection = useSelection(rows);
  const { range } = selection;
  const size = { rows: rows.length, columns: columns.length };
  const canEdit = Boolean(source.writes.update);
  const orderField = canEdit ? source.fields.find(({ name }) => name === state.orderField) : undefined;

  const rowsIn = ({ top, bottom }: Range) => rows.slice(top, bottom + 1);
  const columnsIn = ({ left, right }: Range) => columns.slice(left, right + 1);
  const unsavedAt = ({ id }: GridRow, { field }: Column) => unsaved.get(cellKey({ id, field: field.name }));
  const textAt = (row: GridRow, column: Column) => unsavedAt(row, column)?.text ?? textOf(column, row);

  function fill(target: Range, textFor: (row: number, column: number) => string) {
    const cells = rowsIn(target).flatMap(({ id }, row) =>
      columnsIn(target).flatMap(({ field, isLink }, column) =>
        isLink ? [] : [{ id, field: field.name, text: textFor(row, column) }],
      ),
    );
    if (canEdit) session.edit(cells);
  }

  return {
    ...selection,
    source,
    session,
    state,
    columns,
    rows,
    size,
    canEdit,
    hasOrder: Boolean(orderField),
    canMove: Boolean(orderField) && !search.ids,
    search: search.text,
    setSearch: (text: string) =>
      setSearch({ text, ids: text.trim() ? searchRows(state.rows, columns, text) : undefined }),
    unsavedAt,
    textAt,
    clear: () => fill(range, () => ''),
    setField: (column: number, text: string) => fill({ ...range, left: column, right: column }, () => text),
    copy: () => formatBlock(rowsIn(range).map((row) => columnsIn(range).map((column) => textAt(row, column)))),
    paste(clipboard: string) {
      const placed = placeBlock(parseBlock(clipboard), range, size);
      if (!placed) {
        session.fail(new GridFailure('doesNotFit'));
        return;
      }
      const { top, left, bottom, right } = placed.range;
      fill(placed.range, placed.textAt);
      selection.select({ row: top, column: left }, { row: bottom, column: right }, selection.shown);
    },
    moveRows: (by: number) => {
      if (!orderField || search.ids) return;
      const ids = rowsIn(range).map(({ id }) => id);
      selection.select(selection.active, selection.corner, selection.shown);
      session.move(orderField, ids, by);
    },
  };
}
