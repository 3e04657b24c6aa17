import type { Point, Rectangle } from '../../../../../common/terrain';

/** What a map without a size shows at least. */
const LEAST = { width: 120, height: 80 };
const MARGIN = 0.03;
const CELL = 32;
const SHAPES = { tallest: 0.75, widest: 3 };

export function enclosing(areas: (Point & Partial<Rectangle>)[]): Rectangle {
  const [x, y] = [Math.min(...areas.map((area) => area.x)), Math.min(...areas.map((area) => area.y))];
  return {
    ...{ x, y },
    width: Math.max(...areas.map((area) => area.x + (area.width ?? 0))) - x,
    height: Math.max(...areas.map((area) => area.y + (area.height ?? 0))) - y,
  };
}

/** The part of the plane to draw: the map, and whatever lies off it. */
export function frameAround(size: { width: number | null; height: number | null }, things: Point[]): Rectangle {
  const all = enclosing([
    { x: 0, y: 0, width: size.width ?? LEAST.width, height: size.height ?? LEAST.height },
    ...things,
  ]);
  const margins = 2 * MARGIN * Math.max(all.width, all.height);
  const width = Math.max(all.width + margins, (all.height + margins) * SHAPES.tallest);
  const height = Math.max(all.height + margins, width / SHAPES.widest);
  return { x: all.x - (width - all.width) / 2, y: all.y - (height - all.height) / 2, width, height };
}

/** The square of a coarse grid that holds it. A frame around such squares holds still while things move about. */
export function cellOf({ x, y }: Point): Rectangle {
  return { x: CELL * Math.floor(x / CELL), y: CELL * Math.floor(y / CELL), width: CELL, height: CELL };
}
