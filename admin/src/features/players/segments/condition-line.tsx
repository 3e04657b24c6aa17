import type { FieldErrors } from '../../../fields';
import { FieldError, IconButton, Input, Select } from '../../../ui';
import { useOperatorName } from './condition-words';
import { takesList, type Condition, type Trait } from './documents';
import { useSegmentText } from './messages';
import { RowPicker, ValueInput } from './value-input';

const GROUPS = ['claimed', 'known', 'ofState'] as const;
const groupOf = ({ id, isClaimed }: Trait) => (isClaimed ? 'claimed' : id.startsWith('state.') ? 'ofState' : 'known');

const startOf = ({ id, operators, kind }: Trait): Condition => ({
  trait: id,
  of: null,
  operator: operators[0] ?? null,
  value: kind === 'BOOLEAN' ? 'true' : '',
});

interface ConditionLineProps {
  index: number;
  condition: Condition;
  traits: Trait[];
  errors: FieldErrors;
  onChange: (condition: Condition) => void;
  onRemove?: () => void;
}

export function ConditionLine({ index, condition, traits, errors, onChange, onRemove }: ConditionLineProps) {
  const t = useSegmentText();
  const nameOf = useOperatorName();
  const name = t('condition', { number: index + 1 });
  const trait = traits.find(({ id }) => id === condition.trait);
  const errorOf = (part: keyof Condition) => errors[`conditions.${index}.${part}`];
  const control = (part: keyof Condition, label: string) => ({
    'aria-label': label,
    'aria-invalid': errorOf(part) ? true : undefined,
  });
  const change = (patch: Partial<Condition>) => onChange({ ...condition, ...patch });
  // A picker chooses one row, and a list of them would have to be typed as ids.
  const fitting = trait?.operators.filter((operator) => !trait.reference || !takesList({ ...condition, operator }));
  const operators = new Set([...(fitting ?? []), condition.operator]);

  return (
    <div role="group" aria-label={name} className="flex min-w-0 flex-1 items-start gap-1">
      <div className="min-w-0 flex-1">
        <div className="grid items-start gap-2 @2xl:grid-cols-[minmax(0,5fr)_minmax(0,2fr)_minmax(0,3fr)]">
          <div className="grid auto-cols-fr gap-2 @2xl:grid-flow-col">
            <Select
              {...control('trait', t('trait'))}
              value={condition.trait}
              onChange={({ target }) =>
                traits
                  .filter(({ id }) => id === target.value)
                  .map(startOf)
                  .forEach(onChange)
              }
            >
              {!trait && <option value={condition.trait}>{condition.trait || t('chooseTrait')}</option>}
              {GROUPS.filter((group) => traits.some((each) => groupOf(each) === group)).map((group) => (
                <optgroup key={group} label={t(group)}>
                  {traits
                    .filter((each) => groupOf(each) === group)
                    .map(({ id, label }) => (
                      <option key={id} value={id}>
                        {label}
                      </option>
                    ))}
                </optgroup>
              ))}
            </Select>
            {trait?.of?.reference ? (
              <RowPicker
                type={trait.of.reference}
                required={!trait.of.isOptional}
                placeholder={trait.of.isOptional ? t('ofAny') : undefined}
                control={control('of', trait.of.label)}
                value={condition.of}
                onChange={(of) => change({ of: of || null })}
              />
            ) : (
              trait?.of && (
                <Input
                  {...control('of', trait.of.label)}
                  placeholder={trait.of.label}
                  value={condition.of ?? ''}
                  onChange={({ target }) => change({ of: target.value || null })}
                />
              )
            )}
          </div>
          <Select
            {...control('operator', t('comparison'))}
            disabled={!trait}
            value={condition.operator ?? ''}
            onChange={({ target }) => change({ operator: target.value as Condition['operator'] })}
          >
            {[...operators].map((operator) => (
              <option key={operator} value={operator ?? ''}>
                {nameOf(operator)}
              </option>
            ))}
          </Select>
          <ValueInput
            {...{ trait, condition }}
            control={control('value', t('value'))}
            onChange={(value) => change({ value })}
          />
        </div>
        <FieldError message={errorOf('trait') ?? errorOf('of') ?? errorOf('operator') ?? errorOf('value')} />
        {(trait?.help ?? trait?.isClaimed) && (
          <p className="mt-1 text-xs text-muted">
            {trait.help} {trait.isClaimed && <span className="text-warning">{t('claimedHint')}</span>}
          </p>
        )}
      </div>
      <IconButton label={t('remove', { name })} icon="x" className="mt-0.5" disabled={!onRemove} onClick={onRemove} />
    </div>
  );
}
