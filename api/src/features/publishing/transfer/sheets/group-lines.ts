import { isDeepStrictEqual } from 'node:util';
import { cellText, isBlank, type SheetRow } from '../../../../tables';
import { lineOfStamp } from '../base-stamp';
import type { MatchedColumn } from './match-columns';
import { BASE_COLUMN } from './targets';

export type Lines = [SheetRow, ...SheetRow[]];

const takesLines = ({ target, position }: MatchedColumn) => target?.perLine && position === undefined;

/** Exported lines go back to their order, and one that was typed or copied stays after the line above it. */
function inExportOrder(lines: Lines, stampAt: number): { lines: Lines; lacksFirst: boolean } {
  const seen = new Set<number>();
  let place = -1;
  const placed = lines.map((line) => {
    const cell = line.cells[stampAt];
    const stamped = typeof cell === 'string' && !isBlank(cell) ? lineOfStamp(cell) : undefined;
    if (stamped !== undefined && !seen.has(stamped)) seen.add((place = stamped));
    return { line, place };
  });
  const sorted = placed.sort((a, b) => a.place - b.place).map(({ line }) => line);
  return { lines: sorted as Lines, lacksFirst: seen.size > 0 && !seen.has(0) };
}

/**
 * The lines of each row, of which the first has the row's own fields. A line belongs to the row that it names by id,
 * or else to the one above, unless it says something else outside the columns of nested items.
 */
export function groupLines(rows: SheetRow[], columns: MatchedColumn[]): Lines[] {
  const filled = rows.filter(({ cells }) => columns.some(({ target, index }) => target && !isBlank(cells[index])));
  if (!columns.some(takesLines)) return filled.map((line) => [line]);

  const own = columns.filter((column) => column.target && !takesLines(column)).map(({ index }) => index);
  const idAt = columns.findIndex(({ target }) => target?.path === 'id');
  const stampAt = columns.findIndex(({ name }) => name === BASE_COLUMN);
  const groups: { lines: Lines; cells: SheetRow['cells'] }[] = [];
  const byId = new Map<string, (typeof groups)[number]>();
  let above: (typeof groups)[number] | undefined;
  for (const line of filled) {
    const idCell = line.cells[idAt] ?? null;
    const id = isBlank(idCell) ? undefined : cellText(idCell);
    const group = id === undefined ? above : byId.get(id);
    const agrees = (index: number) =>
      isBlank(line.cells[index]) ||
      isDeepStrictEqual(line.cells[index], group?.cells[index]) ||
      (id !== undefined && isBlank(group?.cells[index]));
    if (group && own.every(agrees)) {
      above = group;
      group.lines.push(line);
      for (const index of [...own, stampAt])
        if (isBlank(group.cells[index]) && !isBlank(line.cells[index])) group.cells[index] = line.cells[index];
    } else {
      groups.push((above = { lines: [line], cells: [...line.cells] }));
      if (id !== undefined && !group) byId.set(id, above);
    }
  }

  return groups.map((group) => {
    const { lines, lacksFirst } = inExportOrder(group.lines, stampAt);
    const cells = [...lines[0].cells];
    // The row's own fields went with the line of its first item, so the sheet says nothing about them.
    for (const index of own) cells[index] = lacksFirst && isBlank(group.cells[index]) ? undefined : group.cells[index];
    if (stampAt >= 0) cells[stampAt] = group.cells[stampAt];
    return [{ ...lines[0], cells }, ...lines.slice(1)];
  });
}
