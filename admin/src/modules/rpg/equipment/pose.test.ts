import { expect, test } from 'vitest';
import { dragged, mirrored, nudged, poseOf } from './pose';

const pose = { offsetX: 10, offsetY: 20, scale: 0.5, rotation: 170 };

test('a drag moves by whole pixels, and stays on the stage', () => {
  expect(dragged(pose, 'move', { x: 0, y: 0 }, { x: 5.4, y: 900 }, 160)).toEqual({
    ...pose,
    offsetX: 15,
    offsetY: 160,
  });
});

test("the handles scale and turn about the piece's centre", () => {
  expect(dragged(pose, 'scale', { x: 13, y: 24 }, { x: 25, y: 20 }, 160).scale).toBe(1.5);
  expect(dragged(pose, 'scale', { x: 13, y: 24 }, { x: 10, y: 20 }, 160).scale).toBe(0.01);
  expect(dragged(pose, 'turn', { x: 10, y: 0 }, { x: 50, y: 20 }, 160).rotation).toBe(-100);
});

test('keys take small or large steps, without binary dust', () => {
  expect(nudged(pose, 'ArrowUp', true).offsetY).toBe(10);
  expect(nudged({ ...pose, scale: 0.28 }, '=', false).scale).toBe(0.29);
  expect(nudged(pose, '}', true).rotation).toBe(180);
  expect(nudged(pose, 'Tab', false)).toBeUndefined();
});

test('a mirror swaps left and right', () => {
  expect(mirrored(pose)).toEqual({ ...pose, offsetX: -10, rotation: -170 });
  expect(mirrored(poseOf())).toEqual({ offsetX: 0, offsetY: 0, scale: 1, rotation: 0 });
});
