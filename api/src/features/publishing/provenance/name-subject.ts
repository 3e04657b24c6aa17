import { titleOf } from '../../../content';
import { readTogether } from '../../../core/database';
import type { Services } from '../../../core/services';
import type { Context } from '../../../graphql/context';

/** The key is a list in JSON: the table's stored name, the row's id, and a record's overlays. */
const overlaidRow = readTogether(
  ({ db }: Services, keys) => db.client.sql<{ id: string; data: unknown }[]>`
    SELECT DISTINCT ON (key) key AS id, e.data
    FROM unnest(${[...new Set(keys)]}::text[]) key,
      jsonb_array_elements_text(key::jsonb -> 2) WITH ORDINALITY laid(number, place), "ChangeSet" s, "ChangeSetEdit" e
    WHERE s.sequence = laid.number::bigint AND e."changeSetId" = s.id AND e.data IS NOT NULL
      AND e.collection = key::jsonb ->> 0 AND e."rowId" = key::jsonb ->> 1
    ORDER BY key, place DESC`,
);

export const SUBJECT_NAME = {
  nullable: true,
  description: "Its name in the live release, or else in the record's own campaigns and tests, or else its id.",
};

export async function nameSubject(
  { release, services }: Context,
  plural: string,
  rowId: string | null,
  { overlays = [] }: { overlays?: number[] },
): Promise<string | null> {
  const collection = release.model.find(plural);
  if (!collection || rowId === null) return rowId;
  const live = release.served(plural).table.get(rowId);
  if (live) return titleOf(collection, live);
  if (overlays.length === 0) return rowId;
  const { storedAs } = collection;
  const stored = await overlaidRow(services, JSON.stringify([storedAs, rowId, overlays]));
  const row = services.content.toRow({ collection: plural, storedAs, rowId }, stored?.data);
  return row ? titleOf(collection, row) : rowId;
}
