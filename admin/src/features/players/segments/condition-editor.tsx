import { asList, fieldAt, useLocalize, type FieldGridProps } from '../../../fields';
import { Button, ErrorState, FieldError, Segments, Skeleton } from '../../../ui';
import { ConditionLine } from './condition-line';
import { useTraits, type Condition } from './documents';
import { Estimate, useEstimate } from './estimate';
import { useSegmentText } from './messages';

const BLANK: Condition = { trait: '', of: null, operator: null, value: '' };

export function ConditionEditor({ fields, values, errors, onChange }: FieldGridProps) {
  const t = useSegmentText();
  const localize = useLocalize();
  const { data, error, refetch } = useTraits();
  const conditions = asList(values.conditions) as Condition[];
  const match = values.match === 'ANY' ? 'ANY' : 'ALL';
  const estimate = useEstimate(match, conditions, data?.segmentTraits ?? []);
  const [matchField, listField] = [fieldAt(fields, 'match'), fieldAt(fields, 'conditions')];
  if (!data || !matchField || !listField) return error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />;

  const change = (next: Condition[]) => onChange({ conditions: next });
  return (
    <div className="@container space-y-4">
      <div className="flex flex-wrap items-center gap-3">
        <span className="font-medium">{localize(matchField.label)}</span>
        <Segments<string>
          label={localize(matchField.label)}
          value={match}
          options={matchField.options?.map(({ value, label }) => ({ value, label: localize(label) })) ?? []}
          onChange={(next) => onChange({ match: next })}
        />
      </div>
      <div className="space-y-3">
        {conditions.map((condition, at) => (
          <div key={at} className="flex gap-2">
            {conditions.length > 1 && <span className="w-7 shrink-0 leading-8 text-muted">{at > 0 && t(match)}</span>}
            <ConditionLine
              index={at}
              condition={condition}
              traits={data.segmentTraits}
              errors={{ ...estimate.errors, ...errors }}
              onChange={(next) => change(conditions.with(at, next))}
              onRemove={conditions.length > 1 ? () => change(conditions.toSpliced(at, 1)) : undefined}
            />
          </div>
        ))}
        <FieldError message={errors.conditions} />
        <Button
          size="sm"
          icon="plus"
          disabled={conditions.length >= (listField.constraint?.maxItems ?? Infinity)}
          onClick={() => change([...conditions, BLANK])}
        >
          {t('add')}
        </Button>
      </div>
      <Estimate {...estimate} />
    </div>
  );
}
