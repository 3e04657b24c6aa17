import { insertRows, Prisma, type Database, type Tx } from '../../../core/database';
import type { SavedFoe } from '../rules';
import type { Checkpoint, Lease } from './calls';

/** Several checkpoints long. */
const HELD_UNTIL = Prisma.sql`now() + interval '5 seconds'`;

/** The map's monsters as they were last stored. Undefined while another room holds it. */
export async function takeLease(writer: Tx, { mapId, leaseId }: Lease): Promise<SavedFoe[] | undefined> {
  const [room] = await writer.sql<{ foes: SavedFoe[] }[]>`
    INSERT INTO "WorldRoom" AS r ("mapId", "leaseId", "heldUntil", foes, "lastEarning", "slowTickMs")
    VALUES (${mapId}, ${leaseId}, ${HELD_UNTIL}, '[]', 0, 0)
    ON CONFLICT ("mapId") DO UPDATE SET "leaseId" = EXCLUDED."leaseId", "heldUntil" = EXCLUDED."heldUntil", "lastEarning" = 0
    WHERE r."heldUntil" <= now() RETURNING foes`;
  return room?.foes;
}

/** For rooms that are known to have ended, so that nobody waits for their leases. */
export async function endLeases(writer: Tx, leaseIds?: string[]): Promise<void> {
  await writer.worldRoom.updateMany({
    where: { leaseId: leaseIds && { in: leaseIds } },
    data: { heldUntil: new Date(0) },
  });
}

/** A room may store a character that it holds, or whose newest seat it has. */
function storeHeroes(tx: Tx, { heroes, leaseId }: Checkpoint): Promise<number> {
  const newest = new Map(heroes.map((hero) => [hero.characterId, { ...hero, heldBy: hero.hasLeft ? null : leaseId }]));
  return tx.exec`
    UPDATE "WorldPlayer" p SET saved = given.saved, "leaseId" = given."heldBy"
    FROM jsonb_to_recordset(${JSON.stringify([...newest.values()])}::jsonb)
      AS given("characterId" text, "seatId" text, "heldBy" text, saved jsonb)
    WHERE p."characterId" = given."characterId" AND p."characterId" = ANY(${[...newest.keys()]}::text[])
      AND (p."seatId" = given."seatId" OR p."leaseId" = ${leaseId})
      AND (p.saved, p."leaseId") IS DISTINCT FROM (given.saved, given."heldBy")`;
}

async function storeEarnings(tx: Tx, { earnings, leaseId, mapId }: Checkpoint, lastStored: number): Promise<void> {
  const fresh = earnings.filter(({ number }) => number > lastStored);
  if (fresh.length === 0) return;
  const characterIds = fresh.map(({ characterId }) => characterId);
  const living = await tx.sql<{ id: string }[]>`
    SELECT id FROM "Character" WHERE id = ANY(${characterIds}::text[]) FOR KEY SHARE`;
  const owed = fresh.filter(({ characterId }) => living.some(({ id }) => id === characterId));
  const rows = owed.map((earning) => ({ ...earning, leaseId, mapId }));
  await insertRows(tx, 'WorldEarning', rows);
}

/** False, and nothing is stored, when another room has the map by now. */
export function storeCheckpoint(db: Database, checkpoint: Checkpoint): Promise<boolean> {
  const { leaseId, foes, earnings, slowTickMs, isLast } = checkpoint;
  return db.transaction(async (tx) => {
    const [room] = await tx.sql<{ lastEarning: number }[]>`
      SELECT "lastEarning" FROM "WorldRoom" WHERE "leaseId" = ${leaseId} FOR UPDATE`;
    if (!room) return false;
    await storeEarnings(tx, checkpoint, room.lastEarning);
    await storeHeroes(tx, checkpoint);
    await tx.exec`
      UPDATE "WorldRoom" SET foes = ${JSON.stringify(foes)}::jsonb, "slowTickMs" = ${slowTickMs},
        "lastEarning" = ${earnings.at(-1)?.number ?? room.lastEarning},
        "heldUntil" = ${isLast ? Prisma.sql`'epoch'` : HELD_UNTIL}
      WHERE "leaseId" = ${leaseId}`;
    return true;
  });
}
