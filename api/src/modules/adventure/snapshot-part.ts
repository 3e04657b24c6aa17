import { defineRead, Prisma, type Adventurer, type Battle, type Tx } from '../../core/database';
import type { SnapshotPart } from '../../hooks/feature';

export type Progress = Omit<Adventurer, 'accountId' | 'totalExperience'> & { totalExperience: number };

/** The columns of a battle that read the same from a row and from its JSON. */
export type StoredBattle = Omit<Battle, 'sequence' | 'reward' | 'startedAt' | 'endedAt'> & { reward: number | bigint };

export interface StoredAdventure {
  progress: Progress | null;
  /** The one under way. */
  battle: StoredBattle | null;
}

export const adventurePart: SnapshotPart<StoredAdventure> = {
  name: 'adventure',
  select: (accountId) => Prisma.sql`
    SELECT json_build_object(
      'progress', (SELECT to_json(a) FROM "Adventurer" a WHERE "accountId" = ${accountId}),
      'battle', (SELECT to_json(b) FROM "Battle" b WHERE "accountId" = ${accountId} AND status = 'ACTIVE'))`,
};

export const adventureOf = defineRead(async (tx: Tx, accountIds: readonly string[]) => {
  const rows = await tx.sql<{ stored: StoredAdventure }[]>`
    SELECT (${adventurePart.select(Prisma.raw('player.id'))}) AS stored
    FROM unnest(${accountIds}::text[]) WITH ORDINALITY AS player(id, place) ORDER BY place`;
  return rows.map(({ stored }) => stored);
});
