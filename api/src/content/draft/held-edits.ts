import { isDeepStrictEqual } from 'node:util';
import type { Command } from '../../core/command';
import { newId } from '../../core/crypto';
import type { Tx } from '../../core/database';
import { inBatches } from '../../core/pace';
import { mergeEdit } from '../apply-edits';
import type { Content } from '../state/content';
import { storedChange } from '../state/read-row';
import { withoutNotes, type RowAddress } from '../rows';
import type { ContentStore } from '../store';
import type { Edit } from './draft';

export interface HeldEdit extends Edit {
  id: string;
  sequence: number;
  version: number | null;
  at: Date;
}

/** Keeps edits that met a conflict, outside the draft. `version` is the release that came between. */
export function holdEdits({ tx, now }: Command, edits: Edit[], version: number | null): Promise<void> {
  return inBatches(
    edits.map((edit) => ({ ...storedChange(edit), id: newId() })),
    (batch) => tx.exec`
    INSERT INTO "HeldEdit" (id, collection, "rowId", base, data, authors, version, at)
    SELECT *, ${version}::int, ${now}::timestamptz FROM jsonb_to_recordset(${JSON.stringify(batch)}::jsonb)
      AS e(id text, collection text, "rowId" text, before jsonb, data jsonb, authors jsonb)`,
  );
}

/** Held edits of a collection that is not declared wait for its return. */
export const ofDeclared = ({ model }: ContentStore) => ({
  collection: { in: model.tables.map(({ storedAs }) => storedAs) },
});

/** Oldest first. */
export async function readHeldEdits(
  reader: Tx,
  store: ContentStore,
  { where, take }: { where: object; take?: number },
): Promise<HeldEdit[]> {
  const found = await reader.heldEdit.findMany({
    where: { AND: [ofDeclared(store), where] },
    orderBy: { sequence: 'asc' },
    take,
  });
  return found.map((stored) => {
    const { id, sequence, version, at } = stored;
    return { ...store.toEdit(stored), id, sequence: Number(sequence), version, at };
  });
}

/** Those of these rows, and of any row that has the same id in another collection. */
export async function heldEditsOf({ tx, content }: Pick<Command, 'tx' | 'content'>, rows: RowAddress[]) {
  const batches: HeldEdit[][] = [];
  await inBatches([...new Set(rows.map(({ rowId }) => rowId))], async (ids) =>
    batches.push(await readHeldEdits(tx, content, { where: { rowId: { in: ids } } })),
  );
  return batches.flat();
}

/** A held edit that the draft has come to contain leaves nothing to decide. `changed` are the rows that were written. */
export async function dropRedoneEdits(command: Command, draft: Content, changed: RowAddress[]): Promise<void> {
  const redone = (await heldEditsOf(command, changed)).filter((edit) => {
    if (!draft.model.specAt(edit)) return false;
    const [now, putBack] = [draft.rowAs(draft.model, edit), mergeEdit(draft, edit, () => true)];
    return isDeepStrictEqual(now && withoutNotes(now), putBack && withoutNotes(putBack));
  });
  await inBatches(redone, (batch) =>
    command.tx.heldEdit.deleteMany({ where: { id: { in: batch.map(({ id }) => id) } } }),
  );
}
