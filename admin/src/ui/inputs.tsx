import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ComponentProps } from 'react';

export function Input({ className, ...rest }: ComponentProps<'input'>) {
  return <input className={clsx('control', className)} {...rest} />;
}

export function Textarea({ className, ...rest }: ComponentProps<'textarea'>) {
  return (
    <textarea className={clsx('control block field-sizing-content max-h-96 min-h-16 py-1.5', className)} {...rest} />
  );
}

/** A native select, so that phones show their own picker. Its children are `option`s. */
export function Select({ className, ...rest }: ComponentProps<'select'>) {
  return (
    <span className={clsx('relative block', className)}>
      <select className="control appearance-none pr-8" {...rest} />
      <ChevronDown aria-hidden size={14} className="pointer-events-none absolute top-2.25 right-2.5 text-muted" />
    </span>
  );
}

type CheckboxProps = ComponentProps<'input'> & { indeterminate?: boolean };

/** Children become its label; without them, give it an `aria-label`. */
export function Checkbox({ indeterminate = false, children, className, ...rest }: CheckboxProps) {
  const box = (
    <input
      type="checkbox"
      ref={(input) => {
        if (input) input.indeterminate = indeterminate;
      }}
      className={clsx('block size-4 shrink-0 cursor-pointer accent-primary', children ? 'mt-0.5' : className)}
      {...rest}
    />
  );
  if (!children) return box;
  return (
    <label className={clsx('flex cursor-pointer gap-2', className)}>
      {box}
      <span>{children}</span>
    </label>
  );
}
