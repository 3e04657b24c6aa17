import { formatTime, Input, Time, useLanguage } from '../../ui';
import type { FieldKind, InputProps } from '../model';
import { useEntryZone } from '../time/entry-zone';
import { InstantChoice } from '../time/instant-choice';
import { readWallTime, toWallTime } from '../time/wall-time';
import { ZonePicker } from '../time/zone-picker';
import { asText, Unparsed } from '../values';

/** A time with two meanings stays `Unparsed`, which holds the form back until the user picks one. */
function parseTime({ value, validity }: HTMLInputElement, zone: string) {
  if (value === '' && !validity.badInput) return null;
  const { kind, instants } = readWallTime(value, zone);
  return kind === 'exact' ? instants[0] : new Unparsed(value, 'time');
}

export function TimeInput({ value, onChange, control }: InputProps) {
  const language = useLanguage();
  const zone = useEntryZone();
  const undecided = value instanceof Unparsed;
  const instant = undecided ? '' : asText(value);
  const text = undecided ? value.text : toWallTime(instant, zone);
  const reading = readWallTime(text, zone);
  return (
    <div className="min-w-0">
      <Input
        type="datetime-local"
        max="9999-12-31T23:59"
        {...control}
        value={text}
        onChange={(event) => onChange(parseTime(event.target, zone))}
        // A half-filled date fires no change event.
        onBlur={({ target }) => target.value === '' && onChange(parseTime(target, zone))}
      />
      <div className="flex flex-wrap items-center justify-between gap-x-3 text-xs text-muted">
        <ZonePicker zone={zone} />
        {instant && zone !== 'UTC' && <time dateTime={instant}>{formatTime(instant, language, 'UTC')}</time>}
      </div>
      {(undecided || reading.kind === 'repeated') && (
        <InstantChoice reading={reading} zone={zone} chosen={instant} onChoose={(chosen) => onChange(chosen)} />
      )}
    </div>
  );
}

export const time: FieldKind = {
  Cell: ({ value, compact }) => <Time value={asText(value)} stacked={compact} />,
  Input: TimeInput,
};
