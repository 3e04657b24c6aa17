import type { Command } from '../../core/command';
import type { ChangeSet } from '../../core/database';
import { Release } from '../state/release';
import { takeVersion } from '../releases/write-release';
import type { RowChange } from '../rows';

/**
 * Numbers what a change set's testers are served, so that no cache, delta or ledger row takes it for the live release.
 * The caller holds the draft's lock.
 */
export async function writeTestRelease(
  { tx, now }: Command,
  { id, note, authorName }: ChangeSet,
  live: Release,
  changes: RowChange[],
): Promise<number> {
  const version = await takeVersion(tx);
  const { hash } = await new Release(version, live.with(changes), live.recorded).prepared();
  await tx.release.create({
    data: {
      version,
      kind: 'TEST',
      changeSetId: id,
      note,
      authorName,
      publishedAt: now,
      hash,
      changeCount: changes.length,
    },
  });
  return version;
}
