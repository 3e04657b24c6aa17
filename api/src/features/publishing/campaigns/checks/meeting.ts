import { addTime, DAY } from '../../../../core/clock';
import { windowAt } from '../../audiences';
import type { Terms } from '../terms';

/** Weekly windows in two zones may meet only while one of them has daylight saving, so a whole year is looked at. */
const HORIZON = 380 * DAY;

function windowsMeet(a: Terms, b: Terms, now: Date): boolean {
  let time = new Date(Math.max(now.getTime(), a.startsAt.getTime(), b.startsAt.getTime()));
  for (const last = addTime(time, HORIZON); time < last;) {
    const [first, second] = [windowAt(a, time), windowAt(b, time)];
    if (!first || !second) return false;
    const start = first.startsAt > second.startsAt ? first.startsAt : second.startsAt;
    if ([first, second].every(({ endsAt }) => !endsAt || endsAt > start)) return true;
    time = start;
  }
  return false;
}

const excludes = (a: Terms, b: Terms) => a.exceptSegmentId !== null && a.exceptSegmentId === b.segmentId;

/** Whether one player may be served both at once. Two different segments may always share a player. */
export const canMeet = (a: Terms, b: Terms, now: Date): boolean =>
  !excludes(a, b) && !excludes(b, a) && windowsMeet(a, b, now);
