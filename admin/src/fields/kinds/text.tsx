import clsx from 'clsx';
import type { ComponentProps } from 'react';
import { Input, Textarea } from '../../ui';
import type { CellProps, FieldKind, InputProps } from '../model';
import { asText } from '../values';

function TextCell({ value, compact, className }: CellProps & { className?: string }) {
  const text = asText(value);
  return (
    <span
      title={compact ? text : undefined}
      className={clsx(compact ? 'line-clamp-1 max-w-80 break-all' : 'whitespace-pre-wrap wrap-anywhere', className)}
    >
      {text}
    </span>
  );
}

const lineInput = (attributes: ComponentProps<'input'>) =>
  function LineInput({ value, onChange, control }: InputProps) {
    return (
      <Input
        autoComplete="off"
        {...attributes}
        {...control}
        value={asText(value)}
        onChange={(event) => onChange(event.target.value)}
      />
    );
  };

export const text: FieldKind = { Cell: TextCell, Input: lineInput({}) };

export const code: FieldKind = {
  Cell: (props) => <TextCell {...props} className="font-mono text-xs" />,
  Input: lineInput({ className: 'font-mono', spellCheck: false }),
};

export const warning: FieldKind = {
  ...text,
  Cell: (props) => <TextCell {...props} className="block min-w-48 text-warning" />,
};

export const password: FieldKind = {
  Cell: () => '••••••••',
  Input: lineInput({ type: 'password', autoComplete: 'new-password' }),
};

export const currentPassword: FieldKind = {
  ...password,
  Input: lineInput({ type: 'password', autoComplete: 'current-password' }),
};

export const oneTimeCode: FieldKind = {
  ...code,
  Input: lineInput({
    className: 'font-mono',
    spellCheck: false,
    autoComplete: 'one-time-code',
    autoCapitalize: 'none',
  }),
};

export const multiline: FieldKind = {
  Cell: TextCell,
  Input: ({ value, onChange, control }) => (
    <Textarea {...control} value={asText(value)} onChange={(event) => onChange(event.target.value)} />
  ),
  Filter: text.Input,
  layout: 'wide',
};
