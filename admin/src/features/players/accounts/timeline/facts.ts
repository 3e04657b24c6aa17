import type { Row } from '../../../../fields/model';
import { asRow, isBlank, sameValue } from '../../../../fields/values';

export interface Fact {
  name: string;
  value: unknown;
  /** Present when the entry replaced one value with another. */
  before?: unknown;
}

/** Bookkeeping, what the entry's title already says, and a whole save, which has its own history. */
const UNSHOWN = ['id', 'accountId', 'players', 'requestId', 'reason', 'revision', 'data', 'banned', 'deletedAt'];

/** What an entry changed, then those of its details that say something more. */
export function factsOf(entry: { before?: unknown; after?: unknown; details?: unknown }): Fact[] {
  const [before, after] = [asRow(entry.before), asRow(entry.after)];
  const changes = Object.keys({ ...before, ...after }).flatMap((name): Fact[] => {
    if (!(name in after)) return isBlank(before[name]) ? [] : [{ name, value: before[name] }];
    if (sameValue(before[name], after[name])) return [];
    return [{ name, value: after[name], ...(!isBlank(before[name]) && { before: before[name] }) }];
  });
  const { input, ...others } = asRow(entry.details);
  const details: Row = { ...others, ...(changes.length === 0 && asRow(input)) };
  const repeats = (value: unknown) => typeof value === 'string' && changes.some((fact) => fact.value === value);
  const more = Object.entries(details)
    .filter(([name, value]) => !isBlank(value) && !repeats(value) && !changes.some((fact) => fact.name === name))
    .map(([name, value]) => ({ name, value }));
  return [...changes, ...more].filter(({ name }) => !UNSHOWN.includes(name));
}
