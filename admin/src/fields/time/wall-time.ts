import { fromAbsolute, parseDateTime, toCalendarDateTime, toZoned } from '@internationalized/date';

/** What a clock's reading means in a zone. Daylight saving leaves two candidates, the earlier one first. */
export interface Reading {
  kind: 'exact' | 'skipped' | 'repeated' | 'invalid';
  instants: string[];
}

const INVALID: Reading = { kind: 'invalid', instants: [] };
// A year that is still being typed arrives as 0002, 0020 and 0202.
const FULL_TEXT = /^[1-9]\d{3}-\d\d-\d\dT\d\d:\d\d$/;

/** An instant as the zone's clocks show it, in the form of a `datetime-local` input. */
export function toWallTime(instant: string, zone: string): string {
  const time = Date.parse(instant);
  return Number.isNaN(time) ? '' : toCalendarDateTime(fromAbsolute(time, zone)).toString().slice(0, 16);
}

export function readWallTime(text: string, zone: string): Reading {
  if (!FULL_TEXT.test(text)) return INVALID;
  try {
    const earlier = toZoned(parseDateTime(text), zone, 'earlier').toAbsoluteString();
    const later = toZoned(parseDateTime(text), zone, 'later').toAbsoluteString();
    if (earlier === later) return { kind: 'exact', instants: [earlier] };
    return { kind: toWallTime(earlier, zone) === text ? 'repeated' : 'skipped', instants: [earlier, later] };
  } catch {
    return INVALID;
  }
}
