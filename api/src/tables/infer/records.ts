import { cellText, isBlank } from '../cells';
import type { SheetRow } from '../types';
import type { ColumnNode, PlacedColumn } from './column-tree';

/** The lines of one row of content. */
export type Lines = [SheetRow, ...SheetRow[]];

/** Where one object stands: on a line, and there in the columns of one item number, or in those without any. */
export interface Slot {
  line: SheetRow;
  position?: number;
}

export function isLocalized({ children, isNumbered }: ColumnNode): boolean {
  const isLanguage = (child: ColumnNode) => /^(?:en|zh)$/i.test(child.column.name) && child.children.length === 0;
  return !isNumbered && children.length > 0 && children.every(isLanguage);
}

const isValue = (node: ColumnNode) => node.children.length === 0 || isLocalized(node);

const differs = (line: SheetRow, first: SheetRow, { index }: PlacedColumn) =>
  !isBlank(line.cells[index]) && cellText(line.cells[index]) !== cellText(first.cells[index]);

/** As in an import, a line that says nothing new outside nested objects continues the row above. */
function groupLines(nodes: ColumnNode[], lines: SheetRow[]): Lines[] {
  const own = nodes.filter((node) => isValue(node) || node.isNumbered).flatMap(({ columns }) => columns);
  const groups: Lines[] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (group && own.length > 0 && !own.some((column) => differs(line, group[0], column))) group.push(line);
    else groups.push([line]);
  }
  return groups;
}

/** The outermost objects whose own values go on in further lines. */
function listsAmong(nodes: ColumnNode[], records: Lines[]): ColumnNode[] {
  return nodes.flatMap((node) => {
    if (isValue(node) || node.isNumbered) return [];
    const columns = node.children.filter(isValue).flatMap((child) => child.columns);
    const goesOn = records.some(([first, ...rest]) =>
      rest.some((line) => columns.some((column) => differs(line, first, column))),
    );
    return goesOn ? [node] : listsAmong(node.children, records);
  });
}

/** The rows of content, and the objects that are lists with an item on each line. */
export function findRecords(nodes: ColumnNode[], lines: SheetRow[]): { records: Lines[]; lists: Set<ColumnNode> } {
  const grouped = groupLines(nodes, lines);
  const lists = new Set(listsAmong(nodes, grouped));
  return { records: lists.size > 0 ? grouped : lines.map((line) => [line]), lists };
}

export function columnsIn({ columns }: ColumnNode, { position }: Slot): PlacedColumn[] {
  return columns.filter((column) => position === undefined || column.position === position);
}

export function isFilledIn(node: ColumnNode, slot: Slot): boolean {
  return columnsIn(node, slot).some(({ index }) => !isBlank(slot.line.cells[index]));
}

/** The items that a row has in a list of objects. */
export function itemSlots(node: ColumnNode, lines: Lines): Slot[] {
  const positions = [...new Set(node.columns.map(({ position }) => position))];
  const slots = node.isNumbered
    ? positions.map((position) => ({ line: lines[0], position }))
    : lines.map((line) => ({ line }));
  return slots.filter((slot) => isFilledIn(node, slot));
}
