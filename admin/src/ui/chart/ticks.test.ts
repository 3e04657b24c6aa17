import { expect, test } from 'vitest';
import { logTicksFor, ticksFor } from './ticks';

test.each([
  [[424, 10], false, [0, 100, 200, 300, 400, 500]],
  [[3, 3], true, [0, 2, 4, 6]],
  [[1, null], false, [0, 1]],
  [[0, 0], false, [0, 1]],
  [[-12, 25], false, [-20, -10, 0, 10, 20, 30]],
])('the axis covers %j (stacked: %s)', (values, stacked, ticks) => {
  expect(ticksFor({ series: [{ stacked }, { stacked }], points: [{ values }] })).toEqual(ticks);
});

test('a log scale covers the positive values with powers of ten', () => {
  const ticksOf = (...values) => logTicksFor([{ label: '', values }]);
  expect(ticksOf(30, 0, -4, null, 2500)).toEqual([10, 100, 1000, 10_000]);
  expect([ticksOf(100), ticksOf(0)]).toEqual([
    [100, 1000],
    [1, 10],
  ]);
  expect(ticksOf(1, 1e9)).toEqual([1, 100, 1e4, 1e6, 1e8, 1e10]);
});
