import { textOf } from '../../../../console';
import { asList, asRow, asText, FieldValue, useLocalize, type Field } from '../../../../fields';
import { formatTime, useLanguage } from '../../../../ui';
import { usePlayerText } from '../messages';
import type { Fact } from './facts';

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

/** `fields` give the facts of the same name their label and look. Any other fact is spelled out. */
export function FactList({ facts, fields }: { facts: Fact[]; fields: Field[] }) {
  const t = usePlayerText();
  const localize = useLocalize();
  return (
    <dl className="flex flex-wrap gap-x-4 gap-y-0.5 text-xs empty:hidden">
      {facts.map(({ name, value, before }) => {
        const field = fields.find((candidate) => candidate.name === name);
        const isOwn = name === 'unlinkedDevices' || name === 'unlinkedIdentities' || name === 'saveRevision';
        return (
          <div key={name} className="flex min-w-0 items-center gap-1.5">
            <dt className="shrink-0 text-muted">{isOwn ? t(name) : localize(field?.label ?? textOf(name))}</dt>
            <dd className="flex min-w-0 flex-wrap items-center gap-x-1.5 wrap-anywhere">
              {before !== undefined && (
                <>
                  <FactValue field={field} value={before} />
                  <span role="img" aria-label={t('becomes')} className="text-muted">
                    →
                  </span>
                </>
              )}
              <FactValue field={field} value={value} />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function FactValue({ field, value }: { field?: Field; value: unknown }) {
  const language = useLanguage();
  if (typeof value === 'string' && INSTANT.test(value)) return <span>{formatTime(value, language)}</span>;
  // The cell of a plain object is a table, which a line has no room for.
  const parts = field?.widget ? undefined : (field?.item ?? field)?.fields;
  if (field && !parts && field.type !== 'json' && field.type !== 'time')
    return <FieldValue field={field} value={value} />;
  if (typeof value === 'number') return <span>{value.toLocaleString('en')}</span>;
  if (Array.isArray(value))
    return asList(value).map((item, at) => <FactValue key={at} field={parts && field?.item} value={item} />);
  if (value === null || typeof value !== 'object') return <span>{asText(value) || '—'}</span>;
  const facts = Object.entries(asRow(value)).map(([name, inner]) => ({ name, value: inner }));
  return <FactList facts={facts} fields={parts ?? []} />;
}
