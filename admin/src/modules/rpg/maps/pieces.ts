import type { Point, Rectangle, Terrain } from '../../../../../common/terrain';
import type { Row } from '../../../fields';

/** The fields that hold them, from the lowest on the stage to the topmost. */
export const KINDS = ['spawnAreas', 'blockedAreas', 'npcs', 'revivePoint'] as const;
export type Kind = (typeof KINDS)[number];

/** Something that stands on the map. `path` is its place in the form, such as `spawnAreas.2`. */
export interface Piece {
  kind: Kind;
  index: number;
  path: string;
  row: Row;
  at: Point;
  /** What it covers. A point covers nothing. */
  box?: Rectangle;
}

export type Grip = 'move' | 'resize';

/** A field that is being typed in may hold no number yet. */
const numberIn = (value: unknown) => (typeof value === 'number' ? value : 0);
const lengthIn = (value: unknown) => (typeof value === 'number' && value > 0 ? value : null);

function pieceOf(kind: Kind, row: Row, index: number): Piece {
  const at = { x: numberIn(row.x), y: numberIn(row.y) };
  const piece = { kind, index, row, at, path: kind === 'revivePoint' ? kind : `${kind}.${index}` };
  if (kind === 'blockedAreas') {
    return { ...piece, box: { ...at, width: lengthIn(row.width) ?? 1, height: lengthIn(row.height) ?? 1 } };
  }
  if (kind !== 'spawnAreas') return piece;
  const radius = lengthIn(row.radius) ?? 0;
  return { ...piece, box: { x: at.x - radius, y: at.y - radius, width: 2 * radius, height: 2 * radius } };
}

const rowsIn = (values: Row, kind: Kind) => [values[kind] ?? []].flat() as Row[];

export const piecesIn = (values: Row): Piece[] =>
  KINDS.flatMap((kind) => rowsIn(values, kind).map((row, index) => pieceOf(kind, row, index)));

export function terrainOf(values: Row, pieces: Piece[]): Terrain {
  const [width, height] = [lengthIn(values.width), lengthIn(values.height)];
  return {
    ...(width && height ? { width, height } : { width: null, height: null }),
    revivePoint: pieces.find(({ kind }) => kind === 'revivePoint')?.at ?? null,
    blockedAreas: pieces.flatMap(({ kind, box }) => (kind === 'blockedAreas' && box ? box : [])),
  };
}

/** The form's patch that puts `row` in a piece's place, which may be past the end of its list. Null removes it. */
export function withPiece(values: Row, { kind, index }: Pick<Piece, 'kind' | 'index'>, row: Row | null): Row {
  return { [kind]: kind === 'revivePoint' ? row : rowsIn(values, kind).toSpliced(index, 1, ...(row ? [row] : [])) };
}

/** In whole units. A value that is not moved keeps its fraction. */
export function shift(value: number, by: number, least: number, most = Infinity): number {
  return Math.round(by) === 0 ? value : Math.max(least, Math.min(most, Math.round(value + by)));
}

/** The piece's row once a grip has travelled `by`. It stays on a map that has edges. */
export function pulled({ kind, row, at, box }: Piece, grip: Grip, by: Point, { width, height }: Terrain): Row {
  const [right, bottom] = [width ?? Infinity, height ?? Infinity];
  if (grip === 'move' || !box) {
    const least = width === null ? -Infinity : 0;
    const own = kind === 'blockedAreas' && box ? box : { width: 0, height: 0 };
    return { ...row, x: shift(at.x, by.x, least, right - own.width), y: shift(at.y, by.y, least, bottom - own.height) };
  }
  if (kind === 'spawnAreas') return { ...row, radius: shift(box.width / 2, by.x || -by.y, 0) };
  return { ...row, width: shift(box.width, by.x, 1, right - at.x), height: shift(box.height, by.y, 1, bottom - at.y) };
}
