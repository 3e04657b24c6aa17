import { useQuery } from '@apollo/client/react';
import { CalendarDate, startOfMonth, today } from '@internationalized/date';
import clsx from 'clsx';
import { useSearchParams } from 'react-router';
import { Loading } from '../../../console';
import { useEntryZone, ZonePicker } from '../../../fields';
import { graphql } from '../../../generated';
import type { CalendarKind } from '../../../generated/graphql';
import { Button, Card, Icon, IconButton, localeOf, Page, useLanguage } from '../../../ui';
import { LOOKS } from './entry-link';
import { useText } from './messages';
import { WeekRow, WEEKDAYS } from './week-row';
import { mondaysOf } from './weeks';

const CalendarQuery = graphql(`
  query Calendar($from: DateTime!, $to: DateTime!) {
    calendar(from: $from, to: $to) {
      kind
      title
      startsAt
      endsAt
      openEnded
      tentative
      path
    }
  }
`);

const KINDS = Object.keys(LOOKS) as CalendarKind[];

function parseMonth(text: string | null): CalendarDate | undefined {
  const [, year, month] = /^(2\d{3})-(0[1-9]|1[0-2])$/.exec(text ?? '') ?? [];
  return year ? new CalendarDate(Number(year), Number(month), 1) : undefined;
}

export default function CalendarPage() {
  const t = useText();
  const locale = localeOf(useLanguage());
  const zone = useEntryZone();
  const [params, setParams] = useSearchParams();
  const thisMonth = startOfMonth(today(zone));
  const month = parseMonth(params.get('month')) ?? thisMonth;
  const hidden = params.getAll('hide');
  const show = (next: CalendarDate, hide = hidden) => setParams({ month: next.toString().slice(0, 7), hide });

  const mondays = mondaysOf(month);
  const [first = month] = mondays;
  const [from, to] = [first, first.add({ weeks: mondays.length })];
  const { data, error, refetch } = useQuery(CalendarQuery, {
    variables: { from: from.toDate(zone).toISOString(), to: to.toDate(zone).toISOString() },
  });
  const entries = data?.calendar.filter(({ kind }) => !hidden.includes(kind)) ?? [];
  const name = (day: CalendarDate, options: Intl.DateTimeFormatOptions) =>
    day.toDate('UTC').toLocaleDateString(locale, { ...options, timeZone: 'UTC' });

  const toggles = KINDS.map((kind) => {
    const isShown = !hidden.includes(kind);
    return (
      <button
        key={kind}
        type="button"
        aria-pressed={isShown}
        onClick={() => show(month, isShown ? [...hidden, kind] : hidden.filter((other) => other !== kind))}
        className={clsx(
          'flex h-7 items-center gap-1.5 rounded-md px-2 text-xs font-medium',
          isShown ? LOOKS[kind].colours : 'text-muted line-through',
        )}
      >
        <Icon name={LOOKS[kind].icon} className="size-3.5" />
        {t(kind)}
      </button>
    );
  });

  return (
    <Page title={t('title')} description={t('description')}>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="flex items-center gap-1">
          <IconButton label={t('previous')} icon="arrow-left" onClick={() => show(month.subtract({ months: 1 }))} />
          <h2 aria-live="polite" className="min-w-36 text-center text-base font-semibold">
            {name(month, { year: 'numeric', month: 'long' })}
          </h2>
          <IconButton label={t('next')} icon="arrow-right" onClick={() => show(month.add({ months: 1 }))} />
        </div>
        <Button size="sm" onClick={() => show(thisMonth)}>
          {t('today')}
        </Button>
        <span className="text-xs text-muted">
          <ZonePicker zone={zone} />
        </span>
        <div className="flex flex-wrap gap-1.5 sm:ml-auto">{toggles}</div>
      </div>
      {data?.calendar.length === 0 && <p className="text-muted">{t('empty')}</p>}
      <Card flush>
        {error ? (
          <Loading error={error} onRetry={refetch} />
        ) : (
          <div className="overflow-x-auto" aria-busy={!data}>
            <div className="min-w-3xl">
              <div aria-hidden className="grid grid-cols-7 text-xs font-medium text-muted">
                {WEEKDAYS.map((days) => (
                  <span key={days} className="px-2.5 py-2">
                    {name(first.add({ days }), { weekday: 'short' })}
                  </span>
                ))}
              </div>
              {mondays.map((monday) => (
                <WeekRow key={monday.toString()} monday={monday} month={month} entries={entries} zone={zone} />
              ))}
            </div>
          </div>
        )}
      </Card>
    </Page>
  );
}
