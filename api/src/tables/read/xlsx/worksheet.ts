import { say } from '../../../core/messages';
import { isBlank } from '../../cells';
import { MAX_COLUMNS, tooMany, type Budget } from '../../limits';
import type { Cell, GridRow } from '../../types';
import { unescapeXlsxText } from '../../xlsx-escape';
import type { Archive, Attributes } from './archive';
import { numberCell, type NumberFormat } from './number-formats';
import { RichText } from './strings';

export interface WorkbookParts {
  archive: Archive;
  strings: string[];
  formats: NumberFormat[];
  from1904: boolean;
  budget: Budget;
}

/** Of a reference such as C4, counted from 0. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

const rowOf = (reference: string) => Number(reference.replace(/^\D+/, ''));

function storedCell({ t: type, s: style }: Attributes, stored: string, parts: WorkbookParts): Cell {
  switch (type) {
    case 's': {
      const text = parts.strings[Number(stored)];
      if (text === undefined) throw new Error('a cell refers to missing text');
      return text;
    }
    case 'str':
    case 'inlineStr':
      return unescapeXlsxText(stored);
    case 'b':
      return { kind: 'boolean', value: stored === '1' || stored === 'true' };
    case 'e':
      return { kind: 'error', code: stored };
    case 'd': {
      const date = new Date(/T[\d:.]+$/.test(stored) ? `${stored}Z` : stored);
      return Number.isNaN(date.getTime()) ? stored : { kind: 'date', iso: date.toISOString() };
    }
    default:
      return numberCell(stored.trim(), parts.formats[Number(style ?? 0)], parts.from1904);
  }
}

function put(cells: Cell[], column: number, cell: Cell): void {
  if (column >= MAX_COLUMNS) throw tooMany(MAX_COLUMNS, say('unitColumns'));
  while (cells.length < column) cells.push(null);
  cells[column] = cell;
}

/** A row with nothing of its own stays blank: a tall merged cell does not make copies of a record. */
function fillMerged(rows: Map<number, Cell[]>, range: string, budget: Budget): void {
  const [from = '', to = from] = range.split(':');
  const cell = rows.get(rowOf(from))?.[columnOf(from)];
  if (!cell) return;
  const [left, right] = [columnOf(from), Math.min(columnOf(to), MAX_COLUMNS - 1)];
  const [top, bottom] = [rowOf(from), rowOf(to)];
  for (let number = top; number <= bottom; number++) {
    const cells = rows.get(number);
    budget.addCells(cells ? Math.max(1, right - left) : 1);
    for (let column = left; cells && column <= right; column++) {
      if (number > top || column > left) budget.addText(cell);
      put(cells, column, cell);
    }
  }
}

export async function readWorksheet(path: string, parts: WorkbookParts): Promise<GridRow[]> {
  const rows = new Map<number, Cell[]>();
  const inline = new RichText();
  let [number, column] = [0, -1];
  let cells: Cell[] = [];
  let attributes: Attributes = {};
  let cell: Cell = null;

  await parts.archive.visit(path, {
    open(name, given) {
      if (name === 'c') {
        column = given.r ? columnOf(given.r) : column + 1;
        attributes = given;
        cell = null;
      } else if (name === 'row') {
        number = Number(given.r) || number + 1;
        column = -1;
        cells = [];
      } else if (name === 'mergeCell') fillMerged(rows, given.ref ?? '', parts.budget);
      else inline.open(name);
    },
    close(name, text) {
      if (name === 'v' && (text !== '' || attributes.t === 'str')) cell = storedCell(attributes, text, parts);
      else if (name === 'f') cell ??= { kind: 'error', code: 'a formula without a stored result' };
      else if (name === 'is') cell = inline.take();
      else if (name === 'c') {
        parts.budget.addText(cell);
        if (!isBlank(cell)) put(cells, column, cell);
      } else if (name === 'row' && cells.length > 0) {
        parts.budget.addRow(cells.length);
        rows.set(number, cells);
      } else inline.close(name, text);
    },
  });
  return Array.from(rows, ([number, cells]) => ({ number, cells }));
}
