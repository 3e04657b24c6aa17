import { addTime, MINUTE } from '../../../core/clock';
import { defineWrite, Prisma, recordsetOf, type Presence, type Tx, type Write } from '../../../core/database';
import { UNKNOWN_CLIENT, type ClientInfo } from './client-info';

/** A request counts as being online for this long, and a longer pause ends an active period. */
const ACTIVE_FOR = 5 * MINUTE;
/** Activity is written at most this often, so a period may end up to this much before the player's last request. */
export const ACTIVITY_RESOLUTION = MINUTE;

export const activeUntilAfter = (request: Date): Date => addTime(request, ACTIVE_FOR);

export function isOnline(presence: Presence | null, now: Date): boolean {
  return presence !== null && (presence.activeUntil > now || presence.connectedUntil > now);
}

/** The condition of `isOnline`. The bound on `lastSeenAt` follows from the rest, and lets an index serve it. */
export function whereOnline(now: Date) {
  return {
    lastSeenAt: { gt: addTime(now, -ACTIVE_FOR) },
    OR: [{ activeUntil: { gt: now } }, { connectedUntil: { gt: now } }],
  } satisfies Prisma.PresenceWhereInput;
}

export type Described = Pick<Presence, 'clientVersion' | 'locale' | 'platform'>;

/** Whether the client says something else of itself than it last did. */
export function describesAnew(known: Described, { clientVersion, locale, platform }: ClientInfo): boolean {
  return (
    (clientVersion !== null && clientVersion !== known.clientVersion) ||
    (locale !== null && locale !== known.locale) ||
    (platform !== null && platform !== known.platform)
  );
}

export function isWorthRecording(known: Described & { activeUntil: Date }, client: ClientInfo, now: Date): boolean {
  return known.activeUntil <= addTime(now, ACTIVE_FOR - ACTIVITY_RESOLUTION) || describesAnew(known, client);
}

type Sighting = Pick<Presence, 'accountId' | 'lastSeenAt'> & ClientInfo & { activeUntil: Date | null };

const sightingOf = (accountId: string, now: Date, client?: ClientInfo): Sighting => ({
  accountId,
  lastSeenAt: now,
  activeUntil: client ? activeUntilAfter(now) : null,
  ...(client ?? UNKNOWN_CLIENT),
});

/**
 * Extends each account's current active period, or starts one. No period is extended across a whole maintenance
 * window, or the player would count as having been turned away.
 */
function storeSightings(sightings: Sighting[]): Prisma.Sql {
  const accountIds = sightings.map(({ accountId }) => accountId);
  return Prisma.sql`
    WITH seen AS (
      UPDATE "Presence" p SET
        "lastSeenAt" = s."lastSeenAt",
        "activeUntil" = coalesce(s."activeUntil", p."activeUntil"),
        address = coalesce(s.address, p.address),
        locale = coalesce(s.locale, p.locale),
        "clientVersion" = coalesce(s."clientVersion", p."clientVersion"),
        platform = coalesce(s.platform, p.platform)
      FROM ${recordsetOf('Presence', sightings)} s
      WHERE p."accountId" = s."accountId" AND p."accountId" = ANY(${accountIds}::text[])
      RETURNING p."accountId", p."lastSeenAt" AS at
    ), extended AS (
      UPDATE "ActivePeriod" p SET "endedAt" = greatest("endedAt", at) FROM seen
      WHERE p."accountId" = seen."accountId" AND p."accountId" = ANY(${accountIds}::text[])
        AND "endedAt" >= at - ${`${ACTIVE_FOR} ms`}::interval
        AND NOT EXISTS (SELECT FROM "MaintenanceWindow" w WHERE w."startsAt" > p."endedAt" AND w."endsAt" <= at)
      RETURNING p."accountId"
    )
    INSERT INTO "ActivePeriod" ("accountId", "startedAt", "endedAt")
    SELECT "accountId", at, at FROM seen WHERE "accountId" NOT IN (SELECT "accountId" FROM extended)
    ON CONFLICT DO NOTHING`;
}

const newSighting = defineWrite(storeSightings, ({ accountId }) => accountId);

export const activity = (accountId: string, now: Date, client: ClientInfo): Write =>
  newSighting(sightingOf(accountId, now, client));

/** At once, and for any number of players. Without a client, it is a connection's heartbeat. */
export async function recordActivity(writer: Tx, accountIds: string[], now: Date, client?: ClientInfo): Promise<void> {
  await writer.exec(storeSightings(accountIds.map((id) => sightingOf(id, now, client))));
}
