import { useId } from 'react';
import { asText, referenceTo, useKind } from '../../../fields';
import { Checkbox, Input, Select } from '../../../ui';
import { takesList, valuesOf, type Condition, type Trait } from './documents';
import { useSegmentText } from './messages';

interface Control {
  'aria-label': string;
  'aria-invalid'?: boolean;
}

interface RowPickerProps {
  type: string;
  value?: string | null;
  required: boolean;
  placeholder?: string;
  control: Control;
  onChange: (id: string) => void;
}

export function RowPicker({ type, required, onChange, ...rest }: RowPickerProps) {
  const field = { ...referenceTo(type), required };
  const { Input: Picker } = useKind(field);
  return <Picker value={null} {...rest} field={field} path="" errors={{}} onChange={(id) => onChange(asText(id))} />;
}

interface ValueInputProps {
  trait?: Trait;
  condition: Condition;
  control: Control;
  onChange: (value: string) => void;
}

export function ValueInput({ trait, condition, control, onChange }: ValueInputProps) {
  const t = useSegmentText();
  const listId = useId();
  const { value } = condition;
  const isList = takesList(condition);
  const isBoolean = trait?.kind === 'BOOLEAN';
  const choices = isBoolean ? ['true', 'false'] : trait?.choices;

  if (choices && isList) {
    const chosen = valuesOf(condition);
    const toggled = (choice: string) => choices.filter((each) => chosen.includes(each) !== (each === choice));
    return (
      <div role="group" aria-label={control['aria-label']} className="flex flex-wrap gap-x-3 gap-y-1 py-1.5">
        {choices.map((choice) => (
          <Checkbox
            key={choice}
            checked={chosen.includes(choice)}
            onChange={() => onChange(toggled(choice).join(', '))}
          >
            {choice}
          </Checkbox>
        ))}
      </div>
    );
  }
  if (choices) {
    return (
      <Select {...control} value={value} onChange={(event) => onChange(event.target.value)}>
        {!choices.includes(value) && <option value={value}>{value || t('choose')}</option>}
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {isBoolean ? t(choice as 'true' | 'false') : choice}
          </option>
        ))}
      </Select>
    );
  }
  if (trait?.reference && !isList)
    return <RowPicker type={trait.reference} required {...{ value, control, onChange }} />;

  const earlier = isList ? value.replace(/[^,，\s]*$/, '') : '';
  return (
    <>
      <Input
        {...control}
        autoComplete="off"
        disabled={!condition.trait}
        inputMode={trait?.kind === 'NUMBER' ? 'decimal' : undefined}
        placeholder={isList ? t('commas') : trait?.kind === 'VERSION' ? '1.4.2' : undefined}
        list={trait?.suggestions.length ? listId : undefined}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <datalist id={listId}>
        {trait?.suggestions.map((suggestion) => (
          <option key={suggestion} value={earlier + suggestion} />
        ))}
      </datalist>
    </>
  );
}
