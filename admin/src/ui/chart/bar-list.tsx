import type { ReactNode } from 'react';
import { useFigures } from './figures';
import type { ChartColor } from './model';
import { CHART_COLORS } from './swatch';

interface BarListProps {
  label: string;
  color: ChartColor;
  rows: { key: string; name: ReactNode; value: number; note?: string }[];
}

/** A ranking in plain text, with a bar behind each row. */
export function BarList({ label, color, rows }: BarListProps) {
  const { number } = useFigures();
  const largest = Math.max(1, ...rows.map(({ value }) => value));
  return (
    <ol aria-label={label} className="space-y-1">
      {rows.map(({ key, name, value, note }) => (
        <li key={key} className="relative flex h-7 items-center gap-3 px-2">
          <span
            className="absolute inset-y-0 left-0 min-w-0.5 rounded opacity-15"
            style={{ width: `${(100 * value) / largest}%`, background: CHART_COLORS[color] }}
          />
          <span className="relative mr-auto truncate">{name}</span>
          {note && <span className="relative text-xs whitespace-nowrap text-muted tabular-nums">{note}</span>}
          <span className="relative min-w-8 text-right font-medium tabular-nums">{number(value)}</span>
        </li>
      ))}
    </ol>
  );
}
