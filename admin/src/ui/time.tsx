import { useEffect, useState } from 'react';
import { localeOf, useLanguage, type Language } from './i18n';
import { useUiText } from './messages';

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const units = [
  ['year', 365 * DAY],
  ['month', 30 * DAY],
  ['day', DAY],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
] as const;

export function formatTime(value: string, language: Language, timeZone?: string) {
  return new Date(value).toLocaleString(localeOf(language), {
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    timeZoneName: 'short',
    timeZone,
  });
}

function useNow() {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE);
    return () => clearInterval(timer);
  }, []);
  return now;
}

interface TimeProps {
  value: string;
  compact?: boolean;
  stacked?: boolean;
  /** The zone that it was entered in, which gets a line of its own where its clocks differ from the viewer's. */
  zone?: string | null;
}

/** The time with its zone, and how long ago. `compact` moves the former into the tooltip; `stacked` gives each a line. */
export function Time({ value, compact, stacked, zone }: TimeProps) {
  const t = useUiText();
  const language = useLanguage();
  const distance = Date.parse(value) - useNow();
  const unit = units.find(([, length]) => Math.abs(distance) >= length);
  const relative = unit
    ? new Intl.RelativeTimeFormat(localeOf(language)).format(Math.trunc(distance / unit[1]), unit[0])
    : t('justNow');
  const absolute = formatTime(value, language);
  const there = zone ? formatTime(value, language, zone) : absolute;
  const entered = there !== absolute && (
    <span title={t('enteredIn', { zone })} className="block text-xs font-normal text-muted">
      {there}
      {!stacked && zone !== 'UTC' && ` · ${zone?.replaceAll('_', ' ')}`}
    </span>
  );
  if (stacked)
    return (
      <time dateTime={value} className="block whitespace-nowrap">
        {relative}{' '}
        <span className="block min-w-24 text-xs break-keep text-muted in-data-tight:text-balance in-data-tight:whitespace-normal">
          {absolute}
        </span>
        {entered}
      </time>
    );
  if (compact)
    return (
      <time dateTime={value} title={absolute} className="whitespace-nowrap">
        {relative}
      </time>
    );
  return (
    <time dateTime={value}>
      {absolute} <span className="whitespace-nowrap text-muted">· {relative}</span>
      {entered}
    </time>
  );
}
