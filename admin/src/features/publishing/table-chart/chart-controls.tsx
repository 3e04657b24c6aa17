import { describePath, useLocalize, type Source } from '../../../fields';
import { Button, Checkbox, IconButton, Popover, Segments, Select } from '../../../ui';
import { useChartText } from './messages';
import { MAX_COLUMNS, type ChartState } from './use-chart-state';

export function useMeasureName(source: Source, { measures }: ChartState) {
  const t = useChartText();
  const localize = useLocalize();
  return (path: string) => {
    const name = describePath(source.fields, path, localize);
    return measures.some((measure) => measure.path === path && measure.isTotal) ? t('total', { name }) : name;
  };
}

export function ChartControls({ source, state }: { source: Source; state: ChartState }) {
  const t = useChartText();
  const localize = useLocalize();
  const nameOf = useMeasureName(source, state);
  const { measures, splitters, paths, update } = state;
  const toggle = (path: string) =>
    update({ chart: (paths.includes(path) ? paths.filter((other) => other !== path) : [...paths, path]).join(',') });
  return (
    <div className="flex flex-wrap items-center gap-2">
      <Popover label={t('columns')} className="space-y-2 p-3" trigger={<Button icon="list">{t('columns')}</Button>}>
        <p className="text-xs text-muted">{t('atMost', { most: MAX_COLUMNS })}</p>
        {measures.map(({ path }) => (
          <Checkbox
            key={path}
            checked={paths.includes(path)}
            disabled={paths.length === (paths.includes(path) ? 1 : MAX_COLUMNS)}
            onChange={() => toggle(path)}
          >
            {nameOf(path)}
          </Checkbox>
        ))}
      </Popover>
      {splitters.length > 0 && (
        <Select
          aria-label={t('split')}
          value={state.split?.name ?? ''}
          onChange={({ target }) => update({ split: target.value })}
        >
          <option value="">{t('whole')}</option>
          {splitters.map(({ name, label }) => (
            <option key={name} value={name}>
              {t('each', { name: localize(label) })}
            </option>
          ))}
        </Select>
      )}
      <Segments
        label={t('scale')}
        value={state.log ? 'log' : ''}
        options={[
          { value: '', label: t('linear') },
          { value: 'log', label: t('log') },
        ]}
        onChange={(scale) => update({ scale })}
      />
      <IconButton icon="x" label={t('close')} onClick={state.close} />
    </div>
  );
}
