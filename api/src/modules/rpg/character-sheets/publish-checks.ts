import { problemAt, SINGLETON_ID, stillHeld, type RowClass, type PublishCheck } from '../../../content';
import { Prisma } from '../../../core/database';
import type { Translated } from '../../../graphql/directives/decorators';
import { Piece } from '../equipment';
import { GrowthTier, Outfit, Skill } from '../growth';
import { GameMap, StarterKit } from '../maps';
import { say } from '../messages';

/** `held` selects the `id` of each row that the sheet `s` holds. */
function onSheets(rowClass: RowClass, text: Translated, held: Prisma.Sql): PublishCheck {
  return stillHeld(rowClass, {
    text,
    holders: (ids) => Prisma.sql`
      SELECT held.id AS "rowId", c."accountId"
      FROM "CharacterSheet" s JOIN "Character" c ON c.id = s."characterId", LATERAL (${held}) held
      WHERE held.id = ANY(${ids}) AND c."deletedAt" IS NULL`,
  });
}

/** A sheet names its highest tier by number, and holds those below it too. */
const tiersHeld: PublishCheck = (proposal) => {
  const { live, next } = proposal;
  const removed = live.all(GrowthTier).filter(({ id }) => !next.find(GrowthTier, id));
  const held = Prisma.sql`
    SELECT t.id FROM jsonb_to_recordset(${JSON.stringify(removed)}::jsonb) AS t(id text, "lineId" text, tier int)
    JOIN jsonb_to_recordset(s.tiers) AS own("lineId" text, tier int) ON own."lineId" = t."lineId" AND own.tier >= t.tier`;
  return onSheets(GrowthTier, ['has been bought by {players}', '已有{players}购买'], held)(proposal);
};

const kitCanBeWorn: PublishCheck = ({ next }) => {
  const errors = next.settings(StarterKit).equipmentIds.flatMap((id, index) => {
    const item = next.find(Piece, id);
    if (!item || (item.slotId && (item.requiredLevel ?? 1) <= 1)) return [];
    const problem = { path: `equipmentIds.${index}`, message: say('notWearableAtStart', { name: item.name }) };
    return problemAt(next.model.of(StarterKit), { id: SINGLETON_ID }, problem);
  });
  return Promise.resolve({ errors });
};

export const sheetChecks: PublishCheck[] = [
  kitCanBeWorn,
  tiersHeld,
  onSheets(
    Piece,
    ['is worn by {players}', '仍有{players}穿戴'],
    Prisma.sql`SELECT jsonb_array_elements(s.equipment) ->> 'itemId' AS id`,
  ),
  onSheets(
    Skill,
    ['is known by {players}', '已有{players}学会'],
    Prisma.sql`SELECT jsonb_array_elements(s.skills) ->> 'skillId' AS id`,
  ),
  onSheets(
    Outfit,
    ['is owned or worn by {players}', '仍有{players}拥有或穿戴'],
    Prisma.sql`SELECT unnest(s."ownedOutfitIds" || s."outfitId") AS id`,
  ),
  stillHeld(GameMap, {
    text: ['is the current map of {players}', '仍有{players}位于其中'],
    holders: (ids) => Prisma.sql`
      SELECT "mapId" AS "rowId", "accountId" FROM "Character" WHERE "mapId" = ANY(${ids}) AND "deletedAt" IS NULL`,
  }),
];
