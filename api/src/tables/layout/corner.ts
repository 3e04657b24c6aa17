import { cellText, isBlank } from '../cells';
import type { GridRow } from '../types';
import { UNREAL_CORNER, type RowTraits } from './row-traits';

/**
 * The name of a first column that has none in the header, if it holds what the rows are called. One that counts from 0
 * is the row index that pandas writes.
 */
export function nameOfCorner(header: RowTraits, data: GridRow[], column: number): string | undefined {
  const corner = header.row.cells[column];
  const hasId = header.idColumn >= 0;
  if (cellText(corner) === UNREAL_CORNER) return hasId ? 'Row Name' : 'id';
  if (!isBlank(corner) || hasId || data.length === 0) return undefined;
  const keys = data.map(({ cells }) => cellText(cells[column]));
  const areKeys = keys.every(Boolean) && new Set(keys).size * 2 > keys.length;
  return areKeys && keys.some((key, index) => key !== String(index)) ? 'id' : undefined;
}
