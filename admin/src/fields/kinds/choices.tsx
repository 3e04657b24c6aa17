import { Badge, Checkbox, Select } from '../../ui';
import { useFieldText, useLocalize } from '../messages';
import type { CellProps, FieldKind, InputProps } from '../model';
import { asList, asText } from '../values';

interface OptionSelectProps extends InputProps {
  options: { value: unknown; label: string }[];
}

function OptionSelect({ field, value, onChange, control, options }: OptionSelectProps) {
  const t = useFieldText();
  const pick = (picked: string) => onChange(options.find((option) => asText(option.value) === picked)?.value ?? null);
  return (
    <Select {...control} value={asText(value)} onChange={(event) => pick(event.target.value)}>
      <option value="" disabled={field.required}>
        {field.required ? t('choose') : '—'}
      </option>
      {options.map((option) => (
        <option key={asText(option.value)} value={asText(option.value)}>
          {option.label}
        </option>
      ))}
    </Select>
  );
}

export const boolean: FieldKind = {
  Cell: function BooleanCell({ value }) {
    const t = useFieldText();
    return <Badge tone={value ? 'success' : 'neutral'}>{t(value ? 'yes' : 'no')}</Badge>;
  },
  Input: ({ value, onChange, control }) => (
    <div className="flex h-8 items-center">
      <Checkbox {...control} checked={value === true} onChange={(event) => onChange(event.target.checked)} />
    </div>
  ),
  Filter: function BooleanFilter(props) {
    const t = useFieldText();
    return (
      <OptionSelect
        {...props}
        options={[
          { value: true, label: t('yes') },
          { value: false, label: t('no') },
        ]}
      />
    );
  },
};

const alarming = new Set<unknown>(['FAILED', 'REFUSED', 'BANNED', 'ERASING', 'DISABLED', 'LINK_EXPIRED', 'REVOKED']);

export const enumeration: FieldKind = {
  Cell: function EnumCell({ field, value }) {
    const localize = useLocalize();
    const option = field.options?.find((candidate) => candidate.value === value);
    return (
      <Badge tone={alarming.has(value) ? 'danger' : value === 'OPEN' ? 'warning' : 'neutral'}>
        {option ? localize(option.label) : asText(value)}
      </Badge>
    );
  },
  Input: function EnumInput(props) {
    const localize = useLocalize();
    const options = (props.field.options ?? []).map(({ value, label }) => ({ value, label: localize(label) }));
    return <OptionSelect {...props} options={options} />;
  },
};

const siblingOptions = ({ field, parent }: CellProps) =>
  asList(parent?.[field.widget?.of ?? '']).map((option, at) => ({ value: at, label: `${at + 1}. ${asText(option)}` }));

/** An index into a sibling list. */
export const choice: FieldKind = {
  Cell: (props) => siblingOptions(props)[Number(props.value)]?.label ?? `#${Number(props.value) + 1}`,
  Input: (props) => <OptionSelect {...props} options={siblingOptions(props)} />,
};
