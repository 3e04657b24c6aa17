import { addTime, DAY } from '../../../core/clock';
import { Prisma } from '../../../core/database';
import type { Services } from '../../../core/services';
import { deleteScores, SCORES_PER_STEP } from './counts';
import { ScoreBoard, seriesOf } from './score-board';

const KEPT_FOR = 35 * DAY;

/** Deletes the periods that were paid long ago, and those without an end whose board has long been gone. */
export async function pruneOldPeriods({ db, clock, content }: Services, stopping: AbortSignal): Promise<void> {
  const now = clock.now();
  const isUsed = Prisma.sql`(series = ANY(${content.live.all(ScoreBoard).map(seriesOf)}::text[]))`;
  await db.client.exec`
    UPDATE "ScorePeriod" SET "unusedSince" = CASE WHEN NOT ${isUsed} THEN ${now}::timestamptz END
    WHERE "endsAt" IS NULL AND ${isUsed} = ("unusedSince" IS NOT NULL)`;
  const old = await db.client.sql<{ id: string }[]>`
    SELECT id FROM "ScorePeriod" WHERE coalesce("finishedAt", "unusedSince") < ${addTime(now, -KEPT_FOR)}`;

  const size = SCORES_PER_STEP[db.kind];
  for (const { id } of old) {
    const some = Prisma.sql`id = ANY(ARRAY(SELECT id FROM "Score" WHERE "periodId" = ${id} LIMIT ${size}))`;
    while (!stopping.aborted && (await db.transaction((tx) => deleteScores(tx, some))) > 0);
    await db.client.scorePeriod.deleteMany({ where: { id, scores: { none: {} } } });
  }
}
