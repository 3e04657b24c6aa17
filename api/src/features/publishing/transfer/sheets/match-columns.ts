import { nameKey, type Column } from '../../../../tables';
import { BASE_COLUMN, type Target } from './targets';

export interface MatchedColumn extends Column {
  index: number;
  target?: Target;
  /** It has no target because someone said so, or because it is the export's own. */
  ignored: boolean;
}

/** By the key of a column's name. An empty path ignores the column. */
export type Choices = ReadonlyMap<string, string>;

const spelt = (names: string[], key: string) => key !== '' && names.some((name) => nameKey(name) === key);

function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** "Option 2" and "options2" both hold an item of the list `options`. */
function numberedItemOf(targets: Target[], key: string): Target | undefined {
  const stem = key.replace(/\d+$/, '');
  const lists = targets.filter(({ field }) => stem !== key && field.list && field.type.kind !== 'object');
  return only(
    lists.filter(({ names, shortNames }) => [stem, `${stem}s`].some((name) => spelt([...names, ...shortNames], name))),
  );
}

function guess(targets: Target[], name: string): Target | undefined {
  const key = nameKey(name);
  const leaves = targets.filter(({ isSpread }) => !isSpread);
  return (
    targets.find(({ path }) => path === name) ??
    only(targets.filter(({ path }) => nameKey(path) === key)) ??
    only(targets.filter(({ names }) => spelt(names, key))) ??
    only(leaves.filter(({ shortNames }) => spelt(shortNames, key))) ??
    numberedItemOf(targets, key)
  );
}

export function matchColumns(columns: Column[], targets: Target[], choices: Choices): MatchedColumn[] {
  const byName = columns.map((column, index): MatchedColumn => {
    const chosen = column.name === BASE_COLUMN ? '' : choices.get(nameKey(column.name));
    const target =
      chosen === '' ? undefined : (targets.find(({ path }) => path === chosen) ?? guess(targets, column.name));
    return { ...column, index, target, ignored: chosen === '' };
  });
  // A label row is the weaker hint, so it never takes a field from a column that has it by name.
  const free = targets.filter((target) => !byName.some((column) => column.target === target));
  return byName.map((column) =>
    column.target || column.ignored || !column.label ? column : { ...column, target: guess(free, column.label) },
  );
}
