import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatBlock, parseBlock, placeBlock } from './clipboard';
import { commandOf, exitOf } from './keys';
import { planMove } from './reorder';
import { nextCell, stepFrom } from './selection';

describe('the clipboard', () => {
  it("reads a spreadsheet's quoted line breaks, empty cells and bare quotes", () => {
    expect(parseBlock('a\t"b\r\nc"\r\n\t"say ""hi"""\r\n')).toEqual([
      ['a', 'b\nc'],
      ['', 'say "hi"'],
    ]);
    expect(parseBlock('"Hi" she said\tx')).toEqual([['"Hi" she said', 'x']]);
    expect(parseBlock('\r\n')).toEqual([['']]);
  });

  it('copies a formula as text, and pastes it back unchanged', () => {
    const block = [['=1+1', '-5', 'a\tb\n"c"']];
    expect(formatBlock(block)).toMatch(/^"'=1\+1"\t-5\t/);
    expect(parseBlock(formatBlock(block))).toEqual(block);
  });

  it('repeats a block over the selection, and refuses one that does not fit', () => {
    const range = { top: 1, bottom: 4, left: 0, right: 0 };
    const placed = placeBlock([['a'], ['b']], range, { rows: 5, columns: 1 });
    expect([placed.range, placed.textAt(3, 0)]).toEqual([range, 'b']);
    expect(placeBlock([['a', 'b']], range, { rows: 5, columns: 1 })).toBeUndefined();
  });
});

describe('keys', () => {
  const size = { rows: 9, columns: 3 };

  it('go to the edges with Ctrl, and wrap with Tab', () => {
    const after = (key) => stepFrom({ row: 4, column: 1 }, commandOf({ key, ctrlKey: true }).by, size);
    expect([after('ArrowDown'), after('Home')]).toEqual([
      { row: 8, column: 1 },
      { row: 0, column: 0 },
    ]);
    expect(nextCell({ row: 0, column: 2 }, 1, size)).toEqual({ row: 1, column: 0 });
    expect(nextCell({ row: 8, column: 2 }, 1, size)).toBeUndefined();
  });

  it('leave arrows to the caret in an edit that was opened with F2', () => {
    expect(exitOf({ key: 'ArrowLeft' }, false)).toBeUndefined();
    expect(exitOf({ key: 'ArrowLeft' }, true)).toMatchObject({ name: 'step' });
  });
});

describe('moving rows', () => {
  const rowsOf = (numbers) => numbers.map((n, at) => ({ id: `r${at}`, n }));
  const move = (numbers, from, to, field = {}) =>
    planMove(rowsOf(numbers), { name: 'n', type: 'integer', ...field }, [`r${from}`], to)?.map(
      ({ id, values }) => `${id}=${values.n}`,
    );

  it('changes one row where there is a gap, and the fewest where there is none', () => {
    expect(move([10, 20, 30], 2, 1)).toEqual(['r2=15']);
    expect(move([1, 2, 3], 0, 2)).toEqual(['r0=13']);
    expect(move([1, 2, 3], 2, 1, { type: 'float' })).toEqual(['r2=1.5']);
    expect(move([1, 2, 3, 4, 5, 6, 7], 3, 4)).toEqual(['r4=4', 'r3=5']);
    expect(move([1, 2, 3, 4, 5, 6, 7], 6, 1)).toHaveLength(2);
    expect(move([1, 2, 3], 1, 1)).toEqual([]);
  });

  it('gives up when the range is too narrow', () => {
    expect(move([1, 1, 1], 2, 1, { constraint: { min: 1, max: 2 } })).toBeUndefined();
  });

  it('always gives the wanted order within the range', () => {
    const numbers = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 2, maxLength: 9 });
    const property = fc.property(numbers, fc.nat(), fc.nat(), (unsorted, a, b) => {
      const rows = rowsOf(unsorted.toSorted((x, y) => x - y));
      const [moved, to] = [rows[a % rows.length], b % rows.length];
      const wanted = rows.filter((row) => row !== moved).toSpliced(to, 0, moved);
      const field = { name: 'n', type: 'integer', constraint: { min: 1, max: 12 } };
      for (const { id, values } of planMove(rows, field, [moved.id], to))
        rows.find((row) => row.id === id).n = values.n;
      expect(rows.toSorted((x, y) => x.n - y.n || x.id.localeCompare(y.id))).toEqual(wanted);
      expect(rows.filter(({ n }) => !Number.isInteger(n) || n < 1 || n > 12)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
