import { holdsWord } from '../../../../../../common/generated-ids';
import type { Field, Source, Text } from '../../../../fields';
import { asList, asRow, asText } from '../../../../fields/values';
import type { GridData, GridRow } from './types';

export interface Column {
  field: Field;
  label: string;
  /** In pixels. `left` counts from the grid's edge. */
  width: number;
  left: number;
  /** Read-only here: it links to the row's form. */
  isLink: boolean;
  isNumber: boolean;
  /** Labels by the text that stands for them, for a Boolean, an enum or a reference. */
  choices?: Map<string, string>;
}

export const ROW_HEIGHT = 32;
export const GUTTER_WIDTH = 84;

const WIDTHS: Partial<Record<Field['type'], number>> = { integer: 104, float: 104, boolean: 104, enum: 136, id: 144 };
const YES_NO = [
  { value: 'true', label: { en: 'Yes', zh: '是' } },
  { value: 'false', label: { en: 'No', zh: '否' } },
];

/** The title comes first and the id last. */
export function columnsOf(source: Source, names: GridData['names'], localize: (text: Text) => string): Column[] {
  const rank = ({ name }: Field) => (name === source.titleField ? 0 : name === 'id' ? 2 : 1);
  const fields = source.fields.filter(({ name, computed }) => !computed && !['revision', 'draftState'].includes(name));
  let edge = GUTTER_WIDTH;
  return fields
    .toSorted((a, b) => rank(a) - rank(b))
    .map((field) => {
      const { type, options, reference } = field.item ?? field;
      const labelled = (type === 'boolean' ? YES_NO : options)?.map(
        ({ value, label }) => [value, localize(label)] as const,
      );
      const choices = reference ? names[reference] : labelled;
      const width = WIDTHS[field.type] ?? 192;
      edge += width;
      return {
        field,
        label: localize(field.label) + (type === 'time' ? ' (UTC)' : ''),
        width,
        left: edge - width,
        isLink: field.name === 'id' || type === 'object' || type === 'json',
        isNumber: field.type === 'integer' || field.type === 'float',
        choices: choices && new Map(choices),
      };
    });
}

/** The text to edit or copy, which the server reads back as the same value. */
export function textOf({ field, isLink }: Column, row: GridRow): string {
  const value = row[field.name];
  if (isLink || !Array.isArray(value)) return asText(value);
  const items = value.map(asText);
  const isPlain = items.every((item) => item !== '' && !/^[\s[]|\s$|[\r\n|｜;；,，、]/.test(item));
  return isPlain ? items.join('|') : asText(value);
}

const wordsIn = (value: unknown): string[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsIn) : [asText(value)].filter(Boolean);

/** The text to show and search. */
export function labelOf({ field, choices }: Column, row: GridRow): string {
  const value = row[field.name];
  if (value == null) return '';
  if (field.type === 'json') return asText(value);
  if (field.type === 'time') return asText(value).replace(/T(.*?)(?:\.000)?Z$/, ' $1');
  return (field.item ? asList(value) : [value])
    .map((item) => {
      if (typeof item === 'object') return wordsIn(asRow(item)).join(' · ');
      return choices?.get(asText(item)) ?? asText(item);
    })
    .join(', ');
}

const fold = (text: string) => text.normalize('NFKC').toLowerCase();

/** The ids of the rows that show every word. */
export function searchRows(rows: GridRow[], columns: Column[], search: string): Set<string> {
  const words = fold(search).split(/\s+/);
  const matching = rows.filter((row) => {
    const shown = fold(columns.map((column) => labelOf(column, row)).join('\n'));
    return words.every((word) => holdsWord(shown, word));
  });
  return new Set(matching.map(({ id }) => id));
}

const MAX_SUGGESTIONS = 8;

/** The choices that hold the typed text. */
export function suggestionsFor({ field, choices }: Column, typed: string): [string, string][] {
  if (!choices || field.item) return [];
  const wanted = fold(typed.trim());
  return [...choices].filter((choice) => fold(choice.join('\n')).includes(wanted)).slice(0, MAX_SUGGESTIONS);
}
