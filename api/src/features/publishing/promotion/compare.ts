import { isDeepStrictEqual } from 'node:util';
import { chooseParts, isSame, merge, type Conflict, type MergeRules } from '../../../../../common/merge';
import { DECLARATIONS, indexesOf, toDeclaration, withoutNotes, type CollectionSpec, type Row } from '../../../content';
import { isJsonObject } from '../../../core/json';

type Side = Row | null;

/** The strict test is the quicker one, but tells an object that came from a default from one that was stored. */
export const isSameRow = (a: Side, b: Side): boolean =>
  isDeepStrictEqual(a, b) || isSame(a && withoutNotes(a), b && withoutNotes(b));

const linesOf = (row: Row) => toDeclaration(row).sdl.split(/\r?\n/);

/** A line's first word is mostly a field's name, by which the merge knows the line again when the rest has changed. */
const toLines = (row: Side) =>
  row && { id: row.id, sdl: linesOf(row).map((line) => ({ start: /\w+/.exec(line)?.[0] ?? '', line })) };

function textOf(part: unknown): unknown {
  if (Array.isArray(part)) return part.map(textOf).join('\n');
  return isJsonObject(part) ? textOf(part.sdl ?? part.line) : part;
}

function mergeSides<Value>(base: Value | undefined, source: Value, target: Value, rules: MergeRules): Value {
  const hasNoStart = base === undefined || (!base && source && target);
  return hasNoStart ? chooseParts(source, target, rules) : merge(base, source, target, rules);
}

/** Line by line, so that two people may each add a field. */
function mergeDeclarations(
  base: Side | undefined,
  source: Side,
  target: Side,
  sourceWins: MergeRules['editWins'],
): Side {
  const merged = mergeSides(base && toLines(base), toLines(source), toLines(target), {
    editWins: ({ path, editedPath, edited, current }) =>
      path[2] === 'start' ||
      sourceWins({ path: path.slice(0, 2), editedPath, edited: textOf(edited), current: textOf(current) }),
  });
  // A side that has won whole keeps its own line ends.
  const same = [target, source].find((side) => isSame(toLines(side), merged));
  return same ?? (merged && { id: merged.id, sdl: merged.sdl.map(({ line }) => line).join('\n') });
}

/** Without notes. With no base, or when both have made the row, it asks about every difference. */
export function mergeRows(
  spec: CollectionSpec,
  base: Side | undefined,
  source: Side,
  target: Side,
  sourceWins: (conflict: Conflict) => boolean,
): Side {
  if (spec.plural === DECLARATIONS) return mergeDeclarations(base, source, target, sourceWins);
  const plain = (row: Side) => row && withoutNotes(row);
  return mergeSides(base && plain(base), plain(source), plain(target), {
    editWins: sourceWins,
    indexes: indexesOf(spec.fields),
  });
}

export interface Difference {
  path: string;
  before: unknown;
  after: unknown;
}

export function differencesOf(spec: CollectionSpec, before: Row, after: Row): Difference[] {
  if (spec.plural === DECLARATIONS) return [{ path: 'sdl', before: linesOf(before), after: linesOf(after) }];
  const found: Difference[] = [];
  const editWins = ({ path, current, edited }: Conflict) =>
    found.push({ path: path.join('.'), before: current, after: edited }) > 0;
  chooseParts(withoutNotes(after), withoutNotes(before), { editWins });
  return found;
}

/** Whether `row` has all of the change. A row that was added counts however it has been edited since. */
export function holdsChange(spec: CollectionSpec, row: Side, before: Side, after: Side): boolean {
  return before
    ? isSameRow(
        row,
        mergeRows(spec, before, after, row, () => true),
      )
    : Boolean(row) === Boolean(after);
}
