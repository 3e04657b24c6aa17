export interface Point {
  x: number;
  y: number;
}

/** `x` and `y` are its top left corner. */
export interface Rectangle extends Point {
  width: number;
  height: number;
}

/** A map's ground. Without a size it has no edges. */
export interface Terrain {
  width: number | null;
  height: number | null;
  revivePoint: Point | null;
  blockedAreas: readonly Rectangle[];
}

/** Where players enter and revive. */
export function entryPoint({ revivePoint, width, height }: Terrain): Point {
  return revivePoint ?? { x: Math.floor((width ?? 0) / 2), y: Math.floor((height ?? 0) / 2) };
}

export function isWithin({ width, height }: Terrain, { x, y }: Point): boolean {
  if (!Number.isFinite(x) || !Number.isFinite(y)) return false;
  return width === null || height === null || (x >= 0 && y >= 0 && x <= width && y <= height);
}

/** Its edges are not covered, so one can walk along a wall. */
function covers(area: Rectangle, { x, y }: Point): boolean {
  return x > area.x && y > area.y && x < area.x + area.width && y < area.y + area.height;
}

/** An edge is open only with ground beside it, so there is no gap where a wall meets another or the map's edge. */
const SIDES = [-1e-6, 1e-6];

/** The index of the area that blocks a point of the map, or -1. */
export function blockerOf(terrain: Terrain, { x, y }: Point): number {
  const around = SIDES.flatMap((right) => SIDES.map((down) => ({ x: x + right, y: y + down })));
  const ground = around.filter((point) => isWithin(terrain, point));
  return Math.min(...ground.map((point) => terrain.blockedAreas.findIndex((area) => covers(area, point))));
}

export function isOpen(terrain: Terrain, point: Point): boolean {
  return isWithin(terrain, point) && blockerOf(terrain, point) === -1;
}

function crosses(area: Rectangle, from: Point, to: Point): boolean {
  let [enters, leaves] = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const near = area[axis] - from[axis];
    const far = near + (axis === 'x' ? area.width : area.height);
    const step = to[axis] - from[axis];
    if (step === 0) {
      if (near >= 0 || far <= 0) return false;
    } else {
      enters = Math.max(enters, Math.min(near / step, far / step));
      leaves = Math.min(leaves, Math.max(near / step, far / step));
    }
  }
  return enters < leaves;
}

/** Whether one can walk straight there. A wall that was published on top of the walker does not hold them. */
export function isClear(terrain: Terrain, from: Point, to: Point): boolean {
  const isClearLine = (start: Point, end: Point) =>
    isWithin(terrain, end) && !terrain.blockedAreas.some((area) => crosses(area, start, end) && !covers(area, from));
  const isClearBeside = (right: number, down: number) =>
    isClearLine({ x: from.x + right, y: from.y + down }, { x: to.x + right, y: to.y + down });
  return (
    isClearLine(from, to) &&
    (from.x !== to.x || SIDES.some((right) => isClearBeside(right, 0))) &&
    (from.y !== to.y || SIDES.some((down) => isClearBeside(0, down)))
  );
}
