import { useFigures } from './figures';
import type { ChartData, ChartPoint } from './model';
import { Swatch } from './swatch';

export function PointTooltip({ series, unit = 'number', point }: ChartData & { point?: ChartPoint }) {
  const format = useFigures()[unit];
  if (!point) return null;
  return (
    <div className="popup max-w-80 min-w-40 space-y-1 px-3 py-2 text-xs">
      <p className="truncate font-semibold">{point.title ?? point.label}</p>
      {series.map(({ name, color, faint }, at) => (
        <p key={name} className="flex items-center gap-1.5">
          <Swatch color={color} faint={faint} />
          <span className="text-muted">{name}</span>
          <span className="ml-auto pl-4 font-medium tabular-nums">{format(point.values[at])}</span>
        </p>
      ))}
      {point.mark && <p className="line-clamp-3 border-t pt-1.5 wrap-anywhere text-muted">{point.mark.text}</p>}
    </div>
  );
}
