import { addTime, DAY } from '../../../../core/clock';
import { Prisma, type Campaign, type Tx } from '../../../../core/database';
import type { MetricSpec } from '../../../../hooks/metrics';
import type { Sample } from './statistics';

/** `size` leaves out those of its `players` who cannot be measured, or not yet. */
export interface ArmTally extends Sample {
  /** 0 is the control. */
  arm: number;
  players: number;
}

export interface Tally {
  /** An ISO time, up to which it counts. */
  until: string;
  /** Only those that have players. */
  arms: ArmTally[];
}

/** One statement, so that its players and their records are of one moment. Without a metric, nobody is measured. */
export async function tally(
  reader: Tx,
  { id, currencyId }: Pick<Campaign, 'id' | 'currencyId'>,
  metric: MetricSpec | undefined,
  { until, now }: { until: Date; now: Date },
): Promise<Tally> {
  const first = metric?.keptFor ? addTime(now, DAY - metric.keptFor) : new Date(0);
  const last = metric ? addTime(until, -(metric.knownAfter ?? 0)) : new Date(0);
  const records = metric?.records({ until, currencyId }) ?? Prisma.sql`SELECT counted.*, 0 AS amount FROM counted`;
  const value = metric?.unit === 'SHARE' ? Prisma.sql`1` : Prisma.sql`sum(amount)::float8`;
  const arms = await reader.sql<ArmTally[]>`
    WITH counted AS NOT MATERIALIZED (
      SELECT "accountId", arm, at AS "servedAt" FROM "Enrolment"
      WHERE "campaignId" = ${id} AND at BETWEEN ${first} AND ${last}
    ), sums AS (
      SELECT arm, count(*) AS doers, sum(value) AS sum, sum(value * value) AS squares
      FROM (SELECT arm, ${value} AS value FROM (${records}) records GROUP BY "accountId", arm) players
      WHERE value <> 0 GROUP BY arm
    ), sizes AS (
      SELECT arm, count(*) AS players, count(*) FILTER (WHERE at BETWEEN ${first} AND ${last}) AS size
      FROM "Enrolment" WHERE "campaignId" = ${id} AND at <= ${until} GROUP BY arm
    )
    SELECT arm, players::int, size::int, coalesce(doers, 0)::int AS doers,
      coalesce(sum, 0)::float8 AS sum, coalesce(squares, 0)::float8 AS "sumOfSquares"
    FROM sizes LEFT JOIN sums USING (arm) ORDER BY arm`;
  return { until: until.toISOString(), arms };
}
