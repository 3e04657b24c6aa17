import { fromDate } from '@internationalized/date';
import { DAY } from '../../../core/clock';
import type { Campaign } from '../../../core/database';

export type Schedule = Pick<Campaign, 'startsAt' | 'endsAt' | 'repeatsWeekly' | 'repeatsUntil' | 'timeZone'>;

/** It includes its start and not its end. */
export interface Window {
  startsAt: Date;
  endsAt: Date | null;
}

const WEEK = 7 * DAY;

/** The window that is open at this time, if any, and then those to come. One that repeats may go on for ever. */
export function* windowsFrom(schedule: Schedule, time: Date): Generator<Window, undefined> {
  const { startsAt, endsAt, repeatsWeekly, repeatsUntil, timeZone } = schedule;
  if (!repeatsWeekly || !endsAt) {
    if (!endsAt || endsAt > time) yield { startsAt, endsAt };
    return;
  }
  const later = (first: Date, weeks: number) =>
    weeks
      ? fromDate(first, timeZone ?? 'UTC')
          .add({ weeks })
          .toDate()
      : first;
  // A week early, since the clocks may have changed.
  for (let weeks = Math.max(0, Math.floor((time.getTime() - endsAt.getTime()) / WEEK) - 1); ; weeks++) {
    const [start, fullEnd] = [later(startsAt, weeks), later(endsAt, weeks)];
    if (repeatsUntil && start >= repeatsUntil) return;
    const end = repeatsUntil && repeatsUntil < fullEnd ? repeatsUntil : fullEnd;
    if (end > time && end > start) yield { startsAt: start, endsAt: end };
  }
}

/** The window that is open at this time, or else the next. Undefined once the last has closed. */
export const windowAt = (schedule: Schedule, time: Date): Window | undefined =>
  windowsFrom(schedule, time).next().value;
