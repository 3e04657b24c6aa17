import { inShapeOf, type CollectionSpec, type Row } from '../../../content';
import type { Tx } from '../../../core/database';
import { isJsonObject } from '../../../core/json';
import { inBatches } from '../../../core/pace';

/** What an earlier promotion from the same source meant to change in a row. */
export interface Promoted {
  sequence: number;
  liveVersion: number;
  /** Undefined when it had none. */
  base: Row | null | undefined;
  data: Row | null;
  isLeftOut: boolean;
}

/** What the target knows of one row, all in today's shape. */
export class RowPast {
  /** Oldest first, like `promoted`. */
  readonly released: { fromVersion: number; toVersion: number | null; data: Row | null }[] = [];
  readonly promoted: Promoted[] = [];
  /** Edits that have left the draft for a change set which is still open. */
  readonly waiting: { note: string; before: Row | null; data: Row | null }[] = [];

  /** By default in the live release. */
  rowAt(version = Infinity): Row | null {
    const isIn = ({ fromVersion, toVersion }: RowPast['released'][number]) =>
      fromVersion <= version && (toVersion === null || toVersion > version);
    return this.released.find(isIn)?.data ?? null;
  }

  /** The later releases that changed it. */
  versionsAfter(version: number): number[] {
    const versions = this.released.flatMap(({ fromVersion, toVersion }) => [fromVersion, toVersion ?? 0]);
    return versions.filter((each) => each > version);
  }
}

export const readAs = (spec: CollectionSpec, id: string, stored: unknown): Row | null =>
  isJsonObject(stored) ? inShapeOf(spec, { ...stored, id }) : null;

/** `promotions` gives the release that was live at each promotion from this source. */
export async function readPasts(
  reader: Tx,
  spec: CollectionSpec,
  ids: string[],
  promotions: ReadonlyMap<number, number>,
): Promise<Map<string, RowPast>> {
  const pasts = new Map(ids.map((id) => [id, new RowPast()]));
  await inBatches(ids, async (batch) => {
    const where = { collection: spec.storedAs, rowId: { in: batch } };
    for (const { rowId, data, fromVersion, toVersion } of await reader.releasedRow.findMany({
      where,
      orderBy: { fromVersion: 'asc' },
    }))
      pasts.get(rowId)?.released.push({ fromVersion, toVersion, data: readAs(spec, rowId, data) });

    for (const { rowId, sequence, isLeftOut, ...stored } of await reader.promotedRow.findMany({
      where,
      orderBy: { sequence: 'asc' },
    })) {
      const liveVersion = promotions.get(sequence);
      if (liveVersion === undefined) continue;
      const base = stored.hasBase ? readAs(spec, rowId, stored.base) : undefined;
      pasts
        .get(rowId)
        ?.promoted.push({ sequence, liveVersion, isLeftOut, base, data: readAs(spec, rowId, stored.data) });
    }

    const frozen = await reader.changeSetEdit.findMany({
      where: { ...where, changeSet: { closedAt: null, inDraft: false } },
      include: { changeSet: { select: { note: true } } },
    });
    for (const { rowId, base, data, changeSet } of frozen)
      pasts
        .get(rowId)
        ?.waiting.push({ ...changeSet, before: readAs(spec, rowId, base), data: readAs(spec, rowId, data) });
  });
  return pasts;
}
