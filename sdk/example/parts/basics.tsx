import { X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../text';

function open(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

/** A dialog that rises from the bottom edge. */
export function Sheet({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  return (
    <dialog
      ref={open}
      aria-label={title}
      onClose={onClose}
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget) currentTarget.close();
      }}
    >
      <div className="stack">
        <form method="dialog" className="row">
          <h2 className="grow">{title}</h2>
          <button className="round" aria-label={t('close')}>
            <X />
          </button>
        </form>
        {children}
      </div>
    </dialog>
  );
}

export function Notice({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children?: ReactNode }) {
  return (
    <section className="notice">
      <span className="emblem">
        <Icon />
      </span>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Meter({ kind, value, max }: { kind: 'health' | 'experience'; value: number; max: number }) {
  return (
    <label className={`meter ${kind}`}>
      <span className="grow">{t(kind)}</span>
      <b>
        {value} / {max}
      </b>
      <progress value={value} max={max} />
    </label>
  );
}

interface ChoiceProps<Value> {
  legend: string;
  className: 'segments' | 'options';
  options: [value: Value, label: string][];
  value: Value | undefined;
  onChange: (value: Value) => void;
}

export function Choice<Value>({ legend, className, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className={className}>
        {options.map(([option, label], at) => (
          <label key={at}>
            <input type="radio" name={legend} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
