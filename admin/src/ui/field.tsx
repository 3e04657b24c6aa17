import { useId, type ReactNode } from 'react';

export interface ControlProps {
  id: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
}

interface FieldProps {
  label: string;
  /** Shown beside the label, outside the control's accessible name. */
  note?: ReactNode;
  help?: ReactNode;
  error?: string;
  className?: string;
  children: (control: ControlProps) => ReactNode;
}

/** Ties a label, a hint and an error to one control. */
export function Field({ label, note, help, error, className, children }: FieldProps) {
  const id = useId();
  const describedBy = error || help ? `${id}-hint` : undefined;
  return (
    <div className={className}>
      <div className="mb-1.5 flex items-baseline gap-2">
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        {note && <span className="text-xs text-muted">{note}</span>}
      </div>
      {children({ id, 'aria-describedby': describedBy, 'aria-invalid': error ? true : undefined })}
      {describedBy && (
        <div id={describedBy}>
          {error ? <FieldError message={error} /> : <p className="mt-1.5 text-xs text-muted">{help}</p>}
        </div>
      )}
    </div>
  );
}

export function FieldError({ message }: { message?: string }) {
  return message ? (
    <p role="alert" className="mt-1.5 text-xs font-medium text-danger">
      {message}
    </p>
  ) : null;
}
