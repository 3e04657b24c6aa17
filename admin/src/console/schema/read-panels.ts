import type { Panel, Source } from '../../fields';
import { directives } from './directives';
import type { RootField } from './read-operation';

const toText = ([en = '', zh = en]: string[]) => ({ en, zh });

/** A panel over a query that the viewer may not use is left out. */
export function readPanels(root: RootField, resources: Source[]): Panel[] {
  return directives(root, 'panel').flatMap(({ query = root.name, from = 'id', fields, title, tab, ...panel }) => {
    const source = resources.find(({ list, detail }) => (panel.by ? list : detail)?.name === query);
    if (!source) return [];
    const columns = fields?.flatMap((name) => source.fields.filter((field) => field.name === name)) ?? source.columns;
    return {
      ...panel,
      from,
      source: { ...source, columns },
      title: title ? toText(title) : source.label,
      tab: tab && toText(tab),
    };
  });
}
