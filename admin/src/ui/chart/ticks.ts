import type { ChartData, ChartPoint } from './model';

const MAX_STEPS = 5;

/** Powers of ten that cover the positive values. */
export function logTicksFor(points: ChartPoint[]): number[] {
  const powers = points.flatMap(({ values }) =>
    values.flatMap((value) => (value && value > 0 ? Math.log10(value) : [])),
  );
  if (powers.length === 0) return [1, 10];
  const low = Math.floor(powers.reduce((a, b) => Math.min(a, b)));
  const span = Math.max(Math.ceil(powers.reduce((a, b) => Math.max(a, b))) - low, 1);
  const step = Math.ceil(span / MAX_STEPS);
  return Array.from({ length: Math.ceil(span / step) + 1 }, (_, index) => 10 ** (low + index * step));
}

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
