import { Fragment } from 'react';
import {
  asText,
  fieldAt,
  FieldValue,
  referenceTo,
  useLocalize,
  useSourceOfType,
  type CellProps,
} from '../../../fields';
import { useTraits, valuesOf, type Condition, type Trait } from './documents';
import { useSegmentText } from './messages';

export function useOperatorName() {
  const localize = useLocalize();
  const options = fieldAt(useSourceOfType('Segment')?.fields ?? [], 'conditions.0.operator')?.options;
  return (operator: string | null) => {
    const label = options?.find(({ value }) => value === operator)?.label;
    return label ? localize(label) : operator;
  };
}

const Named = ({ reference, value }: { reference?: string | null; value: string }) =>
  reference ? <FieldValue field={referenceTo(reference)} value={value} compact /> : value;

function Words({ condition, trait }: { condition: Condition; trait?: Trait }) {
  const t = useSegmentText();
  const nameOf = useOperatorName();
  const shown = (value: string) => (trait?.kind === 'BOOLEAN' ? t(/^true$/i.test(value) ? 'true' : 'false') : value);
  return (
    <span>
      {trait?.label ?? (
        <span title={t('misfit')} className="text-danger">
          {condition.trait}
        </span>
      )}
      {condition.of && (
        <>
          {' ('}
          <Named reference={trait?.of?.reference} value={condition.of} />)
        </>
      )}{' '}
      <span className="text-muted">{nameOf(condition.operator)}</span>{' '}
      <span className="font-medium">
        {valuesOf(condition).map((value, at) => (
          <Fragment key={at}>
            {at > 0 && t('comma')}
            <Named reference={trait?.reference} value={shown(value)} />
          </Fragment>
        ))}
      </span>
    </span>
  );
}

/** A diff gives it one condition at a time. */
export function ConditionsCell({ value, parent, compact }: CellProps) {
  const t = useSegmentText();
  const traits = useTraits().data?.segmentTraits;
  const match = parent?.match === 'ALL' || parent?.match === 'ANY' ? t(parent.match) : '·';
  if (!traits) return null;
  return (
    <span className={compact ? 'line-clamp-2 max-w-2xl min-w-64 whitespace-normal' : 'wrap-anywhere'}>
      {([value].flat() as Condition[]).map((condition, at) => (
        <Fragment key={at}>
          {at > 0 && <span className="text-muted"> {match} </span>}
          <Words condition={condition} trait={traits.find(({ id }) => id === condition.trait)} />
        </Fragment>
      ))}
    </span>
  );
}

export function TraitCell({ value }: CellProps) {
  return useTraits().data?.segmentTraits.find(({ id }) => id === value)?.label ?? asText(value);
}
