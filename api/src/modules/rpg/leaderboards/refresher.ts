import { setImmediate as breathe } from 'node:timers/promises';
import type { Release } from '../../../content';
import { SECOND } from '../../../core/clock';
import { Prisma, type LeaderboardState, type Tx } from '../../../core/database';
import type { Services } from '../../../core/services';
import { formulaOf } from '../character-sheets';
import { LeaderboardSettings } from './settings';
import { rescore } from './standings';

const LONGEST_WAIT = 5 * SECOND;
/** The embedded database serves nobody else during a step. */
const CHARACTERS_PER_STEP = { embedded: 200, server: 2000 };

const STATE = { id: 1 };

const charactersFreed = ({ bansUpTo }: LeaderboardState, now: Date) => Prisma.sql`
  "Character" c JOIN "Account" a ON a.id = c."accountId" WHERE a."bannedUntil" > ${bansUpTo ?? now} AND a."bannedUntil" <= ${now}`;

/** A ban shows at once, and so does its end, however young the boards are. */
async function isFresh(reader: Tx, state: LeaderboardState | null, release: Release, now: Date): Promise<boolean> {
  if (!state || !isYoung(state, release, now)) return false;
  const [bans] = await reader.sql<{ changed: boolean }[]>`
    SELECT EXISTS (SELECT FROM "StaleStanding" WHERE urgent) OR EXISTS (SELECT FROM ${charactersFreed(state, now)}) AS changed`;
  return !bans?.changed;
}

function isYoung(state: LeaderboardState, release: Release, now: Date): boolean {
  if (!state.refreshedAt || state.sweptUpTo !== null || state.formula !== formulaOf(release)) return false;
  const age = now.getTime() - state.refreshedAt.getTime();
  // A clock a little ahead is another process's; one far ahead has been set back since.
  return Math.abs(age) < release.settings(LeaderboardSettings).leaderboardMaxAgeSeconds * SECOND;
}

/** The lock makes processes take turns, each going on where the last stopped, so that nothing is done twice. */
async function lockState(tx: Tx): Promise<LeaderboardState> {
  await tx.exec`SELECT pg_advisory_xact_lock(hashtext('leaderboards'))`;
  const state = await tx.leaderboardState.findUnique({ where: STATE });
  return state ?? tx.leaderboardState.create({ data: { ...STATE, formula: '' } });
}

async function takeStale(tx: Tx, size: number): Promise<string[]> {
  const taken = await tx.sql<{ id: string }[]>`
    DELETE FROM "StaleStanding" WHERE "characterId" = ANY(ARRAY(SELECT "characterId" FROM "StaleStanding" LIMIT ${size}))
    RETURNING "characterId" AS id`;
  return taken.map(({ id }) => id);
}

async function takeNext(tx: Tx, after: string, size: number): Promise<string[]> {
  const next = await tx.sql<{ id: string }[]>`SELECT id FROM "Character" WHERE id > ${after} ORDER BY id LIMIT ${size}`;
  const ids = next.map(({ id }) => id);
  await tx.exec`DELETE FROM "StaleStanding" WHERE "characterId" = ANY(${ids}::text[])`;
  return ids;
}

/** One short transaction. A new formula has every character scored again; otherwise only those that changed are. */
async function step(tx: Tx, { content, clock, db }: Services): Promise<'done' | 'more' | 'behind'> {
  const state = await lockState(tx);
  const release = content.live;
  if ((await tx.contentState.findFirstOrThrow()).liveVersion > release.version) return 'behind';
  const now = clock.now();
  if (await isFresh(tx, state, release, now)) return 'done';
  await tx.exec`
    INSERT INTO "StaleStanding" SELECT c.id, true FROM ${charactersFreed(state, now)}
    ON CONFLICT ("characterId") DO UPDATE SET urgent = true`;

  const size = CHARACTERS_PER_STEP[db.kind];
  const formula = formulaOf(release);
  const after = formula === state.formula ? state.sweptUpTo : '';
  const ids = after === null ? await takeStale(tx, size) : await takeNext(tx, after, size);
  await rescore(tx, release, ids, now);

  const isDone = after === null && ids.length < size;
  const sweptUpTo = after === null ? null : (ids[size - 1] ?? null);
  await tx.leaderboardState.update({
    where: STATE,
    data: { formula, sweptUpTo, bansUpTo: now, ...(isDone && { refreshedAt: now }) },
  });
  return isDone ? 'done' : 'more';
}

/** Refreshes the standings when they are asked for and too old, and at no other time. */
class Refresher {
  private stepping?: Promise<boolean>;
  private isUnfinished = false;

  constructor(private readonly services: Services) {}

  /** False when the wait ran out. The refresh then goes on in the background. */
  async ensureFresh(): Promise<boolean> {
    const { db, content, clock } = this.services;
    const state = await db.client.leaderboardState.findUnique({ where: STATE });
    if (await isFresh(db.client, state, content.live, clock.now())) return true;
    const deadline = performance.now() + LONGEST_WAIT;
    // A step that is under way may have judged by an earlier release or time.
    await this.stepping;
    while (performance.now() < deadline) if (await this.advance()) return true;
    this.isUnfinished = true;
    return false;
  }

  async finish(stopping: AbortSignal): Promise<void> {
    while (this.isUnfinished && !stopping.aborted) if (await this.advance()) this.isUnfinished = false;
  }

  /** Requests that wait share each step. */
  private advance(): Promise<boolean> {
    return (this.stepping ??= this.takeStep().finally(() => (this.stepping = undefined)));
  }

  private async takeStep(): Promise<boolean> {
    const outcome = await this.services.db.transaction((tx) => step(tx, this.services));
    if (outcome === 'behind') await this.services.content.refresh();
    await breathe();
    return outcome === 'done';
  }
}

const refreshers = new WeakMap<Services, Refresher>();

export function refresherOf(services: Services): Refresher {
  const refresher = refreshers.get(services) ?? new Refresher(services);
  refreshers.set(services, refresher);
  return refresher;
}
