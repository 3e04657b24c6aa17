import { useNavigate } from 'react-router';
import { recordPath, useLocalize, type Source } from '../../../fields';
import { Chart, type ChartColor, type ChartSeries } from '../../../ui';
import { useMeasureName } from './chart-controls';
import { useChartText } from './messages';
import { thin, type NumberColumn } from './thin';
import type { ChartState } from './use-chart-state';
import type { Columns } from './use-columns';

interface RowsChartProps {
  source: Source;
  state: ChartState;
  columns: Columns;
  /** Positions in `columns`. */
  rows: number[];
  /** The field that the rows are sorted by, if it is a number. */
  axis?: string;
}

const MAX_BARS = 60;
const SHOWN_LETTERS = 14;

export function RowsChart({ source, state, columns, rows, axis }: RowsChartProps) {
  const t = useChartText();
  const navigate = useNavigate();
  const localize = useLocalize();
  const nameOf = useMeasureName(source, state);
  const columnAt = (path?: string) => columns.values.find((column) => column.path === path);
  const drawn = state.paths.flatMap((path) => (columnAt(path) as (NumberColumn & { path: string }) | undefined) ?? []);
  const shape = axis || state.log || rows.length > MAX_BARS ? 'line' : 'bar';

  const lines = drawn.flatMap(({ path, draft, live }, at): (ChartSeries & { values: NumberColumn['draft'] })[] => {
    const own = { name: nameOf(path), color: (at + 1) as ChartColor, shape, values: draft } as const;
    const differs = live && rows.some((row) => live[row] !== draft[row]) && rows.some((row) => live[row] !== null);
    return differs ? [own, { ...own, name: t('live', own), values: live, faint: true }] : [own];
  });
  const hasValue = (row: number) => lines.some(({ values }) => values[row] !== null);
  const filled = rows.filter(hasValue);
  const positions = columnAt(axis)?.draft;
  const points = thin(filled, drawn).map((row) => {
    const [title = '', position] = [columns.titles[row], positions?.[row]];
    const short = title.length > SHOWN_LETTERS ? `${title.slice(0, SHOWN_LETTERS - 1)}…` : title;
    return {
      label: typeof position === 'number' ? String(position) : short,
      title: axis && axis === source.titleField ? `${nameOf(axis)} ${title}` : title,
      to: recordPath(source, columns.ids[row] ?? ''),
      values: lines.map(({ values }) => values[row] ?? null),
    };
  });
  if (points.length === 0) return <p className="py-10 text-center text-muted">{t('noValues')}</p>;

  const notes = [
    points.length < filled.length && t('thinned'),
    state.log && points.some(({ values }) => values.some((value) => value !== null && value <= 0)) && t('notPositive'),
  ].filter(Boolean);
  return (
    <>
      <Chart
        label={state.paths.map(nameOf).join(', ')}
        axis={localize(source.singular)}
        series={lines}
        points={points}
        log={state.log}
        tall={!state.split}
        onPick={(index) => void navigate(points[index]?.to ?? source.path)}
      />
      {notes.length > 0 && <p className="mt-2 text-xs text-muted">{notes.join(' ')}</p>}
    </>
  );
}
