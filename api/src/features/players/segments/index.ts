import type { Content } from '../../../content';
import type { Tx } from '../../../core/database';
import type { Catalog } from '../../../core/services';
import type { Feature } from '../../../hooks/feature';

/** What segments are judged by. */
export interface Judging {
  content: Content;
  catalog: Catalog;
  now: Date;
}

/** For each player, those of the segments that they are in. One that is not in the content has no members. */
export function segmentsOf(
  _reader: Tx,
  _judging: Judging,
  _segmentIds: readonly string[],
  accountIds: readonly string[],
): Promise<string[][]> {
  return Promise.resolve(accountIds.map(() => []));
}

export const segments: Feature = { label: ['Segments', '玩家分群'] };
