import { formatTime, Input, Time, useLanguage } from '../../ui';
import type { FieldKind, InputProps } from '../model';
import { asText, Unparsed } from '../values';

function toLocalText(instant: string) {
  const date = new Date(instant);
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  return Number.isNaN(local.getTime()) ? '' : local.toISOString().slice(0, 16);
}

function parseTime({ value, validity }: HTMLInputElement) {
  if (value === '' && !validity.badInput) return null;
  const instant = new Date(value).toJSON();
  // An hour that daylight saving skips comes back as another one.
  return instant && toLocalText(instant) === value ? instant : new Unparsed(value, 'time');
}

export function TimeInput({ value, onChange, control }: InputProps) {
  const language = useLanguage();
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return (
    <div>
      <Input
        type="datetime-local"
        max="9999-12-31T23:59"
        {...control}
        value={value instanceof Unparsed ? value.text : toLocalText(asText(value))}
        onChange={(event) => onChange(parseTime(event.target))}
        // A half-filled date fires no change event.
        onBlur={({ target }) => target.value === '' && onChange(parseTime(target))}
      />
      <p className="mt-1 text-xs text-muted">
        {zone}
        {typeof value === 'string' && zone !== 'UTC' && ` · ${formatTime(value, language, 'UTC')}`}
      </p>
    </div>
  );
}

export const time: FieldKind = {
  Cell: ({ value, compact }) => <Time value={asText(value)} stacked={compact} />,
  Input: TimeInput,
};
