import { expect, test } from 'vitest';
import { ticksFor } from './ticks';

test.each([
  [[424, 10], false, [0, 100, 200, 300, 400, 500]],
  [[3, 3], true, [0, 2, 4, 6]],
  [[1, null], false, [0, 1]],
  [[0, 0], false, [0, 1]],
  [[-12, 25], false, [-20, -10, 0, 10, 20, 30]],
])('the axis covers %j (stacked: %s)', (values, stacked, ticks) => {
  expect(ticksFor({ series: [{ stacked }, { stacked }], points: [{ values }] })).toEqual(ticks);
});
