import { useEffect, useRef, type SyntheticEvent } from 'react';
import { formatTime, Input, Time, useLanguage } from '../../ui';
import type { FieldKind, InputProps } from '../model';
import { useEntryZone, useZoneChange } from '../time/entry-zone';
import { InstantChoice } from '../time/instant-choice';
import { readWallTime, toWallTime } from '../time/wall-time';
import { ZonePicker } from '../time/zone-picker';
import { asText, sameValue, Unparsed } from '../values';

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
  const input = useRef<HTMLInputElement>(null);

  // What was typed here is meant in whichever zone is chosen. A time that came with the record keeps its instant.
  const typedText = useRef<string>(undefined);
  useZoneChange((next) => {
    if (input.current && text && typedText.current === text) onChange(parseTime(input.current, next));
  });

  // A half-filled date has the value of an empty one and fires no change event, so every key has to look.
  function noticeHalfFilled({ currentTarget }: SyntheticEvent<HTMLInputElement>) {
    if (currentTarget.value !== '') return;
    const typed = parseTime(currentTarget, zone);
    if (!sameValue(typed, value)) onChange(typed);
  }
  // For the same reason React would leave its parts on screen when the form is reset.
  useEffect(() => {
    if (value == null && input.current?.validity.badInput) input.current.value = '';
  }, [value]);

  return (
    <div className="min-w-0">
      <Input
        ref={input}
        type="datetime-local"
        max="9999-12-31T23:59"
        {...control}
        value={text}
        onChange={({ target }) => {
          typedText.current = target.value;
          onChange(parseTime(target, zone));
        }}
        onKeyDown={(event) => event.key === 'Enter' && noticeHalfFilled(event)}
        onKeyUp={noticeHalfFilled}
        onBlur={noticeHalfFilled}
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

/** A time of a record that keeps the zone it was entered in. */
export const scheduledTime: Partial<FieldKind> = {
  reads: ['timeZone'],
  Cell: ({ value, compact, parent }) => (
    <Time value={asText(value)} stacked={compact} zone={asText(parent?.timeZone)} />
  ),
};
