/**
 * A choice is stored as an index from 0, and people count its options from 1. So a sheet's header says which it does:
 * "correctIndex (from 1)". Under the bare name of the field it is the stored index, as in JSON.
 */
import type { FieldSpec } from '../../../../content';
import type { Json } from '../../../../core/json';
import { say, listed, type Message } from '../../../../core/messages';
import { cellText, nameKey, type Cell, type Column, type Reading } from '../../../../tables';
import type { Target } from './targets';

const COUNTING = /[(（] ?(?:from|从) ?([01]) ?(?:开始|起)?[)）]$/i;

export const withoutCounting = (header: string): string => header.replace(COUNTING, '').trim();

/** The header under which an export writes a field. */
export const headerOf = ({ path, field }: Target): string => (field.indexInto ? `${path} (from 1)` : path);

/** Adds to an index, or to each of a list. */
export function shifted(value: Json, by: number): Json {
  if (Array.isArray(value)) return value.map((item) => shifted(item, by));
  return typeof value === 'number' ? value + by : value;
}

const withoutDigits = (name: string) => nameKey(name).replace(/\d/g, '');
const hasOwnName = ({ name }: Column, field: FieldSpec) => withoutDigits(name).endsWith(withoutDigits(field.name));

/** What a column calls the first option. Undefined when neither its header nor a 0 in it tells. */
export function firstOptionOf(column: Column, field: FieldSpec, cells: Cell[]): number | undefined {
  const said = COUNTING.exec(column.name)?.[1];
  if (said) return Number(said);
  return hasOwnName(column, field) || cells.some((cell) => cellText(cell) === '0') ? 0 : undefined;
}

/** The stored index. One counted from 1 is checked here, since validation would speak of counting from 0. */
export function readChoice(value: Json, first: number | undefined, field: FieldSpec, options?: Json): Reading {
  const numbers = [value].flat().filter((item) => typeof item === 'number');
  if (numbers.length === 0 || first === 0) return { value };
  if (first === undefined) {
    const advice = say('sayHowToCount');
    return {
      problem: say('countingUnclear', { numbers: numbers.join('|'), list: field.indexInto, advice }),
    };
  }
  const list = field.indexInto;
  const count = Array.isArray(options) ? options.length : undefined;
  const stray = numbers.find((number) => number < 1 || number > (count ?? Infinity));
  if (stray === undefined) return { value: shifted(value, -1) };
  return {
    problem: count
      ? say('beyondOptions', { number: stray, list, count })
      : say('belowOptions', { number: stray, list }),
  };
}

/** For a sheet's columns that count from 0 without saying so. In a JSON file, a column's letter is its name. */
export function countingNotes(columns: (Column & { target?: Target })[]): Message[] {
  const bare = columns.filter(({ name, letter }) => letter !== name && !COUNTING.test(name));
  const letters = bare
    .filter((column) => column.target?.field.indexInto && hasOwnName(column, column.target.field))
    .map(({ letter }) => letter);
  if (letters.length === 0) return [];
  return [say(letters.length > 1 ? 'firstOptionsAreZero' : 'firstOptionIsZero', { letters: listed(letters) })];
}
