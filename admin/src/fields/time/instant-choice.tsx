import { useId } from 'react';
import { formatTime, useLanguage } from '../../ui';
import { useTimeText } from './messages';
import { toWallTime, type Reading } from './wall-time';

interface InstantChoiceProps {
  reading: Reading;
  zone: string;
  /** Empty until the user has answered. */
  chosen: string;
  onChoose: (instant: string) => void;
}

export function InstantChoice({ reading: { kind, instants }, zone, chosen, onChoose }: InstantChoiceProps) {
  const t = useTimeText();
  const language = useLanguage();
  const id = useId();
  if (kind === 'invalid') return null;
  return (
    <div role="radiogroup" aria-labelledby={id} className="mt-1 space-y-1.5 rounded-md bg-warning-soft p-2.5 text-xs">
      <p id={id} role="status" className="font-medium">
        {t(kind)}
      </p>
      {instants.map((instant) => (
        <label key={instant} className="flex cursor-pointer gap-2">
          <input
            type="radio"
            name={id}
            checked={toWallTime(instant, 'UTC') === toWallTime(chosen, 'UTC')}
            onChange={() => onChoose(instant)}
            className="size-4 shrink-0 accent-primary"
          />
          <span>
            {formatTime(instant, language, zone)}
            <span className="block text-muted">{formatTime(instant, language, 'UTC')}</span>
          </span>
        </label>
      ))}
    </div>
  );
}
