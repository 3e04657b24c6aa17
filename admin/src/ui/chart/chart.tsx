import { lazy, Suspense, useState } from 'react';
import { Link } from 'react-router';
import { IconButton } from '../button';
import { useUiText } from '../messages';
import { Skeleton } from '../states';
import { Td, Th, Tr } from '../table';
import { useFigures } from './figures';
import type { ChartData } from './model';
import { Swatch } from './swatch';

const Plot = lazy(() => import('./plot'));

interface ChartProps extends ChartData {
  label: string;
  /** What the points are, such as "Day". Without it there is no table, so put one of your own beside the chart. */
  axis?: string;
  tall?: boolean;
}

function ChartTable({ label, axis, series, points, unit = 'number' }: ChartProps) {
  const format = useFigures()[unit];
  return (
    <div role="group" aria-label={label} tabIndex={0} className="h-full overflow-auto rounded-md border">
      <table aria-label={label} className="w-full text-left tabular-nums">
        <thead className="sticky top-0">
          <tr>
            <Th>{axis}</Th>
            {series.map(({ name }) => (
              <Th key={name} className="text-right">
                {name}
              </Th>
            ))}
          </tr>
        </thead>
        <tbody>
          {points.map((point, index) => (
            <Tr key={index} className="*:h-8">
              <Td>
                {point.to ? (
                  <Link to={point.to} className="link">
                    {point.title ?? point.label}
                  </Link>
                ) : (
                  (point.title ?? point.label)
                )}{' '}
                {point.mark && <span className="text-muted">· {point.mark.text}</span>}
              </Td>
              {series.map(({ name }, at) => (
                <Td key={name} className="text-right">
                  {format(point.values[at])}
                </Td>
              ))}
            </Tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A chart with its legend, and the same figures as a table. The drawing library loads when the first one is shown. */
export function Chart(props: ChartProps) {
  const t = useUiText();
  const [asTable, setAsTable] = useState(false);
  const { label, axis, series } = props;
  return (
    <figure aria-label={label} className="min-w-0">
      <figcaption className="flex min-h-7 flex-wrap items-center gap-x-4 text-xs text-muted">
        {series.map(({ name, color, faint }) => (
          <span key={name} className="inline-flex items-center gap-1.5">
            <Swatch color={color} faint={faint} />
            {name}
          </span>
        ))}
        {axis && (
          <IconButton
            label={t('showTable')}
            icon="table-2"
            aria-pressed={asTable}
            className="ml-auto aria-pressed:bg-hover"
            onClick={() => setAsTable(!asTable)}
          />
        )}
      </figcaption>
      <div className={props.tall ? 'mt-1 h-72' : 'mt-1 h-52'}>
        {asTable ? (
          <ChartTable {...props} />
        ) : (
          <Suspense fallback={<Skeleton rows={4} />}>
            <div role="img" aria-label={t('chartOf', { label })} className="h-full **:outline-none">
              <Plot {...props} />
            </div>
          </Suspense>
        )}
      </div>
    </figure>
  );
}
