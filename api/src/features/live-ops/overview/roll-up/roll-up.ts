import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { Tx } from '../../../../core/database';
import type { Services } from '../../../../core/services';
import { readTeamPolicy } from '../../../team/policy';
import { calendarOf, daysBetween, type Day } from '../days';
import { countPlayers, type PlayerDay } from './count-players';
import { addToTotals } from './count-totals';

const FACTS_AT_ONCE = 2000;

interface Fact {
  kind: string;
  at: Date;
  data: object;
}

function playerDaysOf({ kind, at, data }: Fact, dayOf: (instant: Date) => Day): PlayerDay[] {
  if (kind !== 'joined' && kind !== 'active') return [];
  const { accountId, until } = data as { accountId: string; until?: string };
  const days = daysBetween(dayOf(at), dayOf(until ? new Date(until) : at));
  return days.map((day) => ({ accountId, day, joined: kind === 'joined' }));
}

/**
 * A fact leaves the queue in the transaction that counts it, so it counts once. There is no cursor for a late commit
 * to fall behind: its facts are simply there on a later round. Says how many it took.
 */
async function countSome(tx: Tx, { playerData }: Services): Promise<number> {
  const [turn] = await tx.sql<{ mine: boolean }[]>`SELECT pg_try_advisory_xact_lock(hashtext('roll-up')) AS mine`;
  if (!turn?.mine) return 0;
  const facts = await tx.sql<Fact[]>`
    DELETE FROM "RollUpQueue" WHERE id = ANY(ARRAY(SELECT id FROM "RollUpQueue" ORDER BY id LIMIT ${FACTS_AT_ONCE}))
    RETURNING kind, at, data`;
  const dayOf = calendarOf((await readTeamPolicy(tx)).timeZone);

  const seen = facts.flatMap((fact) => playerDaysOf(fact, dayOf));
  if (seen.length > 0) await countPlayers(tx, seen);
  for (const [kind, totals] of playerData.flatMap((data) => Object.entries(data.totals ?? {}))) {
    const rows = facts.filter((fact) => fact.kind === kind).map(({ at, data }) => ({ ...data, day: dayOf(at) }));
    if (rows.length > 0) await addToTotals(tx, totals, rows);
  }
  return facts.length;
}

/** Whether far more is queued than one round takes, as after an upgrade. */
export async function isCatchingUp(reader: Tx): Promise<boolean> {
  const beyond = await reader.sql<unknown[]>`
    SELECT 1 FROM "RollUpQueue" ORDER BY id OFFSET ${10 * FACTS_AT_ONCE} LIMIT 1`;
  return beyond.length > 0;
}

/** Counts what is queued, unless another process is at it. */
export async function rollUp(services: Services, stopping?: AbortSignal): Promise<void> {
  const { db } = services;
  const queued = await db.client.sql<unknown[]>`SELECT 1 FROM "RollUpQueue" ORDER BY id LIMIT 1`;
  if (queued.length === 0) return;
  while (!stopping?.aborted && (await db.transaction((tx) => countSome(tx, services))) === FACTS_AT_ONCE)
    await yieldToEventLoop();
}
