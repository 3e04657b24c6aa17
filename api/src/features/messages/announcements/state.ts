import type { Announcement, Prisma } from '../../../core/database';

export const AnnouncementState = { SCHEDULED: 'SCHEDULED', LIVE: 'LIVE', ENDED: 'ENDED', OFF: 'OFF' } as const;
export type AnnouncementState = keyof typeof AnnouncementState;

/** A window includes its start and not its end. */
export function stateOf({ enabled, startsAt, endsAt }: Announcement, now: Date): AnnouncementState {
  if (!enabled) return 'OFF';
  if (endsAt && endsAt <= now) return 'ENDED';
  return startsAt && startsAt > now ? 'SCHEDULED' : 'LIVE';
}

export function whereState(state: AnnouncementState, now: Date): Prisma.AnnouncementWhereInput {
  const started = { OR: [{ startsAt: null }, { startsAt: { lte: now } }] };
  const unended = { OR: [{ endsAt: null }, { endsAt: { gt: now } }] };
  return {
    OFF: { enabled: false },
    ENDED: { enabled: true, endsAt: { lte: now } },
    SCHEDULED: { enabled: true, startsAt: { gt: now } },
    LIVE: { enabled: true, AND: [started, unended] },
  }[state];
}
