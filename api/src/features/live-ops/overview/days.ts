import { DAY, MINUTE } from '../../../core/clock';

/** A calendar date, such as 2030-01-31. */
export type Day = string;

/** Every zone's midnight falls on a quarter of an hour. The trigger on active periods counts on that too. */
const QUARTER = 15 * MINUTE;

const formats = new Map<string, Intl.DateTimeFormat>();

/** Says on which day an instant falls in this zone. Make one for a batch of work: it remembers its answers. */
export function calendarOf(timeZone: string): (instant: Date) => Day {
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
  formats.set(timeZone, format);
  const known = new Map<number, Day>();
  return (instant) => {
    const quarter = Math.floor(instant.getTime() / QUARTER);
    let day = known.get(quarter);
    if (!day) {
      const parts = format.formatToParts(instant);
      day = ['year', 'month', 'day'].map((name) => parts.find(({ type }) => type === name)?.value).join('-');
      known.set(quarter, day);
    }
    return day;
  };
}

export const addDays = (day: Day, days: number): Day =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

export const countDays = (from: Day, to: Day) => (Date.parse(to) - Date.parse(from)) / DAY + 1;

/** With both ends. */
export const daysBetween = (from: Day, to: Day): Day[] =>
  Array.from({ length: countDays(from, to) }, (_, index) => addDays(from, index));

export function isDay(text: string): boolean {
  return /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** The first instant of a day, which is not midnight where the clocks skip that. */
export function startOfDay(day: Day, dayOf: (instant: Date) => Day): Date {
  let [before, within] = [Date.parse(day) - DAY, Date.parse(day) + DAY];
  while (within - before > QUARTER) {
    const middle = before + Math.floor((within - before) / QUARTER / 2) * QUARTER;
    if (dayOf(new Date(middle)) < day) before = middle;
    else within = middle;
  }
  return new Date(within);
}
