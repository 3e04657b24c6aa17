import Papa from 'papaparse';
import type { Range, Size } from './selection';

const FORMULA = /^(?!-\d[\d.]*$)[=+\-@]/;

/** Text that a spreadsheet would run gets an apostrophe, which `parseBlock` takes off again. */
export const formatBlock = (block: string[][]) => Papa.unparse(block, { delimiter: '\t', escapeFormulae: FORMULA });

export function parseBlock(clipboard: string): string[][] {
  const text = clipboard.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: '\t', newline: '\n' });
  // A spreadsheet leaves a cell such as `"Hi" she said` unquoted.
  const block = errors.length > 0 || data.length === 0 ? text.split('\n').map((line) => line.split('\t')) : data;
  return block.map((line) =>
    line.map((cell) => (cell[0] === "'" && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell)),
  );
}

/** Where a block lands. It repeats to fill a selection that is a multiple of it. Undefined when it does not fit. */
export function placeBlock(block: string[][], { top, bottom, left, right }: Range, size: Size) {
  const width = block.reduce((widest, line) => Math.max(widest, line.length), 1);
  const span = (selected: number, own: number) => (selected % own === 0 ? selected : own);
  const range = {
    top,
    left,
    bottom: top + span(bottom - top + 1, block.length) - 1,
    right: left + span(right - left + 1, width) - 1,
  };
  if (range.bottom >= size.rows || range.right >= size.columns) return undefined;
  return { range, textAt: (row: number, column: number) => block[row % block.length]?.[column % width] ?? '' };
}
