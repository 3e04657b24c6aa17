import { Input } from '../../ui';
import type { FieldKind, InputProps } from '../model';
import { useTypedText } from '../use-typed-text';
import { Unparsed } from '../values';

/** Takes thousands separators and full-width digits, as pasted from a sheet or typed with a Chinese keyboard. */
function parseNumber(text: string, whole: boolean) {
  const plain = text
    .normalize('NFKC')
    .trim()
    .replace(/,(?=\d{3}(\D|$))/g, '');
  const parsed = Number(plain);
  if (!Number.isFinite(parsed)) return new Unparsed(text, 'number');
  return whole && !Number.isSafeInteger(parsed) ? new Unparsed(text, 'integer') : parsed;
}

export function NumberInput(props: InputProps & { placeholder?: string }) {
  const typed = useTypedText(props, (text) => parseNumber(text, props.field.type === 'integer'), String);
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
