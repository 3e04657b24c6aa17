import { keyOf, PICTURE_FOLDER, titleOf, type ContentModel, type RowAddress } from '../../content';
import type { Tx } from '../../core/database';
import type { JsonObject } from '../../core/json';
import { textsIn } from './texts-in';
import type { PictureUse } from './types';

type StoredRow = RowAddress & Pick<PictureUse, 'inDraft' | 'live' | 'lastVersion'> & { data: JsonObject };

/** Reads the tables, not the model, so that rows of a module that is off count too. Oldest first, the draft last. */
function rowsHolding(reader: Tx, text: string) {
  return reader.$queryRaw<StoredRow[]>`
    SELECT collection, "rowId", data, "toVersion" IS NULL AS live,
      "toVersion" IS NULL AND NOT EXISTS (
        SELECT FROM "DraftEdit" edit WHERE edit.collection = released.collection AND edit."rowId" = released."rowId"
      ) AS "inDraft",
      (SELECT max(version) FROM "Release" WHERE "toVersion" IS NULL OR version < "toVersion") AS "lastVersion"
    FROM "ReleasedRow" released WHERE strpos(data::text, ${text}) > 0
    UNION ALL
    SELECT collection, "rowId", data, false, true, NULL FROM "DraftEdit" WHERE strpos(data::text, ${text}) > 0
    ORDER BY "lastVersion" NULLS LAST`;
}

export const placeOf = (use: RowAddress & { path: string }) => `${keyOf(use)}/${use.path}`;

/** Each field that names the picture in the draft or in any release, once. */
export async function findUses(reader: Tx, model: ContentModel, id: string): Promise<PictureUse[]> {
  const mention = PICTURE_FOLDER + id;
  const uses = new Map<string, PictureUse>();
  for (const { data, ...row } of await rowsHolding(reader, mention)) {
    const collection = model.find(row.collection);
    const title = collection ? titleOf(collection, { ...data, id: row.rowId }) : row.rowId;
    for (const { path } of textsIn(data).filter(({ text }) => text.includes(mention))) {
      const place = placeOf({ ...row, path });
      const earlier = uses.get(place);
      const [live, lastVersion] = [earlier?.live || row.live, row.lastVersion ?? earlier?.lastVersion ?? null];
      uses.set(place, { ...row, title, path, live, lastVersion });
    }
  }
  return [...uses.values()];
}
