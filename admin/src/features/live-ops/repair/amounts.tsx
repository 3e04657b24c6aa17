import type { ReactNode } from 'react';
import { asList, asRow, asText } from '../../../fields';
import { Fact, Facts } from '../../../ui';
import { formatAmount, Named } from '../../economy/wallet';

export function Amounts({ value, stacked }: { value: unknown; stacked?: boolean }) {
  const lines = asList(value).map(asRow);
  if (lines.length === 0) return <span className="text-muted">—</span>;
  return (
    <span className={stacked ? 'flex flex-col gap-1' : 'flex flex-wrap gap-x-3 gap-y-1'}>
      {lines.map(({ kind, id, amount }, at) => (
        <span key={at} className="inline-flex items-center gap-1.5 whitespace-nowrap">
          <span className={`tabular-nums ${stacked ? 'text-xl font-semibold' : 'font-medium'}`}>
            {formatAmount(Number(amount))}
          </span>
          <Named type={kind === 'ITEM' ? 'Item' : 'Currency'} id={asText(id)} />
        </span>
      ))}
    </span>
  );
}

interface Figure {
  label: string;
  /** A count, or a list of amounts. */
  value: unknown;
  note?: ReactNode;
}

/** Totals side by side, for a flush card. */
export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <Facts layout="figures">
      {figures.map(({ label, value, note }) => (
        <Fact key={label} label={label} note={note}>
          {typeof value === 'number' ? (
            <span className="tabular-nums">{formatAmount(value)}</span>
          ) : (
            <div className="flex min-h-7 items-center text-sm font-normal">
              <Amounts stacked value={value} />
            </div>
          )}
        </Fact>
      ))}
    </Facts>
  );
}
