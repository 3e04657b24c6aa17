import { inShapeOf, keyOf, PICTURE_FOLDER, titleOf, type ContentModel, type RowAddress } from '../../../content';
import type { Tx } from '../../../core/database';
import type { JsonObject } from '../../../core/json';
import { textsIn } from './texts-in';
import type { PictureUse } from './types';

type StoredRow = RowAddress &
  Pick<PictureUse, 'inDraft' | 'live' | 'lastVersion' | 'inChangeSet'> & { data: JsonObject };

/** Reads the tables, not the model, so that rows of a module that is off count too. Oldest first, the draft last. */
function rowsHolding(reader: Tx, text: string) {
  return reader.sql<StoredRow[]>`
    SELECT collection, "rowId", data, "toVersion" IS NULL AS live,
      "toVersion" IS NULL AND NOT EXISTS (
        SELECT FROM "DraftEdit" edit WHERE edit.collection = released.collection AND edit."rowId" = released."rowId"
      ) AS "inDraft",
      (SELECT max(version) FROM "Release" WHERE kind <> 'TEST' AND ("toVersion" IS NULL OR version < "toVersion"))
        AS "lastVersion",
      false AS "inChangeSet"
    FROM "ReleasedRow" released WHERE strpos(data::text, ${text}) > 0
    UNION ALL
    SELECT collection, "rowId", data, false, true, NULL, false FROM "DraftEdit" WHERE strpos(data::text, ${text}) > 0
    UNION ALL
    SELECT collection, "rowId", data, false, false, NULL, true FROM "ChangeSetEdit" JOIN "ChangeSet" ON id = "changeSetId"
    WHERE "closedAt" IS NULL AND NOT "inDraft" AND strpos(data::text, ${text}) > 0
    UNION ALL
    SELECT collection, "rowId", data, false, true, NULL, false FROM "HeldEdit" WHERE strpos(data::text, ${text}) > 0
    ORDER BY "lastVersion" NULLS LAST, "inChangeSet" DESC`;
}

export const placeOf = (use: RowAddress & { path: string }) => `${keyOf(use)}/${use.path}`;

/** Each field that names the picture in the draft, a waiting change set or any release, once. */
export async function findUses(reader: Tx, model: ContentModel, id: string): Promise<PictureUse[]> {
  const mention = PICTURE_FOLDER + id;
  const uses = new Map<string, PictureUse>();
  for (const { data: stored, ...found } of await rowsHolding(reader, mention)) {
    const collection = model.findStored(found.collection);
    const row = { ...found, collection: collection?.plural ?? found.collection };
    const data = collection ? inShapeOf(collection, stored) : stored;
    const title = collection ? titleOf(collection, { ...data, id: row.rowId }) : row.rowId;
    for (const { path } of textsIn(data).filter(({ text }) => text.includes(mention))) {
      const place = placeOf({ ...row, path });
      const earlier = uses.get(place);
      const [live, lastVersion] = [earlier?.live || row.live, row.lastVersion ?? earlier?.lastVersion ?? null];
      const inChangeSet = earlier?.inChangeSet || row.inChangeSet;
      const inDraft = row.inChangeSet ? (earlier?.inDraft ?? false) : row.inDraft;
      uses.set(place, { ...row, title, path, live, lastVersion, inChangeSet, inDraft });
    }
  }
  return [...uses.values()];
}
