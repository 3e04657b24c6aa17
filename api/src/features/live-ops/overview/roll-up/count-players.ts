import type { Tx } from '../../../../core/database';
import type { Day } from '../days';

export interface PlayerDay {
  accountId: string;
  day: Day;
  joined: boolean;
}

/** A player's joining is queued before anything that they do, so it is here by the time that they return. */
export async function countPlayers(tx: Tx, seen: PlayerDay[]): Promise<void> {
  const firstSeen = await tx.sql<PlayerDay[]>`
    INSERT INTO "RollUpPlayerDay" ("accountId", day, joined)
    SELECT "accountId", day, bool_or(joined)
    FROM jsonb_to_recordset(${JSON.stringify(seen)}::jsonb) AS seen("accountId" text, day date, joined boolean)
    GROUP BY 1, 2
    ON CONFLICT DO NOTHING RETURNING "accountId", to_char(day, 'YYYY-MM-DD') AS day, joined`;

  await tx.exec`
    WITH seen AS (
      SELECT * FROM jsonb_to_recordset(${JSON.stringify(firstSeen)}::jsonb)
        AS seen("accountId" text, day date, joined boolean)
    ), counts (day, players, joined, day1, day7) AS (
      SELECT day, 1, joined::int, 0, 0 FROM seen
      UNION ALL
      SELECT seen.day - later, 0, 0, (later = 1)::int, (later = 7)::int FROM seen, (VALUES (1), (7)) AS days(later)
      WHERE (SELECT joined FROM "RollUpPlayerDay" p WHERE p."accountId" = seen."accountId" AND p.day = seen.day - later)
    )
    INSERT INTO "RollUpDay" AS total (day, players, "newPlayers", "returnedDay1", "returnedDay7")
    SELECT day, sum(players), sum(joined), sum(day1), sum(day7) FROM counts GROUP BY 1
    ON CONFLICT (day) DO UPDATE SET
      players = total.players + EXCLUDED.players,
      "newPlayers" = total."newPlayers" + EXCLUDED."newPlayers",
      "returnedDay1" = total."returnedDay1" + EXCLUDED."returnedDay1",
      "returnedDay7" = total."returnedDay7" + EXCLUDED."returnedDay7"`;
}
