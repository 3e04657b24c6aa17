import { auditAcceptedWarnings, writeRelease, type Draft } from '../../../../content';
import type { Command } from '../../../../core/command';
import type { ChangeSet } from '../../../../core/database';
import { closeChangeSet, type Outlook } from './change-set';

/** The caller holds the draft's lock, and has settled the outlook's errors and warnings and any approval. */
export async function goLive(command: Command, draft: Draft, set: ChangeSet, outlook: Outlook): Promise<ChangeSet> {
  // First, so that the release does not check this change set against itself.
  const closed = await closeChangeSet(command, set, 'PUBLISHED');
  const { id: changeSetId, note, authorName } = set;
  auditAcceptedWarnings(command, outlook.warnings);
  await writeRelease(command, draft, outlook.changes, { kind: 'PUBLISH', changeSetId, note, authorName });
  return closed;
}
