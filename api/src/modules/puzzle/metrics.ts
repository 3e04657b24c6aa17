import { Prisma } from '../../core/database';
import type { MetricSpec } from '../../hooks/metrics';

/** First clears alone, so that replays and progress set by staff add nothing. */
export const levelsCleared: MetricSpec = {
  label: ['Levels cleared', '通关数'],
  unit: 'AMOUNT',
  records: ({ until }) => Prisma.sql`
    SELECT counted.*, 1 AS amount FROM counted JOIN "LevelRecord" USING ("accountId")
    WHERE "firstClearedAt" BETWEEN "servedAt" AND ${until}`,
};
