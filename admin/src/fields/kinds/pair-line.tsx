import { FieldError } from '../../ui';
import { useLocalize } from '../messages';
import type { Field, InputProps } from '../model';
import { useKind } from '../registry';
import { asRow, joinPath } from '../values';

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
  const { field, path, errors } = props;
  const [choice, amount] = field.fields ?? [];
  if (!choice || !amount) return null;
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 flex-1 basis-28">
          <Part {...props} part={choice} />
        </div>
        <div className="flex items-center gap-2">
          <span aria-hidden className="text-xs text-muted">
            {localize(amount.label)}
          </span>
          <div className="w-20">
            <Part {...props} part={amount} />
          </div>
        </div>
      </div>
      {[choice, amount].map(({ name }) => (
        <FieldError key={name} message={errors[joinPath(path, name)]} />
      ))}
    </>
  );
}
