import { expect, test } from 'vitest';
import { thin } from './thin';

const upTo = (count) => Array.from({ length: count }, (_, index) => index);

test('a small table is drawn whole', () => {
  expect(thin(upTo(600), [{ draft: upTo(600), live: null }])).toHaveLength(600);
});

test('a large one keeps its ends, its outliers and a small edit, in order', () => {
  const live = upTo(20_000).with(7777, 1e6).with(12_345, -5);
  const kept = thin(upTo(20_000), [{ draft: live.with(5050, 5051), live }]);
  expect(kept).toEqual(expect.arrayContaining([0, 5050, 7777, 12_345, 19_999]));
  expect(kept.length).toBeLessThan(410);
  expect(kept).toEqual(kept.toSorted((a, b) => a - b));
});
