import { FieldError } from '../../ui';
import { useLocalize } from '../messages';
import type { Field, InputProps } from '../model';
import { useKind } from '../registry';
import { asRow, asText, joinPath, Unparsed } from '../values';

function Part({ part, value, onChange, path, errors }: InputProps & { part: Field }) {
  const { Input } = useKind(part);
  const [row, partPath] = [asRow(value), joinPath(path, part.name)];
  return (
    <Input
      field={part}
      value={row[part.name]}
      parent={row}
      path={partPath}
      errors={errors}
      onChange={(next) => onChange({ ...row, [part.name]: next })}
      control={{ 'aria-label': useLocalize()(part.label), 'aria-invalid': partPath in errors || undefined }}
    />
  );
}

/** A list's item that `isPair`, on one line. */
export function PairLine(props: InputProps) {
  const localize = useLocalize();
  const { field, value, path, errors } = props;
  const [choice, amount] = field.fields ?? [];
  if (!choice || !amount) return null;
  const typed = asRow(value)[amount.name];
  // No digit of an amount may be out of sight.
  const digits = Math.min(20, Math.max(6, asText(typed instanceof Unparsed ? typed.text : typed).length));
  const [choiceError, amountError] = [choice, amount].map(({ name }) => errors[joinPath(path, name)]);
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 flex-1 basis-28">
          <Part {...props} part={choice} />
        </div>
        <div className="flex min-w-0 items-center gap-2">
          <span aria-hidden className="shrink-0 text-xs text-muted">
            {localize(amount.label)}
          </span>
          <div className="min-w-0" style={{ width: `calc(${digits}ch + 1.75rem)` }}>
            <Part {...props} part={amount} />
          </div>
        </div>
      </div>
      <FieldError message={choiceError} />
      {amountError !== choiceError && <FieldError message={amountError} />}
    </>
  );
}
