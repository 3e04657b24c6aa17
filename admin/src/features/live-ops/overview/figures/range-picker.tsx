import { useState, type SyntheticEvent } from 'react';
import { Link, useSearchParams } from 'react-router';
import { useCan } from '../../../../console';
import { Button, Field, Input, Popover, Segments } from '../../../../ui';
import { useText } from './messages';
import { lengthOf, MAX_DAYS, readRange } from './range';
import { useDayFormat } from './use-day-points';
import type { Figures } from './use-overview';

const PRESETS = [7, 30, 90];

type Range = Figures['dayRange'];

function DatesForm({ range, onApply }: { range: Range; onApply: (dates: Pick<Range, 'from' | 'to'>) => void }) {
  const t = useText();
  const [dates, setDates] = useState({ from: range.from, to: range.to });
  const isValid = lengthOf(dates.from, dates.to) !== null;
  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isValid) onApply(dates);
  }
  return (
    <form onSubmit={submit} className="w-56 space-y-3 p-3">
      {(['from', 'to'] as const).map((end) => (
        <Field key={end} label={t(end)}>
          {(control) => (
            <Input
              {...control}
              type="date"
              max={range.today}
              value={dates[end]}
              onChange={(event) => setDates({ ...dates, [end]: event.target.value })}
            />
          )}
        </Field>
      ))}
      {!isValid && (
        <p role="alert" className="text-xs text-danger">
          {t('badRange', { max: MAX_DAYS })}
        </p>
      )}
      <Button type="submit" variant="primary" className="w-full" disabled={!isValid}>
        {t('apply')}
      </Button>
    </form>
  );
}

export function RangePicker({ range }: { range: Range }) {
  const t = useText();
  const can = useCan();
  const [params, setParams] = useSearchParams();
  const [isOpen, setOpen] = useState(false);
  const { days, to } = readRange(params);
  const format = useDayFormat(range.from.slice(0, 4) === range.today.slice(0, 4) ? {} : { year: 'numeric' });
  const zone = t('zone', { zone: range.timeZone.replaceAll('_', ' ') });
  return (
    <>
      <p className="mr-1 text-xs text-muted">
        {can('policy.manage') ? (
          <Link to="/team-policy" className="underline decoration-dotted underline-offset-2 hover:text-ink">
            {zone}
          </Link>
        ) : (
          zone
        )}
      </p>
      <Segments
        label={t('range')}
        value={to ? undefined : days}
        options={PRESETS.map((value) => ({ value, label: t('lastDays', { days: value }) }))}
        onChange={(value) => setParams({ days: String(value) })}
      />
      <Popover
        open={isOpen}
        onOpenChange={setOpen}
        label={t('custom')}
        trigger={
          <Button icon="calendar" title={t('custom')}>
            {format.formatRange(new Date(range.from), new Date(range.to))}
          </Button>
        }
      >
        <DatesForm
          range={range}
          onApply={(dates) => {
            setParams(dates);
            setOpen(false);
          }}
        />
      </Popover>
    </>
  );
}
