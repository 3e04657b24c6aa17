import { expect, test } from 'vitest';
import { cellOf, frameAround } from './frame';

test('the frame of a map without a size holds still while something wanders at its edge', () => {
  const frameFor = (x, y) => frameAround({ width: null, height: null }, [cellOf({ x, y })]);
  expect(frameFor(-12, -8)).toEqual(frameFor(-15.5, -3));
  expect(frameFor(-500, 0).x).toBeLessThan(-500);
});
