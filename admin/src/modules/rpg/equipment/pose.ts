import type { Row } from '../../../fields/model';

/** Offsets are pixels from the figure's centre to the piece's, right and down. The rotation is clockwise degrees. */
export type Pose = Record<'offsetX' | 'offsetY' | 'scale' | 'rotation', number>;

export interface Point {
  x: number;
  y: number;
}

export type Grip = 'move' | 'scale' | 'turn';

const MAX_OFFSET = 4096;
const within = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);
// Adding 0 turns -0 into 0.
const rounded = (value: number, places = 0) => Number(value.toFixed(places)) + 0;
const offset = (value: number, reach = MAX_OFFSET) => within(value, -reach, reach);
const scaled = (value: number) => within(rounded(value, 2), 0.01, 20);
const turned = (degrees: number) => rounded(degrees - 360 * Math.ceil((degrees - 180) / 360), 2);

/** What is missing, or still being typed, counts as its default. */
export function poseOf({ offsetX, offsetY, scale, rotation }: Row = {}): Pose {
  const or = (value: unknown, fallback: number) => (typeof value === 'number' ? value : fallback);
  return { offsetX: or(offsetX, 0), offsetY: or(offsetY, 0), scale: or(scale, 1), rotation: or(rotation, 0) };
}

export const mirrored = (pose: Pose): Pose => ({ ...pose, offsetX: 0 - pose.offsetX, rotation: 0 - pose.rotation });

/** The pose after a drag, with both points in the figure's pixels. The piece's centre stays within `reach`. */
export function dragged(pose: Pose, grip: Grip, from: Point, to: Point, reach: number): Pose {
  if (grip === 'move') {
    const moved = (value: number) => offset(rounded(value), Math.min(Math.floor(reach), MAX_OFFSET));
    return { ...pose, offsetX: moved(pose.offsetX + to.x - from.x), offsetY: moved(pose.offsetY + to.y - from.y) };
  }
  const distance = ({ x, y }: Point) => Math.max(Math.hypot(x - pose.offsetX, y - pose.offsetY), 0.01);
  const angle = ({ x, y }: Point) => (Math.atan2(y - pose.offsetY, x - pose.offsetX) * 180) / Math.PI;
  return grip === 'scale'
    ? { ...pose, scale: scaled((pose.scale * distance(to)) / distance(from)) }
    : { ...pose, rotation: turned(rounded(pose.rotation + angle(to) - angle(from))) };
}

/** Undefined for a key that does nothing. Shift turns `[`, `]`, `-` and `=` into other characters. */
export function nudged(pose: Pose, key: string, large: boolean): Pose | undefined {
  const step = large ? 10 : 1;
  const sign = ['ArrowLeft', 'ArrowUp', '-', '_', '[', '{'].includes(key) ? -step : step;
  if (['ArrowLeft', 'ArrowRight'].includes(key)) return { ...pose, offsetX: offset(rounded(pose.offsetX + sign, 2)) };
  if (['ArrowUp', 'ArrowDown'].includes(key)) return { ...pose, offsetY: offset(rounded(pose.offsetY + sign, 2)) };
  if (['-', '_', '=', '+'].includes(key)) return { ...pose, scale: scaled(pose.scale + sign / 100) };
  return ['[', '{', ']', '}'].includes(key) ? { ...pose, rotation: turned(pose.rotation + sign) } : undefined;
}
