import { expect, test } from 'vitest';
import { frameAround } from './frame';
import { piecesIn, pulled, terrainOf, withPiece } from './pieces';

const values = {
  ...{ width: 100, height: 50, revivePoint: { x: 1.5, y: 2.5 } },
  blockedAreas: [{ x: 80, y: 10, width: 10, height: 10 }],
  spawnAreas: [{ monsterId: 'rat', x: 20, y: 20, radius: 5 }],
};
const pieces = piecesIn(values);
const [spawn, wall, revive] = pieces;
const terrain = terrainOf(values, pieces);

test('a piece stops at the edges of a map that has any, and keeps a size', () => {
  expect(pulled(wall, 'move', { x: 500, y: -500 }, terrain)).toMatchObject({ x: 90, y: 0 });
  expect(pulled(wall, 'resize', { x: 500, y: -500 }, terrain)).toMatchObject({ width: 20, height: 1 });
  expect(pulled(spawn, 'resize', { x: 2.4, y: 9 }, terrain)).toEqual({ monsterId: 'rat', x: 20, y: 20, radius: 7 });
  const plane = terrainOf({ ...values, height: null }, pieces);
  expect(pulled(wall, 'move', { x: 500, y: -500 }, plane)).toMatchObject({ x: 580, y: -490 });
});

test('a click rounds nothing', () => {
  expect(pulled(revive, 'move', { x: 0.2, y: 0 }, terrain)).toEqual(values.revivePoint);
});

test('a piece is removed from its own field alone', () => {
  expect([withPiece(values, wall, null), withPiece(values, revive, null)]).toEqual([
    { blockedAreas: [] },
    { revivePoint: null },
  ]);
});

test('the frame holds what lies off the map, and is never a sliver', () => {
  expect(frameAround(terrain, [{ x: -40, y: 0 }]).x).toBeLessThan(-40);
  const { width, height } = frameAround({ width: 100_000, height: 1 }, []);
  expect(width / height).toBeCloseTo(3);
});
