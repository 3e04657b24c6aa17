import clsx from 'clsx';
import { Suspense } from 'react';
import { FieldValue, isBlank, useCollection, useLocalize, type Field } from '../../fields';
import { Skeleton, Time } from '../../ui';
import { useChangeView } from '../feature';
import { useConsoleText } from '../messages';
import { textOf } from '../schema/directives';
import { findDifferences, type Side } from './differences';

export interface FieldChange {
  field: string;
  before?: unknown;
  after?: unknown;
  authorName?: string | null;
  changedAt?: string | null;
}

/** Old releases may hold a field that the schema has since dropped. */
const droppedField = (name: string): Field => ({ name, type: 'json', label: textOf(name), required: false });

interface FieldDiffProps {
  collection?: string;
  /** For a record that is not a collection's row. */
  fields?: Field[];
  changes: readonly FieldChange[];
}

export function FieldDiff({ collection, fields: ownFields = [], changes }: FieldDiffProps) {
  const localize = useLocalize();
  const fields = useCollection(collection)?.fields ?? ownFields;
  const view = useChangeView(collection);
  if (view)
    return (
      <Suspense fallback={<Skeleton rows={2} />}>
        <view.Diff changes={changes} />
      </Suspense>
    );
  const differences = changes.flatMap((change) => {
    const field = fields.find(({ name }) => name === change.field) ?? droppedField(change.field);
    return findDifferences(field, { value: change.before }, { value: change.after }).map((difference) => ({
      ...difference,
      change,
    }));
  });
  return (
    <dl className="@container space-y-2 text-ink">
      {differences.map(({ trail, field, before, after, change }, at) => (
        <div key={at} className="grid gap-x-4 gap-y-1 @xl:grid-cols-[12rem_minmax(0,1fr)]">
          <dt className="py-1">
            {trail.map((step) => (typeof step === 'number' ? step : localize(step))).join(' › ')}
            {change.authorName && (
              <span className="block text-xs text-muted">
                {change.authorName}{' '}
                {change.changedAt && (
                  <>
                    · <Time value={change.changedAt} compact />
                  </>
                )}
              </span>
            )}
          </dt>
          <dd className="grid items-start gap-1.5 @md:auto-cols-fr @md:grid-flow-col">
            <DiffSide field={field} side={before} removed />
            <DiffSide field={field} side={after} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function DiffSide({ field, side, removed }: { field: Field; side: Side; removed?: boolean }) {
  const t = useConsoleText();
  if (isBlank(side.value)) return null;
  return (
    <div className={clsx('flex min-w-0 gap-2 rounded-md px-2 py-1', removed ? 'bg-danger-soft' : 'bg-success-soft')}>
      <span aria-hidden className={clsx('font-medium', removed ? 'text-danger' : 'text-success')}>
        {removed ? '−' : '+'}
      </span>
      <span className="sr-only">{t(removed ? 'before' : 'after')}</span>
      <div className="min-w-0 flex-1">
        <FieldValue field={field} {...side} />
      </div>
    </div>
  );
}
