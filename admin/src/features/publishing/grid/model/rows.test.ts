import { expect, it } from 'vitest';
import { markRefused, mergeRows, stepOf, byId, isIntact } from './rows';

it('keeps the order when rows come back, and drops those that are gone', () => {
  const rows = ['a', 'b', 'c'].map((id, n) => ({ id, n }));
  const merged = mergeRows({ rows, orderField: 'n' }, ['a', 'b'], [{ id: 'a', n: 9 }]);
  expect(merged.map(({ id }) => id)).toEqual(['c', 'a']);
});

it('records only the cells that changed, and notices a later edit of them', () => {
  const after = { id: 'a', x: 2, y: 1 };
  const step = stepOf([{ id: 'a', texts: { x: '2', y: '1' } }], byId([{ ...after, x: 1 }]), byId([after]));
  expect(step).toEqual([{ id: 'a', before: { x: 1 }, after: { x: 2 } }]);
  expect(isIntact(step, byId([{ ...after, y: 5 }]))).toBe(true);
  expect(isIntact(step, byId([{ ...after, x: 5 }]))).toBe(false);
});

it("puts a problem at its cell, or else at the row's edited cells", () => {
  const cells = ['a/tags', 'a/name', 'b/price', 'c/price'].map((key) => ({ id: key[0], field: key.slice(2) }));
  const problems = [
    { rowId: 'a', path: 'tags.1' },
    { rowId: 'b', path: 'salePrice' },
  ];
  const paths = markRefused(cells, problems).map(({ problem }) => problem?.path);
  expect(paths).toEqual(['tags.1', undefined, 'salePrice', undefined]);
});
