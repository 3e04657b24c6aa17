import type { Content } from '../../../content';
import { Prisma, type Tx } from '../../../core/database';
import { recount } from '../../../features/shared/ranking';
import { statsOf, type Build } from '../character-sheets';
import type { Board } from './types';

interface Standing {
  characterId: string;
  board: Board;
  score: number;
}

async function currentStandings(tx: Tx, content: Content, ids: string[], now: Date): Promise<Standing[]> {
  const living = await tx.sql<(Build & { id: string; kills: bigint })[]>`
    SELECT c.id, c.level, c.kills, coalesce(s.equipment, '[]') AS equipment, coalesce(s.tiers, '[]') AS tiers
    FROM "Character" c LEFT JOIN LATERAL (SELECT * FROM "CharacterSheet" WHERE "characterId" = c.id OFFSET 0) s ON true
    WHERE c.id = ANY(${ids}::text[]) AND c."deletedAt" IS NULL AND NOT EXISTS (
      SELECT FROM "Account" WHERE id = c."accountId" AND "bannedAt" IS NOT NULL AND coalesce("bannedUntil" > ${now}, true))`;
  return living.flatMap((character): Standing[] => [
    { characterId: character.id, board: 'LEVEL', score: character.level },
    { characterId: character.id, board: 'KILLS', score: Number(character.kills) },
    { characterId: character.id, board: 'COMBAT_POWER', score: statsOf(content, character).combatPower },
  ]);
}

/** Brings these characters' standings up to date, and the counts with them. Writes only what differs. */
export async function rescore(tx: Tx, content: Content, ids: string[], now: Date): Promise<void> {
  if (ids.length === 0) return;
  const current = JSON.stringify(await currentStandings(tx, content, ids, now));
  await recount(
    tx,
    Prisma.sql`changed AS (
      SELECT "characterId", board, held.score AS was, fresh.score
      FROM (SELECT * FROM "Standing" WHERE "characterId" = ANY(${ids}::text[])) held
      FULL JOIN jsonb_to_recordset(${current}::jsonb) AS fresh("characterId" text, board text, score bigint) USING ("characterId", board)
      WHERE held.score IS DISTINCT FROM fresh.score
    ), gone AS (
      DELETE FROM "Standing" WHERE "characterId" = ANY(ARRAY(SELECT "characterId" FROM changed WHERE score IS NULL))
    ), written AS (
      INSERT INTO "Standing" ("characterId", board, score) SELECT "characterId", board, score FROM changed WHERE score IS NOT NULL
      ON CONFLICT ("characterId", board) DO UPDATE SET score = EXCLUDED.score
    )`,
  );
}
