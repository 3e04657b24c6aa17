import { fromAbsolute, getDayOfWeek, toCalendarDate, type CalendarDate } from '@internationalized/date';

/** A locale whose weeks start on Monday, as those of purchase limits do. */
const MONDAY_FIRST = 'en-GB';

export interface Span {
  startsAt: string;
  endsAt?: string | null;
  openEnded: boolean;
}

/** An entry's stretch of one week. `from` and `to` count days from Monday, and both are included. */
export interface Bar<Entry> {
  entry: Entry;
  from: number;
  to: number;
  lane: number;
  startsHere: boolean;
  endsHere: boolean;
}

/** The Monday of each week that holds a day of this month. */
export function mondaysOf(month: CalendarDate): CalendarDate[] {
  const first = month.subtract({ days: getDayOfWeek(month, MONDAY_FIRST) });
  const next = month.add({ months: 1 });
  return [0, 1, 2, 3, 4, 5].map((weeks) => first.add({ weeks })).filter((monday) => monday.compare(next) < 0);
}

const dayOf = (time: number, zone: string) => toCalendarDate(fromAbsolute(time, zone));

/** A span does not include its end, so one that ends at midnight does not reach into the next day. */
function daysOf({ startsAt, endsAt, openEnded }: Span, monday: CalendarDate, zone: string): [number, number] {
  const start = Date.parse(startsAt);
  const last = endsAt ? Math.max(start, Date.parse(endsAt) - 1) : start;
  return [dayOf(start, zone).compare(monday), openEnded ? Infinity : dayOf(last, zone).compare(monday)];
}

/** Gives each entry the highest lane that is free on all of its days. Longer ones choose first. */
export function barsOf<Entry extends Span>(entries: Entry[], monday: CalendarDate, zone: string): Bar<Entry>[] {
  const stretches = entries
    .map((entry) => {
      const [first, last] = daysOf(entry, monday, zone);
      return { entry, from: Math.max(first, 0), to: Math.min(last, 6), startsHere: first >= 0, endsHere: last <= 6 };
    })
    .filter(({ from, to }) => from <= to)
    .sort((a, b) => b.to - b.from - (a.to - a.from));
  const bars: Bar<Entry>[] = [];
  for (const stretch of stretches) {
    const taken = new Set(
      bars.filter(({ from, to }) => from <= stretch.to && to >= stretch.from).map(({ lane }) => lane),
    );
    let lane = 0;
    while (taken.has(lane)) lane++;
    bars.push({ ...stretch, lane });
  }
  return bars.sort((a, b) => a.from - b.from || a.lane - b.lane);
}
