import { Prisma, type Tx } from '../../../core/database';
import type { Services } from '../../../core/services';
import { countAbove, countAll, recount } from '../../shared/ranking';

// A post writes the player's own row and marks it as due, so players share no row. A chore moves the due scores into
// the counted tree. Until then, a reader corrects the tree by them, which makes every rank exact at once.

/** For `dueAt`, whatever any process's clock says. */
export const AT_ONCE = Prisma.sql`'epoch'::timestamptz`;
/** For `hiddenUntil`. The trigger on bans writes the same. */
export const FOR_GOOD = Prisma.sql`'9999-01-01Z'::timestamptz`;

/** The embedded database serves nobody else during a step. */
export const SCORES_PER_STEP = { embedded: 200, server: 2000 };

export const isShown = (now: Date) => Prisma.sql`coalesce("hiddenUntil" <= ${now}, true)`;

/** The part of a WITH clause that `rankOf` and `countShown` need. It is read by its own index, for all periods. */
export const uncounted = (now: Date) => Prisma.sql`uncounted AS MATERIALIZED (
  SELECT "periodId", counted AS was, CASE WHEN ${isShown(now)} THEN merit END AS merit
  FROM "Score" WHERE "dueAt" <= ${now} ORDER BY "dueAt")`;

/** A column comes with the name of its table. */
export const rankOf = (periodId: string | Prisma.Sql, merit: Prisma.Sql) => Prisma.sql`(
  SELECT 1 + ${countAbove(periodId, merit)} + (
    SELECT (count(*) FILTER (WHERE u.merit > ${merit}) - count(*) FILTER (WHERE u.was > ${merit}))::int
    FROM uncounted u WHERE u."periodId" = ${periodId}))`;

export const countShown = (periodId: string | Prisma.Sql) => Prisma.sql`(
  SELECT ${countAll(periodId)} + (count(u.merit) - count(u.was))::int FROM uncounted u WHERE u."periodId" = ${periodId})`;

async function recountInTurn(tx: Tx, parts: Prisma.Sql): Promise<number> {
  await tx.exec`SELECT pg_advisory_xact_lock(hashtext('counting score boards'))`;
  return recount(tx, parts);
}

/** It waits for no score's lock, so it cannot deadlock with a player's command. */
const dueScores = (now: Date, limit: number) => Prisma.sql`changed AS (
  SELECT id, "periodId" AS board, counted AS was, CASE WHEN ${isShown(now)} THEN merit END AS score
  FROM "Score" WHERE "dueAt" <= ${now} ORDER BY "dueAt" LIMIT ${limit} FOR NO KEY UPDATE SKIP LOCKED
), marked AS (
  UPDATE "Score" s SET counted = changed.score,
    "hiddenUntil" = CASE WHEN changed.score IS NULL THEN "hiddenUntil" END,
    "dueAt" = CASE WHEN changed.score IS NULL THEN "hiddenUntil" END
  FROM changed WHERE s.id = changed.id
)`;

export async function countDueScores({ db, clock }: Services, stopping: AbortSignal): Promise<void> {
  const due = await db.client.sql<unknown[]>`
    SELECT id FROM "Score" WHERE "dueAt" <= ${clock.now()} ORDER BY "dueAt" LIMIT 1`;
  const size = SCORES_PER_STEP[db.kind];
  for (let isBusy = due.length > 0; isBusy && !stopping.aborted;) {
    isBusy = (await db.transaction((tx) => recountInTurn(tx, dueScores(clock.now(), size)))) === size;
  }
}

/** The only way to delete scores, since their counts must go with them. Says how many there were. */
export const deleteScores = (tx: Tx, condition: Prisma.Sql): Promise<number> =>
  recountInTurn(
    tx,
    Prisma.sql`changed AS (
      DELETE FROM "Score" WHERE ${condition} RETURNING "periodId" AS board, counted AS was, null::bigint AS score)`,
  );
