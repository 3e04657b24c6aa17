import type { Command } from '../../core/command';
import { newId } from '../../core/crypto';
import { inBatches } from '../../core/pace';
import type { RowAddress } from '../rows';
import { storedChange } from '../state/read-row';
import type { Edit } from './draft';
import { columnsOf } from './revisions';

/** Replaces the stored edits at these addresses, and returns the draft's new stamp. */
export async function replaceEdits({ tx }: Command, addresses: RowAddress[], edits: Edit[]): Promise<string> {
  await inBatches(addresses, (batch) => {
    const [collections, rowIds] = columnsOf(batch);
    return tx.exec`
    DELETE FROM "DraftEdit" d USING unnest(${collections}::text[], ${rowIds}::text[]) AS gone(collection, "rowId")
    WHERE d.collection = gone.collection AND d."rowId" = gone."rowId"`;
  });
  await inBatches(
    edits,
    (batch) => tx.exec`
    INSERT INTO "DraftEdit" (collection, "rowId", base, data, authors)
    SELECT * FROM jsonb_to_recordset(${JSON.stringify(batch.map(storedChange))}::jsonb)
      AS e(collection text, "rowId" text, before jsonb, data jsonb, authors jsonb)`,
  );

  const draftStamp = newId();
  await tx.contentState.updateMany({ data: { draftStamp } });
  return draftStamp;
}
