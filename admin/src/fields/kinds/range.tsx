import type { ComponentType } from 'react';
import { formatTime, useLanguage } from '../../ui';
import { useFieldText, useLocalize } from '../messages';
import type { FieldKind, InputProps } from '../model';
import { asRow, asText, isBlank } from '../values';
import { NumberInput } from './number';
import { TimeInput } from './time';

type End = 'min' | 'max' | 'from' | 'to';

function range(ends: [End, End], EndInput: ComponentType<InputProps & { placeholder?: string }>): FieldKind {
  return {
    Cell: function RangeCell({ field, value }) {
      const language = useLanguage();
      const [low, high] = ends
        .map((end) => asText(asRow(value)[end]))
        .map((end) => (end && field.type === 'timeRange' ? formatTime(end, language) : end));
      return low && high ? `${low} – ${high}` : low ? `≥ ${low}` : `≤ ${high}`;
    },
    Input: function RangeInput(props) {
      const t = useFieldText();
      const localize = useLocalize();
      const current = asRow(props.value);
      const change = (next: typeof current) => props.onChange(Object.values(next).every(isBlank) ? null : next);
      return (
        <div className="grid grid-cols-2 gap-2">
          {ends.map((end, at) => (
            <EndInput
              key={end}
              {...props}
              placeholder={t(end)}
              value={current[end]}
              onChange={(value) => change({ ...current, [end]: value })}
              control={{ ...(at === 0 && props.control), 'aria-label': `${localize(props.field.label)}: ${t(end)}` }}
            />
          ))}
        </div>
      );
    },
  };
}

export const numberRange = range(['min', 'max'], NumberInput);
export const timeRange = range(['from', 'to'], TimeInput);
