import { isClear, type Point, type Terrain } from '../terrain';

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The point at `length` along the line from `from` through `to`. A negative length leads away from `to`. */
export function along(from: Point, to: Point, length: number): Point {
  const share = length / (distance(from, to) || Infinity);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** Like `along`, but it stops at `to`. */
export function stepTowards(from: Point, to: Point, length: number): Point {
  return distance(from, to) <= length ? { x: to.x, y: to.y } : along(from, to, length);
}

/** Where a short step ends. One that meets a wall slides along it. */
export function walk(terrain: Terrain, from: Point, to: Point): Point {
  const ends = [to, { x: to.x, y: from.y }, { x: from.x, y: to.y }];
  const { x, y } = ends.find((end) => distance(from, end) > 0 && isClear(terrain, from, end)) ?? from;
  return { x, y };
}

const HALVINGS = 8;

/** Where a push in a straight line ends: at `to`, or just before the first wall or edge. */
export function pushed(terrain: Terrain, from: Point, to: Point): Point {
  if (isClear(terrain, from, to)) return to;
  let [clear, blocked] = [0, distance(from, to)];
  for (let count = 0; count < HALVINGS; count++) {
    const middle = (clear + blocked) / 2;
    if (isClear(terrain, from, along(from, to, middle))) clear = middle;
    else blocked = middle;
  }
  return along(from, to, clear);
}
