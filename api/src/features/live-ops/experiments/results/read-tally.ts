import { LRUCache } from 'lru-cache';
import type { Chore } from '../../../../core/background';
import { SECOND } from '../../../../core/clock';
import { Prisma, type Campaign, type Tx } from '../../../../core/database';
import type { Scope, Services } from '../../../../core/services';
import { tally, type Tally } from './tally';

/** Up to this many players are counted afresh for every request. */
const SMALL = 5000;
/** From the start of a count, so that a slow one and the console's polling still fit in a minute. */
const KEPT_FOR = 45 * SECOND;

const recent = new WeakMap<Services, LRUCache<string, { since: number; counting: Promise<Tally> }>>();

/** Up to its end, which is earlier than `endedAt` when a stopped server has missed it. */
function count(reader: Tx, { catalog }: Pick<Scope, 'catalog'>, experiment: Campaign, now: Date): Promise<Tally> {
  const { metric, endedAt, endsAt, repeatsWeekly, repeatsUntil } = experiment;
  const [reached, planned] = [endedAt ?? now, repeatsWeekly ? repeatsUntil : endsAt];
  const until = planned && planned < reached ? planned : reached;
  return tally(reader, experiment, catalog.metrics[metric ?? ''], { until, now });
}

/** The first to be stored stands, whatever happens to the records afterwards. */
export async function storeResult(tx: Tx, scope: Pick<Scope, 'catalog'>, ended: Campaign, now: Date): Promise<Tally> {
  const counted = await count(tx, scope, ended, now);
  const [stored] = await tx.sql<{ result: Tally }[]>`
    UPDATE "Campaign" SET result = coalesce(result, ${JSON.stringify(counted)}::jsonb)
    WHERE id = ${ended.id} RETURNING result`;
  return stored?.result ?? counted;
}

/** Those who ask about a large experiment share one count. */
export async function readTally(services: Services, experiment: Campaign): Promise<Tally> {
  if (experiment.result) return experiment.result as unknown as Tally;
  const { db, clock } = services;
  const now = clock.now();
  const countNow = () => (experiment.endedAt ? storeResult : count)(db.client, services, experiment, now);
  const players = await db.client.enrolment.count({ where: { campaignId: experiment.id }, take: SMALL + 1 });
  if (players <= SMALL) return countNow();

  const known = recent.get(services) ?? new LRUCache({ max: 100 });
  recent.set(services, known);
  const key = `${experiment.id} ${experiment.endedAt !== null}`;
  const earlier = known.get(key);
  if (earlier && Math.abs(now.getTime() - earlier.since) < KEPT_FOR) return earlier.counting;
  const counting = countNow();
  known.set(key, { since: now.getTime(), counting });
  counting.catch(() => known.delete(key));
  return counting;
}

/** Apart from the command that ends an experiment, which must not hold the draft's lock while a million are counted. */
export const storingResults: Chore = {
  name: 'results of experiments',
  every: 5 * SECOND,
  async run(services, stopping) {
    const where = { metric: { not: null }, endedAt: { not: null }, result: { equals: Prisma.DbNull } };
    for (const experiment of await services.db.client.campaign.findMany({ where })) {
      if (!stopping.aborted) await readTally(services, experiment);
    }
  },
};
