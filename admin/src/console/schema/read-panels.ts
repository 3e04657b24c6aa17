import type { Catalog, Panel, Source } from '../../fields';
import { fieldsNamed } from '../../fields/values';
import { directives } from './directives';
import type { RootField } from './read-operation';

const toText = ([en = '', zh = en]: string[]) => ({ en, zh });

/** A panel over a query that the viewer may not use is left out. */
export function readPanels(root: RootField, resources: Source[], sourceOf: Catalog['sourceOf']): Panel[] {
  return directives(root, 'panel').flatMap(({ query = root.name, from = 'id', fields, title, tab, ...panel }) => {
    const source = panel.by ? sourceOf(query) : resources.find(({ detail }) => detail?.name === query);
    if (!source) return [];
    const columns = fields ? fieldsNamed(source.fields, fields) : source.columns;
    return {
      ...panel,
      query,
      from,
      shows: !panel.by ? 'record' : source.list ? 'list' : 'facts',
      source: { ...source, columns },
      title: title ? toText(title) : source.label,
      tab: tab && toText(tab),
    };
  });
}
