import { addTime, MINUTE } from '../../../core/clock';
import type { Presence, Prisma, Tx } from '../../../core/database';
import { UNKNOWN_CLIENT, type ClientInfo } from './client-info';

/** A request counts as being online for this long, and a longer pause ends an active period. */
const ACTIVE_FOR = 5 * MINUTE;
/** Activity is written at most this often, so a period may end up to this much before the player's last request. */
export const ACTIVITY_RESOLUTION = MINUTE;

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

export function isWorthRecording(
  known: Pick<Presence, 'activeUntil' | 'clientVersion' | 'locale'>,
  { clientVersion, locale }: ClientInfo,
  now: Date,
): boolean {
  return (
    known.activeUntil <= addTime(now, ACTIVE_FOR - ACTIVITY_RESOLUTION) ||
    (clientVersion !== null && clientVersion !== known.clientVersion) ||
    (locale !== null && locale !== known.locale)
  );
}

/**
 * Extends each account's current active period, or starts one. Without a client, it is a connection's heartbeat.
 * No period is extended across a whole maintenance window, or the player would count as having been turned away.
 */
export async function recordActivity(writer: Tx, accountIds: string[], now: Date, client?: ClientInfo): Promise<void> {
  const { address, locale, clientVersion, platform } = client ?? UNKNOWN_CLIENT;
  const activeUntil = client ? addTime(now, ACTIVE_FOR) : null;
  await writer.$executeRaw`
    WITH seen AS (
      UPDATE "Presence" SET
        "lastSeenAt" = ${now},
        "activeUntil" = coalesce(${activeUntil}::timestamptz, "activeUntil"),
        address = coalesce(${address}::text, address),
        locale = coalesce(${locale}::text, locale),
        "clientVersion" = coalesce(${clientVersion}::text, "clientVersion"),
        platform = coalesce(${platform}::text, platform)
      WHERE "accountId" = ANY(${accountIds}::text[]) RETURNING "accountId"
    ), extended AS (
      UPDATE "ActivePeriod" p SET "endedAt" = greatest("endedAt", ${now}) FROM seen
      WHERE p."accountId" = seen."accountId" AND "endedAt" >= ${addTime(now, -ACTIVE_FOR)}
        AND NOT EXISTS (SELECT FROM "MaintenanceWindow" w WHERE w."startsAt" > p."endedAt" AND w."endsAt" <= ${now})
      RETURNING p."accountId"
    )
    INSERT INTO "ActivePeriod" ("accountId", "startedAt", "endedAt")
    SELECT "accountId", ${now}, ${now} FROM seen WHERE "accountId" NOT IN (SELECT "accountId" FROM extended)
    ON CONFLICT DO NOTHING`;
}
