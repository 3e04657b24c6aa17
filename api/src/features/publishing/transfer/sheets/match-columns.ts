import { say, type Message } from '../../../../core/messages';
import { nameKey, type Column } from '../../../../tables';
import { withoutCounting } from './choice-columns';
import { BASE_COLUMN, type Target } from './targets';

export interface MatchedColumn extends Column {
  index: number;
  target?: Target;
  /** In a list of objects, the number of the item that it belongs to. Without one, each line holds an item. */
  position?: number;
  /** It has no target because someone said so, or because it is the export's own. */
  ignored: boolean;
  /** It has its target because of an earlier import. */
  remembered?: boolean;
}

/** By the key of a column's name. An empty path ignores the column. */
export type Choices = ReadonlyMap<string, string>;

const MAX_NUMBERS_TRIED = 3;

/** Every column is compared with every field, so a field's names are folded once. */
const keysOfNames = new WeakMap<string[], Set<string>>();

function spelt(names: string[], key: string): boolean {
  const keys = keysOfNames.get(names) ?? new Set(names.map(nameKey).filter(Boolean));
  keysOfNames.set(names, keys);
  return keys.has(key);
}

function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/** "Option 2" and "options2" both hold an item of the list `options`. */
function numberedItemOf(targets: Target[], key: string): Target | undefined {
  const stem = key.replace(/\d+$/, '');
  const lists = targets.filter(({ field }) => stem !== key && field.list && field.type.kind !== 'object');
  return only(
    lists.filter(({ names, shortNames }) =>
      [stem, `${stem}s`].some((name) => spelt(names, name) || spelt(shortNames, name)),
    ),
  );
}

function guess(targets: Target[], name: string): Target | undefined {
  const key = nameKey(name);
  const leaves = targets.filter(({ isSpread }) => !isSpread);
  return (
    targets.find(({ path }) => path === name) ??
    only(targets.filter(({ names }) => names.includes(name))) ??
    only(targets.filter(({ path, names }) => spelt(names, key) && nameKey(path) === key)) ??
    only(targets.filter(({ names }) => spelt(names, key))) ??
    only(leaves.filter(({ shortNames }) => spelt(shortNames, key))) ??
    numberedItemOf(targets, key)
  );
}

/** Also reads a number as that of an item, as in "reward.items.1.quantity", "items[0].quantity" and "Quantity 2". */
function locate(targets: Target[], header: string): Pick<MatchedColumn, 'target' | 'position'> {
  const name = withoutCounting(header);
  const target = (name === header ? undefined : guess(targets, header)) ?? guess(targets, name);
  if (target) return { target };
  for (const { 0: digits, index } of [...name.matchAll(/\d+/g)].slice(0, MAX_NUMBERS_TRIED)) {
    const stem = name.slice(0, index) + name.slice(index + digits.length);
    const lists = targets.filter(({ field, isSpread }) => field.list && isSpread);
    const found = guess(targets, stem) ?? guess(lists, `${stem.trim()}s`);
    if (found?.perLine) return { target: found, position: Number(digits) };
    if (found?.field.list && found.isSpread) return { target: found };
  }
  return {};
}

/** Why two columns cannot both be read. */
export function columnClash(columns: MatchedColumn[]): Message | undefined {
  const matched = columns.flatMap(({ target, ...column }) => (target ? [{ ...column, ...target }] : []));
  for (const { name, path, position, field, index } of matched) {
    const alike = matched.filter((other) => other.position === position);
    const advice = say('ignoreOrRematch', { name });
    if (!field.list && alike.some((other) => other.path === path && other.index < index)) {
      return say('columnsShareField', { path, advice });
    }
    const part = (position === undefined ? matched : alike).find((other) => other.path.startsWith(`${path}.`));
    if (part) return say('columnHoldsPart', { name, path, part: part.name, advice });
  }
  return undefined;
}

export function matchColumns(columns: Column[], targets: Target[], choices: Choices): MatchedColumn[] {
  const byName = columns.map((column, index): MatchedColumn => {
    const chosen = column.name === BASE_COLUMN ? '' : choices.get(nameKey(column.name));
    const found = locate(targets, column.name);
    // A choice is remembered under the name that its field had then.
    const target =
      chosen === '' ? undefined : ((chosen === undefined ? undefined : guess(targets, chosen)) ?? found.target);
    const position = target === found.target ? found.position : undefined;
    return { ...column, index, target, position, ignored: chosen === '' };
  });
  // A label row is the weaker hint, so it never takes a field from a column that has it by name.
  const free = targets.filter((target) => !byName.some((column) => column.target === target));
  return byName.map((column) =>
    column.target || column.ignored || !column.label ? column : { ...column, target: guess(free, column.label) },
  );
}
