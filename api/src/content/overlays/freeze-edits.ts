import type { Tx } from '../../core/database';
import { inBatches } from '../../core/pace';
import type { Edit } from '../draft/draft';
import { storedChange } from '../state/read-row';

export function freezeEdits(tx: Tx, changeSetId: string, edits: Edit[]): Promise<void> {
  return inBatches(
    edits,
    (batch) => tx.exec`
    INSERT INTO "ChangeSetEdit" ("changeSetId", collection, "rowId", base, data, authors)
    SELECT ${changeSetId}::text, * FROM jsonb_to_recordset(${JSON.stringify(batch.map(storedChange))}::jsonb)
      AS e(collection text, "rowId" text, before jsonb, data jsonb, authors jsonb)`,
  );
}
