import clsx from 'clsx';
import { useSearchParams } from 'react-router';
import { Loading, readListState, type SlotProps } from '../../../console';
import { describePath, FieldValue, useLocalize, useSourceOfType } from '../../../fields';
import type { Operation, Row, Source } from '../../../fields';
import { Button, Card } from '../../../ui';
import { ChartControls } from './chart-controls';
import { useChartText } from './messages';
import { RowsChart } from './rows-chart';
import { useChartState } from './use-chart-state';
import { useColumns, type Columns } from './use-columns';

const MAX_CHARTS = 12;

export function ChartButton({ type }: SlotProps) {
  const source = useSourceOfType(type);
  return source && <Toggle source={source} />;
}

function Toggle({ source }: { source: Source }) {
  const t = useChartText();
  const { measures, paths, open, close } = useChartState(source);
  const isOpen = paths.length > 0;
  if (measures.every(({ path }) => path === 'sortOrder')) return null;
  return (
    <Button icon="chart-line" aria-pressed={isOpen} className="aria-pressed:bg-hover" onClick={isOpen ? close : open}>
      {t('chart')}
    </Button>
  );
}

export function ChartPanel({ type, query = {} }: SlotProps) {
  const source = useSourceOfType(type);
  return source?.list && <IfOpen source={source} list={source.list} query={query} />;
}

interface PanelProps {
  source: Source;
  list: Operation;
  query: Row;
}

function IfOpen(props: PanelProps) {
  return useChartState(props.source).paths.length > 0 && <Panel key={props.source.name} {...props} />;
}

function groupsOf({ ids, values }: Columns, path?: string): [value: unknown, rows: number[]][] {
  const keys = values.find((column) => column.path === path)?.draft;
  const groups = new Map<unknown, number[]>();
  for (const row of ids.keys()) {
    const group = groups.get(keys?.[row]) ?? [];
    groups.set(keys?.[row], group);
    group.push(row);
  }
  return groups.size > 0 ? [...groups] : [[undefined, []]];
}

function Panel({ source, list, query }: PanelProps) {
  const t = useChartText();
  const localize = useLocalize();
  const state = useChartState(source);
  const { split, paths, measures } = state;
  const { sortBy, descending } = readListState(source, useSearchParams()[0]);
  const order = sortBy ?? source.orderBy ?? 'id';
  const axis = measures.find(({ path }) => path === order && path !== 'sortOrder')?.path;
  const wanted = [...paths, axis, split?.name].filter((path) => path !== undefined);
  const { columns, error, refetch } = useColumns(list, { ...query, sortBy, descending }, wanted);
  const groups = columns ? groupsOf(columns, split?.name) : [];
  return (
    <Card title={t('chart')} actions={<ChartControls source={source} state={state} />}>
      {!columns && <Loading error={error} onRetry={refetch} />}
      {columns && (
        <>
          <div className={clsx('grid gap-x-8 gap-y-5', groups.length > 1 && 'sm:grid-cols-2 xl:grid-cols-3')}>
            {groups.slice(0, MAX_CHARTS).map(([value, rows]) => (
              <div key={String(value)} className="min-w-0">
                {split && value !== undefined && (
                  <h3 className="font-medium">
                    {value === null ? t('none') : <FieldValue field={split} value={value} compact />}
                  </h3>
                )}
                <RowsChart source={source} state={state} columns={columns} rows={rows} axis={axis} />
              </div>
            ))}
          </div>
          <p className="mt-2 text-xs text-muted">
            {t('rows', { count: columns.ids.length, order: describePath(source.fields, order, localize) })}{' '}
            {groups.length > MAX_CHARTS && t('moreGroups', { shown: MAX_CHARTS, all: groups.length })}
          </p>
        </>
      )}
    </Card>
  );
}
