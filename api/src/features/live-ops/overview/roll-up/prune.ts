import type { Retention } from '../../../../core/background';
import { DAY } from '../../../../core/clock';
import { Prisma } from '../../../../core/database';

/** Day-7 retention looks a week back, and a zone's date may differ from UTC's. */
const PLAYER_DAYS_KEPT = 10 * DAY;

/** A backlog keeps the days that it will look at. */
export const oldPlayerDays: Retention = {
  name: 'counted days',
  table: 'RollUpPlayerDay',
  keptFor: PLAYER_DAYS_KEPT,
  since: (cutoff) => Prisma.sql`day < least(${cutoff}::timestamptz,
    (SELECT min(at) FROM "RollUpQueue" WHERE kind = 'active') - ${PLAYER_DAYS_KEPT}::float8 * interval '1 millisecond')::date`,
};
