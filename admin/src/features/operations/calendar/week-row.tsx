import { isSameMonth, isToday, type CalendarDate } from '@internationalized/date';
import clsx from 'clsx';
import { useState } from 'react';
import { EntryLink, type Entry } from './entry-link';
import { useText } from './messages';
import { barsOf } from './weeks';

const LANES_SHOWN = 5;
export const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];

interface WeekRowProps {
  monday: CalendarDate;
  month: CalendarDate;
  entries: Entry[];
  zone: string;
}

export function WeekRow({ monday, month, entries, zone }: WeekRowProps) {
  const t = useText();
  const [showsAll, setShowsAll] = useState(false);
  const bars = barsOf(entries, monday, zone);
  const shown = bars.filter(({ lane }) => showsAll || lane < LANES_SHOWN);
  return (
    <div className="relative min-h-28 border-t">
      <div aria-hidden className="absolute inset-0 grid grid-cols-7 divide-x">
        {WEEKDAYS.map((days) => {
          const day = monday.add({ days });
          return (
            <div key={days} className={clsx('p-1', !isSameMonth(day, month) && 'bg-subtle text-muted')}>
              <span
                className={clsx(
                  'grid size-6 place-items-center rounded-full text-xs tabular-nums',
                  isToday(day, zone) && 'bg-primary font-semibold text-white',
                )}
              >
                {day.day}
              </span>
            </div>
          );
        })}
      </div>
      <ul className="relative grid grid-cols-7 gap-y-0.5 pt-8 pb-1.5">
        {shown.map(({ from, to, lane, ...bar }, index) => (
          <li key={index} className="min-w-0" style={{ gridColumn: `${from + 1} / ${to + 2}`, gridRow: lane + 1 }}>
            <EntryLink {...bar} zone={zone} />
          </li>
        ))}
      </ul>
      {shown.length < bars.length && (
        <button type="button" className="link relative mx-2 mb-1.5 text-xs" onClick={() => setShowsAll(true)}>
          {t('more', { count: bars.length - shown.length })}
        </button>
      )}
    </div>
  );
}
