import type { Content } from '../../../content';
import { isWithin } from '../../../core/clock';
import type { Reader } from '../../../core/database';
import { recordOf } from '../../players/state';
import { gameDays, type GameDays } from '../../shared/settings';
import { RewardCalendar } from './reward-calendar';
import type { CalendarStanding } from './types';

export const KIND = 'rewardCalendar';

/** A player's last claim on one calendar. */
export type Claim = {
  calendarId: string;
  /** From 1. */
  day: number;
  claimedAt: string;
  /** The game's date then. No date pays twice, wherever a publish moves its turn. */
  date: string;
  /** The end of the day after, as days turned then. So a publish that moves their turn breaks no streak. */
  streakUntil: string;
};

export const lastClaimOf = (accountId: string, calendarId: string) => recordOf(accountId, KIND, calendarId);

/** How many of its days count as claimed on a day when the player has yet to claim. */
function daysKept(calendar: RewardCalendar, last: Claim, isUnbroken: boolean): number {
  const { counting, afterLastDay, days } = calendar;
  const isThrough = last.day >= days.length;
  if (isThrough && afterLastDay === 'STOP') return days.length;
  if (counting === 'STREAK' && !isUnbroken) return 0;
  return isThrough ? (afterLastDay === 'START_OVER' ? 0 : days.length - 1) : last.day;
}

/** The start of the first day after the claim that has a later date. */
function nextTurn(days: GameDays, { claimedAt, date }: Claim): Date {
  let day = days.dayOf(new Date(claimedAt));
  while (day.key < date) day = days.dayOf(day.endsAt);
  return day.endsAt;
}

export function standingOf(content: Content, calendar: RewardCalendar, now: Date, stored?: Claim): CalendarStanding {
  const { id: calendarId, days, startsAt, endsAt } = calendar;
  const last = stored && isWithin(new Date(stored.claimedAt), startsAt, null) ? stored : undefined;
  if (!last) return { calendarId, claimedDays: 0, canClaim: true, nextClaimAt: null, lastClaimedAt: null };

  const lastClaimedAt = new Date(last.claimedAt);
  const turn = nextTurn(gameDays(content), last);
  if (now < turn) {
    const hasMore = daysKept(calendar, last, true) < days.length && isWithin(turn, null, endsAt);
    const claimedDays = Math.min(last.day, days.length);
    return { calendarId, claimedDays, canClaim: false, nextClaimAt: hasMore ? turn : null, lastClaimedAt };
  }
  const isUnbroken = now < new Date(last.streakUntil) || gameDays(content).dayOf(now).startsAt <= turn;
  const claimedDays = daysKept(calendar, last, isUnbroken);
  return { calendarId, claimedDays, canClaim: claimedDays < days.length, nextClaimAt: null, lastClaimedAt };
}

export const isOpen = ({ startsAt, endsAt }: RewardCalendar, now: Date) => isWithin(now, startsAt, endsAt);

/** Of the calendars that are open now, in their order. */
export function listStandings(
  read: Reader,
  content: Content,
  accountId: string,
  now: Date,
  calendars: readonly RewardCalendar[] = content.all(RewardCalendar),
): Promise<CalendarStanding[]> {
  const open = calendars.filter((calendar) => isOpen(calendar, now));
  return Promise.all(
    open.map(async (calendar) => {
      const { row } = await read(lastClaimOf(accountId, calendar.id));
      return standingOf(content, calendar, now, row?.data as Claim | undefined);
    }),
  );
}
