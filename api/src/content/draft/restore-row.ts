import type { Command } from '../../core/command';
import { invalidField, notFound } from '../../core/errors';
import { say } from '../../core/messages';
import type { CollectionSpec } from '../model/types';
import type { DraftRow } from './draft-rows';
import { lockTable } from './lock-table';
import { requireRevisions } from './revisions';
import { saveRow } from './save-row';

/** Puts an earlier state of a row, deleted or not, into the draft as a new revision. */
export async function restoreRow(
  command: Command,
  known: CollectionSpec,
  { id, toRevision, revision }: { id: string; toRevision: number; revision?: number | null },
): Promise<DraftRow> {
  const [draft, collection] = await lockTable(command, known);
  const address = { collection: collection.plural, rowId: id };
  const earlier = await command.tx.rowRevision.findFirst({
    where: { collection: collection.storedAs, rowId: id, revision: toRevision },
  });
  if (!earlier) throw notFound(say('revisionOfRow', { toRevision, noun: collection.rowName }), id);

  const row = command.content.toRow(address, earlier.data);
  if (!row) throw invalidField('toRevision', say('revisionIsDeletion'));
  if (draft.content.row(address)) {
    if (typeof revision !== 'number') throw invalidField('revision', say('requiredWhileRowExists'), 'required');
    await requireRevisions(command.tx, collection, [{ id, revision }]);
  }
  return saveRow(command, draft, collection, row, 'RESTORED');
}
