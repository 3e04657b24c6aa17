import clsx from 'clsx';
import { useId, type ReactNode } from 'react';
import { FieldValue, useKind, type Field, type InputProps } from '../../../fields';
import { FieldError, IconButton } from '../../../ui';
import { Named, useNamed } from '../../../features/economy/wallet';
import { useRpgText } from './messages';
import { isSamePart, valueIn, type Part } from './edits';
import type { SheetEdit } from './use-sheet-edit';

export const ROW = 'grid grid-cols-1 gap-x-3 px-4 py-1 sm:grid-cols-[minmax(0,2fr)_minmax(0,3fr)] sm:py-1.5';

export interface Editing {
  edit: SheetEdit;
  readOnly: boolean;
}

interface PartRowProps extends Editing {
  part: Part;
  /** Its value is drawn and edited as this field. */
  field: Field;
  /** The type that `part.id` is a row of. */
  type?: string;
  label?: string;
  /** In place of the field's own. */
  input?: (props: InputProps) => ReactNode;
  words?: (value: unknown) => string;
}

/** One value of the sheet, with what it was and a way back. */
export function PartRow({ edit, readOnly, part, field, type = '', label, input, words }: PartRowProps) {
  const t = useRpgText();
  const id = useId();
  const { Input } = useKind(field);
  const { name } = useNamed(type, part.id);
  const held = valueIn(edit.sheet, part);
  const change = edit.edits.find((other) => isSamePart(other, part));
  const problem = edit.problemOf(part);
  const show = (value: unknown) =>
    words?.(value) ?? (value === null ? t('none') : <FieldValue field={field} value={value} compact />);
  const props = {
    ...{ field, value: change ? change.to : held, path: '', errors: {} },
    onChange: (value: unknown) => edit.set(part, value),
    control: { id, 'aria-invalid': problem ? true : undefined },
  };
  const Label = readOnly ? 'span' : 'label';
  return (
    <div className={clsx(ROW, change && 'bg-subtle')}>
      <Label {...(!readOnly && { htmlFor: id })} className="flex h-8 min-w-0 items-center">
        {label ?? <Named type={type} id={part.id} />}
      </Label>
      <div className={clsx('min-w-0', readOnly && 'self-center')}>
        {readOnly ? show(held) : (input?.(props) ?? <Input {...props} />)}
        <FieldError message={problem} />
        {change && (
          <p className="flex items-center gap-1.5 text-xs">
            <span className={clsx('shrink-0', change.from === held ? 'text-muted' : 'font-medium text-warning')}>
              {t(change.from === held ? 'was' : 'now')}
            </span>{' '}
            <span className="flex min-w-0 *:min-w-0 *:truncate">{show(held)}</span>
            <IconButton
              icon="undo-2"
              label={t('undo', { name: label ?? name })}
              className="ml-auto"
              onClick={() => edit.set(part, held)}
            />
          </p>
        )}
      </div>
    </div>
  );
}
