export const MAX_DAYS = 366;
const DEFAULT_DAYS = 30;
const DAY = 86_400_000;

const isDay = (text: string) =>
  /^2\d{3}-\d\d-\d\d$/.test(text) && new Date(Date.parse(text) || 0).toISOString().startsWith(text);
const isLength = (days: number) => Number.isInteger(days) && days >= 1 && days <= MAX_DAYS;

/** How many days the dates span with both ends, or null if they make no range that can be shown. */
export function lengthOf(from: string, to: string): number | null {
  const days = (Date.parse(to) - Date.parse(from)) / DAY + 1;
  return isDay(from) && isDay(to) && isLength(days) ? days : null;
}

/** From `?days=7` or `?from=…&to=…`. An edited or outdated link opens the usual range. */
export function readRange(params: URLSearchParams): { days: number; to?: string } {
  const to = params.get('to') ?? '';
  const chosen = lengthOf(params.get('from') ?? '', to);
  if (chosen) return { days: chosen, to };
  const days = Number(params.get('days'));
  return { days: isLength(days) ? days : DEFAULT_DAYS };
}

/** With both ends. */
export const daysOf = ({ from, to }: { from: string; to: string }): string[] =>
  Array.from({ length: lengthOf(from, to) ?? 0 }, (_, index) =>
    new Date(Date.parse(from) + index * DAY).toISOString().slice(0, 10),
  );
