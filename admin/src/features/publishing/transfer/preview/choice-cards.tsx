import { useId, type ReactNode } from 'react';

interface ChoiceCardsProps<Value> {
  legend: ReactNode;
  lead?: ReactNode;
  value?: Value | null;
  options: { value: Value; label: string; detail: ReactNode }[];
  onChange: (value: Value) => void;
}

/** Answers side by side, each with what it would lead to. */
export function ChoiceCards<Value extends string>({ legend, lead, value, options, onChange }: ChoiceCardsProps<Value>) {
  const name = useId();
  return (
    <div className="p-4">
      <fieldset className="min-w-0">
        <legend className="mb-2 font-medium wrap-anywhere">{legend}</legend>
        {lead}
        <div className="grid gap-2 sm:grid-cols-2">
          {options.map((option) => (
            <label
              key={option.value}
              className="flex min-w-0 cursor-pointer gap-2.5 rounded-lg border p-3 hover:bg-subtle has-checked:border-accent has-checked:bg-accent-soft"
            >
              <input
                type="radio"
                name={name}
                className="mt-0.5 size-4 shrink-0 accent-primary"
                checked={value === option.value}
                onChange={() => onChange(option.value)}
              />
              <div className="min-w-0 flex-1">
                <p className="font-medium">{option.label}</p>
                {option.detail}
              </div>
            </label>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
