import { useState } from 'react';
import { asList, type InputProps } from '../../../fields';
import { FieldError, Textarea } from '../../../ui';
import { useSegmentText } from './messages';

const ERRORS_SHOWN = 5;

/** A list of names that a spreadsheet's column can be pasted into. */
export function NameLines({ value, onChange, control, path, errors }: InputProps) {
  const t = useSegmentText();
  const [typed, setTyped] = useState(() => asList(value).join('\n'));
  const wrong = Object.entries(errors).filter(([at]) => at.startsWith(`${path}.`));
  const nameAt = (at: string) => asList(value)[Number(at.split('.').at(-1))];
  return (
    <>
      <Textarea
        {...control}
        aria-invalid={control['aria-invalid'] ?? wrong.length > 0}
        placeholder={t('oneALine')}
        value={typed}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(target.value.split('\n').flatMap((line) => line.trim() || []));
        }}
      />
      {wrong.slice(0, ERRORS_SHOWN).map(([at, message]) => (
        <FieldError key={at} message={t('named', { name: nameAt(at), message })} />
      ))}
    </>
  );
}
