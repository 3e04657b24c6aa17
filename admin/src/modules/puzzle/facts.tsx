import { FieldValue } from '../../fields';
import { Fact } from '../../ui';
import { useProgressText } from './messages';

/** Without `of`, there is no end to measure against. */
export function Gauge({ label, value, of }: { label: string; value: number; of?: number | null }) {
  return (
    <Fact label={label}>
      <span className="text-base font-semibold tabular-nums">{value.toLocaleString('en')}</span>
      {of != null && (
        <>
          <span className="text-muted tabular-nums"> / {of.toLocaleString('en')}</span>
          <span aria-hidden className="mt-1.5 block h-1.5 max-w-64 overflow-hidden rounded-full bg-hover">
            <span className="block h-full bg-primary" style={{ width: `${of > 0 ? (100 * value) / of : 0}%` }} />
          </span>
        </>
      )}
    </Fact>
  );
}

export function References({ type, ids }: { type: string; ids: string[] }) {
  const t = useProgressText();
  const field = {
    name: 'id',
    type: 'reference',
    reference: type,
    label: { en: type, zh: type },
    required: true,
  } as const;
  if (ids.length === 0) return <span className="text-muted">{t('none')}</span>;
  return (
    <span className="flex flex-wrap gap-x-4 gap-y-1.5">
      {ids.map((id) => (
        <FieldValue key={id} field={field} value={id} />
      ))}
    </span>
  );
}
