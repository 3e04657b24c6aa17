import type { ChartColor } from './model';

/** Written out, since Tailwind keeps only the tokens that it finds in the source. */
export const CHART_COLORS: Record<ChartColor, string> = {
  1: 'var(--color-chart-1)',
  2: 'var(--color-chart-2)',
  3: 'var(--color-chart-3)',
  4: 'var(--color-chart-4)',
};

export const FAINT = 0.45;

export function Swatch({ color, faint }: { color: ChartColor; faint?: boolean }) {
  return (
    <span
      className="size-2 shrink-0 rounded-xs"
      style={{ background: CHART_COLORS[color], opacity: faint ? FAINT : 1 }}
    />
  );
}
