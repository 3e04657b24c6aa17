import { addTime, DAY } from '../../../../core/clock';
import { deleteInChunks } from '../../../../core/housekeeping';
import type { Services } from '../../../../core/services';

/** Day-7 retention looks a week back, and a zone's date may differ from UTC's. */
const PLAYER_DAYS_KEPT = 10 * DAY;

/** A backlog keeps the days that it will look at. */
export async function prunePlayerDays({ db, clock }: Services): Promise<void> {
  const now = clock.now();
  const { _min: oldest } = await db.client.rollUpQueue.aggregate({ where: { kind: 'active' }, _min: { at: true } });
  const cutoff = addTime(oldest.at && oldest.at < now ? oldest.at : now, -PLAYER_DAYS_KEPT);
  await deleteInChunks(
    (limit) => db.client.$executeRaw`
      DELETE FROM "RollUpPlayerDay" WHERE ("accountId", day) IN
        (SELECT "accountId", day FROM "RollUpPlayerDay" WHERE day < ${cutoff}::timestamptz::date LIMIT ${limit})`,
  );
}
