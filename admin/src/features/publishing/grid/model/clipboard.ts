import { formatRows, parseRows, unescapeFormula } from '../../../../ui/delimited-text';
import type { Range, Size } from './selection';

/** Text that a spreadsheet would run gets an apostrophe, which `parseBlock` takes off again. */
export const formatBlock = (block: string[][]) => formatRows(block, '\t');

export function parseBlock(clipboard: string): string[][] {
  const block = parseRows(clipboard, { delimiter: '\t' });
  return block.length > 0 ? block.map((line) => line.map(unescapeFormula)) : [['']];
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
