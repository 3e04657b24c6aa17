import type { Command } from '../../core/command';
import type { RowEvent, Tx } from '../../core/database';
import { Refusal } from '../../core/errors';
import { say } from '../../core/messages';
import { inBatches } from '../../core/pace';
import type { CollectionSpec } from '../model/types';
import { keyOf, storedKeyOf, type RowAddress, type RowChange } from '../rows';

/** How many revisions of one row are kept. */
export const HISTORY_LENGTH = 100;

/** Addresses as two parallel arrays, which any number of rows can travel in as two parameters. */
export function columnsOf(addresses: RowAddress[]): [string[], string[]] {
  return [addresses.map(({ collection, storedAs }) => storedAs ?? collection), addresses.map(({ rowId }) => rowId)];
}

/** Looks up current revisions in one query. A row that has never existed is at 0. */
export async function readRevisions(reader: Tx, addresses: RowAddress[]): Promise<(address: RowAddress) => number> {
  const [collections, rowIds] = columnsOf(addresses);
  const rows = await reader.sql<(RowAddress & { revision: number | null })[]>`
    SELECT wanted.collection, wanted."rowId",
      (SELECT max(revision) FROM "RowRevision" r WHERE r.collection = wanted.collection AND r."rowId" = wanted."rowId")
        AS revision
    FROM unnest(${collections}::text[], ${rowIds}::text[]) AS wanted(collection, "rowId")`;
  const revisions = new Map(rows.map((row) => [keyOf(row), row.revision]));
  return (address) => revisions.get(storedKeyOf(address)) ?? 0;
}

/** Refuses a change that was made without having seen the row's latest state. */
export async function requireRevisions(
  tx: Tx,
  { storedAs: collection, rowName: noun }: CollectionSpec,
  expected: { id: string; revision: number }[],
): Promise<void> {
  const revisionOf = await readRevisions(
    tx,
    expected.map(({ id }) => ({ collection, rowId: id })),
  );
  const stale = expected.find(({ id, revision }) => revisionOf({ collection, rowId: id }) !== revision);
  if (!stale) return;

  const latest = await tx.rowRevision.findFirst({
    where: { collection, rowId: stale.id },
    orderBy: { revision: 'desc' },
  });
  throw new Refusal(
    'CONFLICT',
    say('rowMoved', {
      noun,
      id: stale.id,
      current: latest?.revision,
      revision: stale.revision,
      author: latest?.authorName,
    }),
    { id: stale.id, currentRevision: latest?.revision, changedBy: latest?.authorName },
  );
}

function eventOf({ before, data }: RowChange): RowEvent {
  if (!before) return 'CREATED';
  return data ? 'UPDATED' : 'DELETED';
}

async function insertRevisions({ tx, actor, now }: Command, changes: RowChange[], event?: RowEvent) {
  const revisionOf = await readRevisions(tx, changes);
  const entries = changes.map((change) => ({
    ...change,
    collection: change.storedAs ?? change.collection,
    revision: revisionOf(change) + 1,
    event: event ?? eventOf(change),
  }));
  await tx.exec`
    WITH entries AS (
      SELECT * FROM jsonb_to_recordset(${JSON.stringify(entries)}::jsonb)
        AS e(collection text, "rowId" text, revision int, event "RowEvent", before jsonb, data jsonb)
    ), pruned AS (
      DELETE FROM "RowRevision" r USING entries e
      WHERE r.collection = e.collection AND r."rowId" = e."rowId" AND r.revision = e.revision - ${HISTORY_LENGTH}::int
    )
    INSERT INTO "RowRevision" (collection, "rowId", revision, event, before, data, "authorName", at)
    SELECT collection, "rowId", revision, event, before, data, ${actor.name}::text, ${now}::timestamptz FROM entries`;
}

/** Gives each changed row its next revision. */
export function recordRevisions(command: Command, changes: RowChange[], event?: RowEvent): Promise<void> {
  return inBatches(changes, (batch) => insertRevisions(command, batch, event));
}
