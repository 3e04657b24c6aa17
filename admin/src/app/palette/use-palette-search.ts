import { useEffect, useEffectEvent, useState } from 'react';
import { useCan, useFeatures, type PaletteResult, type PaletteSource } from '../../console';
import { findRecords, recordPath, titleOf, useCatalog, type Source } from '../../fields';
import { useDebounced } from '../../ui';
import { client } from '../client';

export interface PaletteGroup extends Pick<PaletteSource, 'label' | 'icon'> {
  results: PaletteResult[];
}

const RESULTS_PER_SOURCE = 5;

const paletteSourceOf = (source: Source): PaletteSource => ({
  label: source.label,
  icon: source.icon,
  async search(search) {
    const rows = await findRecords(client, source, { search, first: RESULTS_PER_SOURCE });
    return rows.map((row) => ({
      title: titleOf(source, row),
      detail: source.kind === 'collection' ? String(row.id) : undefined,
      to: recordPath(source, String(row.id)),
    }));
  },
});

/** Undefined until every source has answered for this text. */
export function usePaletteSearch(text: string) {
  const can = useCan();
  const { collections, resources } = useCatalog();
  const sources = [
    ...useFeatures()
      .flatMap((feature) => feature.paletteSources ?? [])
      .filter(({ permission }) => can(permission)),
    ...[...collections, ...resources]
      .filter(({ list, detail }) => detail && list?.argumentTypes.search)
      .map(paletteSourceOf),
  ];
  const settled = useDebounced(text);
  const [answer, setAnswer] = useState<{ text: string; groups: PaletteGroup[]; failed: boolean }>();
  const searchAll = useEffectEvent((words: string) =>
    Promise.allSettled(sources.map(async (source) => ({ ...source, results: await source.search(words, client) }))),
  );
  useEffect(() => {
    if (!settled) return;
    let current = true;
    void searchAll(settled).then((outcomes) => {
      const groups = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []));
      if (current) setAnswer({ text: settled, groups, failed: groups.length < outcomes.length });
    });
    return () => {
      current = false;
    };
  }, [settled]);
  return answer?.text === text ? answer : undefined;
}
