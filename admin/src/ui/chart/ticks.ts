import type { ChartData } from './model';

const MAX_STEPS = 5;

/** Round values that just cover the data and zero. Those of recharts can leave half of a chart empty. */
export function ticksFor({ series, points, unit }: Pick<ChartData, 'series' | 'points' | 'unit'>): number[] {
  const heights = points.flatMap(({ values }) => [
    ...values.map((value) => value ?? 0),
    values.reduce<number>((sum, value, at) => sum + (series[at]?.stacked ? (value ?? 0) : 0), 0),
  ]);
  const low = heights.reduce((a, b) => Math.min(a, b), 0);
  const high = heights.reduce((a, b) => Math.max(a, b), 0) || (low < 0 ? 0 : 1);
  const finest = unit === 'percent' ? 0.01 : heights.every(Number.isInteger) ? 1 : 0;
  const rough = Math.max((high - low) / MAX_STEPS, finest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}
