import { Input } from '../../ui';
import type { FieldKind, InputProps } from '../model';
import { readNumber } from '../read-number';
import { useTypedText } from '../use-typed-text';

export function NumberInput(props: InputProps & { placeholder?: string }) {
  const typed = useTypedText(props, (text) => readNumber(text, props.field.type === 'integer'), String);
  // A phone's number pad has no minus sign.
  const inputMode = (props.field.constraint?.min ?? -1) >= 0 ? 'decimal' : 'text';
  return (
    <Input
      autoComplete="off"
      inputMode={inputMode}
      className="tabular-nums"
      placeholder={props.placeholder}
      {...props.control}
      {...typed}
    />
  );
}

export const number: FieldKind = {
  Cell: ({ value }) => (
    <span className="tabular-nums">{Number(value).toLocaleString('en', { maximumFractionDigits: 20 })}</span>
  ),
  Input: NumberInput,
};
