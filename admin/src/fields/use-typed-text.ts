import { useState, type ChangeEvent } from 'react';
import type { InputProps } from './model';
import { sameValue, Unparsed } from './values';

/** Props for a text control over a parsed value. What was typed ("1.", "-") stays as long as it means that value. */
export function useTypedText(
  { value, onChange }: InputProps,
  parse: (text: string) => unknown,
  format: (value: unknown) => string,
) {
  const [typed, setTyped] = useState('');
  const formatted = () => (value instanceof Unparsed ? value.text : value == null ? '' : format(value));
  const read = (text: string) => (text.trim() === '' ? null : parse(text));
  return {
    value: sameValue(read(typed), value) ? typed : formatted(),
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) {
      setTyped(target.value);
      onChange(read(target.value));
    },
  };
}
