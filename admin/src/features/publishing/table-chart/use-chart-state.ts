import { useSearchParams } from 'react-router';
import type { Source } from '../../../fields';
import { measuresOf } from './measures';

export const MAX_COLUMNS = 4;

/** The chart's share of the list's address: `chart`, `split` and `scale`. What no longer exists is dropped. */
export function useChartState(source: Source) {
  const [params, setParams] = useSearchParams();
  const measures = measuresOf(source.fields);
  const splitters = source.fields.filter(
    ({ name, type, computed }) => ['reference', 'enum'].includes(type) && !computed && name !== 'draftState',
  );
  const paths = [...new Set(params.get('chart')?.split(','))]
    .filter((path) => measures.some((measure) => measure.path === path))
    .slice(0, MAX_COLUMNS);

  function update(patch: Partial<Record<'chart' | 'split' | 'scale', string>>) {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries(patch)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace: true });
  }

  /** A table with a key such as line and tier holds one curve for each line. */
  function open() {
    const amounts = measures.filter(({ path }) => path !== source.orderBy && path !== 'sortOrder');
    const first = amounts.find(({ path }) => path === 'price') ?? amounts[0] ?? measures[0];
    const isLadder = source.key?.includes(source.orderBy ?? '');
    const split = splitters.find(({ name }) => isLadder && source.key?.includes(name));
    update({ chart: first?.path, split: split?.name });
  }

  return {
    ...{ measures, splitters, paths, update, open },
    split: splitters.find(({ name }) => name === params.get('split')),
    log: params.get('scale') === 'log',
    close: () => update({ chart: '', split: '', scale: '' }),
  };
}

export type ChartState = ReturnType<typeof useChartState>;
