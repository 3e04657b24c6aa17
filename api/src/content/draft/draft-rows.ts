import type { Tx } from '../../core/database';
import { notFound, Refusal } from '../../core/errors';
import { say } from '../../core/messages';
import type { CollectionSpec, Row } from '../model/types';
import { readRow } from '../state/read-row';
import type { Draft, DraftState } from './draft';
import { readRevisions } from './revisions';

/** A row as the admin API shows it. */
export interface DraftRow extends Row {
  revision: number;
  draftState: DraftState;
}

export async function toDraftRows(
  reader: Tx,
  draft: Draft,
  collection: CollectionSpec,
  rows: Row[],
): Promise<DraftRow[]> {
  const addressOf = (row: Row) => ({ collection: collection.plural, storedAs: collection.storedAs, rowId: row.id });
  const revisionOf = await readRevisions(reader, rows.map(addressOf));
  return rows.map((row) => ({
    // The draft may have been declared anew since the request began.
    ...readRow(collection, row),
    revision: revisionOf(addressOf(row)),
    draftState: draft.stateOf(addressOf(row)),
  }));
}

export function requireRow(draft: Draft, { plural, rowName: noun }: CollectionSpec, id: string): Row {
  const row = draft.content.row({ collection: plural, rowId: id });
  if (row) return row;
  const source = draft.content.served(plural).sources.get(id);
  if (!source) throw notFound(noun, id);
  const origin = say('namedRow', { noun: draft.content.model.get(source.collection).rowName, title: source.rowId });
  throw new Refusal('NOT_ALLOWED', say('rowIsDerived', { noun, id, origin }));
}
