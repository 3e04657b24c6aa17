import { nameKey } from '../cells';
import type { Column } from '../types';

/** A column of the sheet. `position` is the item number in its header, as in rewards.1.amount. */
export interface PlacedColumn {
  column: Column;
  index: number;
  position?: number;
}

/** The columns that make one field. */
export interface ColumnNode {
  /** With this field's part of the header as its name. */
  column: Column;
  /** Its own, or all of those beneath it. */
  columns: PlacedColumn[];
  /** The fields of a nested object. */
  children: ColumnNode[];
  /** Its name is followed by numbers, which makes it a list. */
  isNumbered: boolean;
}

type Step = { name: string; number?: number };
type Entry = PlacedColumn & { steps: Step[] };

const STEP = /^([\p{L}_](?:[^.[\]]*[^.[\]\s])?)(?:\.(\d+)|\[(\d+)\])?(?:\.(?!$)|$)/u;
const MAX_DEPTH = 5;

/** "ATK%" and "ATK+" are not further items of "ATK". */
const keyOf = (name: string) => (nameKey(name) || name) + name.replace(/[^%％+]/g, '');

/** Undefined for a header that is no path, such as "No." or "Max. speed", or that an import could not follow. */
function stepsOf(header: string): Step[] | undefined {
  const steps: Step[] = [];
  for (let rest = header; rest !== '';) {
    const [match, name = '', dotted, bracketed] = STEP.exec(rest) ?? [];
    if (!match || steps.length === MAX_DEPTH) return undefined;
    const digits = dotted ?? bracketed;
    steps.push({ name, number: digits === undefined ? undefined : Number(digits) });
    rest = rest.slice(match.length);
  }
  const outer = steps.slice(0, -1);
  if (outer.filter(({ number }) => number !== undefined).length > 1) return undefined;
  return outer[0] && nameKey(outer[0].name) === 'id' ? undefined : steps;
}

function nodesOf(entries: Entry[]): ColumnNode[] {
  const firstKey = ({ steps }: Entry) => keyOf(steps[0]?.name ?? '');
  const plain = new Set(entries.filter(({ steps }) => steps.length === 1).map(firstKey));
  const groups = new Map<string, [Entry, ...Entry[]]>();
  for (const given of entries) {
    // "name" is a value, so "name.short" beside it cannot be a part of it.
    const name = given.steps.flatMap((step) => [step.name, step.number ?? []].flat()).join('.');
    const entry = given.steps.length > 1 && plain.has(firstKey(given)) ? { ...given, steps: [{ name }] } : given;
    groups.set(firstKey(entry), [...(groups.get(firstKey(entry)) ?? []), entry] as [Entry, ...Entry[]]);
  }
  return Array.from(groups.values(), (group): ColumnNode => {
    const [{ column, steps }] = group;
    const name = steps[0]?.name ?? '';
    const isNumbered = group.some((entry) => entry.steps[0]?.number !== undefined);
    if (steps.length === 1) return { column: { ...column, name }, columns: group, children: [], isNumbered };
    const columns = group.map(({ steps: [first, ...rest], ...entry }) => ({
      ...entry,
      position: first?.number ?? entry.position,
      steps: rest,
    }));
    return { column: { name, letter: column.letter }, columns, children: nodesOf(columns), isNumbered };
  });
}

/** Gathers columns as an import does: those of one name are a list, and name.en and name.zh an object. */
export function columnTree(columns: Column[]): ColumnNode[] {
  return nodesOf(
    columns
      .map((column, index) => ({ column, index, steps: stepsOf(column.name) ?? [{ name: column.name }] }))
      .filter(({ column }) => column.name !== '_base'),
  );
}
