import { localeOf, useLanguage, type ChartPoint } from '../../../../ui';
import { useText } from './messages';
import type { Figures } from './use-overview';

/** A day is a date without a zone, which JavaScript reads as midnight UTC. */
export function useDayFormat(options: Intl.DateTimeFormatOptions = {}) {
  return new Intl.DateTimeFormat(localeOf(useLanguage()), {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
    ...options,
  });
}

/** Lays days along a chart's axis, with the releases marked. */
export function useDayPoints(today: string, releases: Figures['releaseMarks'] = []) {
  const t = useText();
  const [short, long] = [useDayFormat(), useDayFormat({ weekday: 'short', year: 'numeric' })];
  const marks = new Map(
    releases.map((release) => [
      release.day,
      { label: `v${release.version}`, text: t(release.count > 1 ? 'releases' : 'release', release) },
    ]),
  );
  return <Row extends { day: string }>(rows: Row[], valuesOf: (row: Row) => ChartPoint['values']): ChartPoint[] =>
    rows.map((row) => ({
      label: short.format(new Date(row.day)),
      title: long.format(new Date(row.day)),
      values: valuesOf(row),
      unfinished: row.day === today,
      mark: marks.get(row.day),
    }));
}
