import { Area, Bar, CartesianGrid, ComposedChart, Line, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { useFigures } from './figures';
import type { ChartData, ChartPoint, ChartSeries } from './model';
import { PointTooltip } from './point-tooltip';
import { CHART_COLORS, FAINT } from './swatch';
import { logTicksFor, ticksFor } from './ticks';

const TEXT = { fill: 'var(--color-muted)', fontSize: 11 };
/** Beyond this, bars would be thinner than a pixel or two, and become an area. */
const MAX_BARS = 100;
/** Marks that are closer than this share of the axis keep their line and lose their label. */
const LABEL_ROOM = 0.06;

interface DotProps {
  cx?: number;
  cy?: number;
  index?: number;
}

function drawSeries({ name, color, shape, stacked, faint }: ChartSeries, at: number, points: ChartPoint[]) {
  const paint = CHART_COLORS[color];
  const common = {
    dataKey: (point: ChartPoint) => point.values[at],
    isAnimationActive: false,
    opacity: faint ? FAINT : 1,
  };
  const stackId = stacked ? 'stack' : undefined;
  if (shape === 'bar' && points.length <= MAX_BARS)
    return (
      <Bar key={name} {...common} stackId={stackId} fill={paint} radius={stacked ? 0 : [2, 2, 0, 0]} maxBarSize={20} />
    );

  const settled = (point?: ChartPoint) => (shape === 'area' && point?.unfinished ? null : (point?.values[at] ?? null));
  const has = (index: number) => settled(points[index]) !== null;
  // A value between two gaps has no line to show it.
  const dot = ({ cx, cy, index = 0 }: DotProps) => {
    const isAlone = has(index) ? !has(index - 1) && !has(index + 1) : points[index]?.unfinished;
    return isAlone && typeof cy === 'number' ? <circle key={index} cx={cx} cy={cy} r={2.5} fill={paint} /> : null;
  };
  const line = { ...common, dot, stroke: paint, strokeWidth: 2, activeDot: { r: 4, stroke: 'var(--color-surface)' } };
  if (shape === 'line')
    return <Line key={name} {...line} type="monotone" strokeDasharray={faint ? '4 3' : undefined} />;
  if (shape === 'bar')
    return <Area key={name} {...line} stackId={stackId} type="step" fill={paint} fillOpacity={0.8} strokeWidth={0} />;

  const lastStretch = ({ index, values }: ChartPoint & { index: number }) =>
    points[index]?.unfinished || points[index + 1]?.unfinished ? values[at] : null;
  return [
    <Area key={name} {...line} dataKey={settled} stackId={stackId} type="monotone" fill={paint} fillOpacity={0.12} />,
    !stacked && <Line key={`${name} so far`} {...line} dataKey={lastStretch} strokeWidth={1.5} strokeDasharray="2 3" />,
  ];
}

const onlyPositive = (point: ChartPoint): ChartPoint => ({
  ...point,
  values: point.values.map((value) => (value !== null && value > 0 ? value : null)),
});

function drawMarks(points: ChartPoint[]) {
  let lastLabelled = -Infinity;
  return points.map(({ mark }, index) => {
    if (!mark) return null;
    const hasRoom = index - lastLabelled >= points.length * LABEL_ROOM;
    if (hasRoom) lastLabelled = index;
    const label = hasRoom ? { ...TEXT, value: mark.label, position: 'top' as const } : undefined;
    return (
      <ReferenceLine key={index} x={index} stroke={TEXT.fill} strokeOpacity={0.6} strokeDasharray="3 3" label={label} />
    );
  });
}

/** The only file that loads recharts. */
export default function Plot(data: ChartData) {
  const { series, unit, log, onPick } = data;
  const points = log ? data.points.map(onlyPositive) : data.points;
  const figures = useFigures();
  const ticks = log ? logTicksFor(points) : ticksFor(data);
  return (
    <ComposedChart
      responsive
      width="100%"
      height="100%"
      data={points.map((point, index) => ({ ...point, index }))}
      margin={{ top: 18, right: 12, bottom: 0, left: 0 }}
      barGap={1}
      barCategoryGap="18%"
      accessibilityLayer={false}
      style={onPick && { cursor: 'pointer' }}
      onClick={({ activeTooltipIndex: index }) => index != null && onPick?.(Number(index))}
    >
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <XAxis
        dataKey="index"
        tickFormatter={(index: number) => points[index]?.label ?? ''}
        tick={TEXT}
        tickLine={false}
        axisLine={{ stroke: 'var(--color-line-strong)' }}
        interval={points.length > 400 ? Math.ceil(points.length / 6) : 'equidistantPreserveStart'}
        minTickGap={20}
        height={24}
      />
      <YAxis
        tickFormatter={(value: number) => (unit === 'percent' ? figures.percent(value) : figures.compact(value))}
        scale={log ? 'log' : 'auto'}
        ticks={ticks}
        domain={[Math.min(...ticks), Math.max(...ticks)]}
        tick={TEXT}
        tickLine={false}
        axisLine={false}
        width={44}
      />
      <Tooltip
        isAnimationActive={false}
        filterNull={false}
        cursor={{ stroke: 'var(--color-line-strong)' }}
        content={({ active, label }) => active && <PointTooltip {...data} point={data.points[Number(label)]} />}
      />
      {series.map((one, at) => drawSeries(one, at, points))}
      {drawMarks(points)}
    </ComposedChart>
  );
}
