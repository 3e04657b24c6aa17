import { asText, FieldValue, useLocalize, type Row } from '../../fields';
import { CopyButton, Fact, Facts, type FactLayout } from '../../ui';
import type { ShownField } from './declaration';

interface ShownFactsProps {
  shown: ShownField[];
  row: Row;
  layout?: FactLayout;
  copyable?: readonly string[];
  /** For the side column, where a time takes two lines. */
  narrow?: boolean;
}

export function ShownFacts({ shown, row, layout, copyable = [], narrow }: ShownFactsProps) {
  const localize = useLocalize();
  function valueOf({ field, Cell, of }: ShownField) {
    const value = row[field.name];
    if (Cell) return <Cell row={row} />;
    if (of) return <Gauge value={Number(value)} end={row[of]} />;
    const drawn = <FieldValue field={field} value={value} parent={row} compact={narrow && field.type === 'time'} />;
    if (!value || !copyable.includes(field.name)) return drawn;
    return (
      <div className="flex items-center justify-between gap-1 [&>button]:-my-1">
        {drawn}
        <CopyButton text={asText(value)} name={localize(field.label)} />
      </div>
    );
  }
  return (
    <Facts layout={layout}>
      {shown
        .filter(({ when }) => !when || when(row))
        .map((fact) => (
          <Fact key={fact.field.name} label={localize(fact.field.label)}>
            {valueOf(fact)}
          </Fact>
        ))}
    </Facts>
  );
}

/** Without an end, there is nothing to measure against. */
function Gauge({ value, end }: { value: number; end: unknown }) {
  return (
    <>
      <span className="text-base font-semibold tabular-nums">{value.toLocaleString('en')}</span>
      {typeof end === 'number' && (
        <>
          <span className="text-muted tabular-nums"> / {end.toLocaleString('en')}</span>
          <span aria-hidden className="mt-1.5 block h-1.5 max-w-64 overflow-hidden rounded-full bg-hover">
            <span className="block h-full bg-primary" style={{ width: `${end > 0 ? (100 * value) / end : 0}%` }} />
          </span>
        </>
      )}
    </>
  );
}
