import { useId, useState } from 'react';
import { FieldError, Input, type ControlProps } from '../../../../ui';

interface NameInputProps extends Partial<ControlProps> {
  value: string;
  /** Why the name cannot be used, if it cannot. */
  refusal: (name: string) => string | undefined;
  onChange: (name: string) => void;
  'aria-label'?: string;
}

/** A name that cannot be used stays in the input, marked, and never reaches the SDL. */
export function NameInput({ value, refusal, onChange, ...control }: NameInputProps) {
  const id = useId();
  const [refused, setRefused] = useState<{ text: string; instead: string }>();
  const text = refused?.instead === value ? refused.text : value;
  const error = text === value ? undefined : refusal(text);
  return (
    <div>
      <Input
        {...control}
        {...(text !== value && { 'aria-invalid': true, 'aria-describedby': id })}
        autoComplete="off"
        spellCheck={false}
        className="font-mono text-xs"
        value={text}
        onChange={({ target }) => {
          const isRefused = target.value !== value && refusal(target.value) !== undefined;
          setRefused(isRefused ? { text: target.value, instead: value } : undefined);
          if (!isRefused && target.value !== value) onChange(target.value);
        }}
      />
      <div id={id}>
        <FieldError message={error} />
      </div>
    </div>
  );
}
