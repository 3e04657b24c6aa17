import { Badge, Checkbox, Select, type Tone } from '../../ui';
import { useFieldText, useLocalize } from '../messages';
import type { CellProps, FieldKind, InputProps } from '../model';
import { asList, asText } from '../values';
import { EnumBadge } from './enum-badge';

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
  Cell: function EnumCell(props) {
    const { value } = props;
    return <EnumBadge {...props} tone={alarming.has(value) ? 'danger' : value === 'OPEN' ? 'warning' : 'neutral'} />;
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

const WORK_TONES: Record<string, Tone> = {
  CANCELLED: 'neutral',
  SENT: 'success',
  DELIVERED: 'success',
  DONE: 'success',
  RETRYING: 'warning',
  FAILED: 'danger',
};

/** An enum that says how background work fares. */
export const workState: Partial<FieldKind> = {
  Cell: function WorkStateCell(props) {
    return <EnumBadge {...props} tone={WORK_TONES[asText(props.value)] ?? 'accent'} />;
  },
};

/** A list of an enum's values, as a checkbox for each. */
export const choices: Partial<FieldKind> = {
  wholeList: true,
  layout: 'group',
  Cell: function ChoicesCell({ field, value }) {
    const localize = useLocalize();
    const chosen = field.item?.options?.filter((option) => asList(value).includes(option.value)) ?? [];
    return (
      <span className="flex flex-wrap gap-1">
        {chosen.map((option) => (
          <Badge key={option.value}>{localize(option.label)}</Badge>
        ))}
      </span>
    );
  },
  Input: function ChoicesInput({ field, value, onChange }) {
    const localize = useLocalize();
    const chosen = asList(value);
    const toggle = (picked: string, on: boolean) =>
      onChange(on ? [...chosen, picked] : chosen.filter((other) => other !== picked));
    return (
      <div className="flex flex-wrap gap-x-5 gap-y-2">
        {field.item?.options?.map((option) => (
          <Checkbox
            key={option.value}
            checked={chosen.includes(option.value)}
            onChange={({ target }) => toggle(option.value, target.checked)}
          >
            {localize(option.label)}
          </Checkbox>
        ))}
      </div>
    );
  },
};
