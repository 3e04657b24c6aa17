import { sha256 } from '../../../core/crypto';
import type { Tx } from '../../../core/database';

/**
 * This installation's releases, oldest first. A mark is the same in a restored backup and in no other history, so two
 * installations find what they have in common whatever they are called.
 */
export async function markReleases(reader: Tx): Promise<{ version: number; mark: string }[]> {
  const releases = await reader.release.findMany({
    where: { kind: { not: 'TEST' } },
    select: { version: true, publishedAt: true, hash: true, authorId: true },
    orderBy: { version: 'asc' },
  });
  return releases.map(({ version, publishedAt, hash, authorId }) => ({
    version,
    mark: sha256(JSON.stringify([version, publishedAt, hash, authorId])).slice(0, 20),
  }));
}

export async function lastPromotionIn(reader: Tx): Promise<number> {
  return (await reader.promotion.aggregate({ _max: { sequence: true } }))._max.sequence ?? 0;
}

/** The releases that a target has: its own, and those that were promoted to it. */
export async function knownReleases(reader: Tx): Promise<{ marks: string[]; lastPromotion: number }> {
  const promotions = await reader.promotion.findMany({
    select: { sequence: true, mark: true },
    orderBy: { sequence: 'asc' },
  });
  const marks = new Set([...promotions, ...(await markReleases(reader))].map(({ mark }) => mark));
  return { marks: [...marks], lastPromotion: promotions.at(-1)?.sequence ?? 0 };
}
