import pluralize from 'pluralize';
import { pluralOf, type Design } from './read';

export const FIELD_NAME = /^(?!__)[A-Za-z_]\w*$/;
export const TYPE_NAME = /^[A-Z][A-Za-z0-9]*$/;
export const PLURAL_NAME = /^[a-z][A-Za-z0-9]*$/;
export const RESERVED_NAMES = ['revision', 'draftState', 'ids', 'true', 'false', 'null'];

export const upperFirst = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const lowerFirst = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

function wordsIn(label: string): string[] {
  const latin = label.normalize('NFKD').replace(/\p{M}|['’]/gu, '');
  return latin.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];
}

/** Empty for a label that does not start with a Latin word. */
export function fieldNameFor(label: string): string {
  const name = lowerFirst(
    wordsIn(label)
      .map((word) => upperFirst(word.toLowerCase()))
      .join(''),
  );
  return /^[a-z]/.test(name) ? name : '';
}

export const typeNameFor = (label: string): string =>
  upperFirst(fieldNameFor(label)).replace(/[A-Z][a-z]{2,}$/, (word) => pluralize.singular(word));

export function pluralFor(typeName: string): string {
  const singular = lowerFirst(typeName);
  const plural = singular.replace(/[A-Za-z][a-z]*$/, (word) => (word.length > 1 ? pluralize(word) : `${word}s`));
  return plural === singular ? `${singular}List` : plural;
}

/** Empty unless the words say all of the label, since an import finds the option by either. */
export function optionNameFor(label: string): string {
  return /^[A-Za-z][\w -]*$/.test(label) ? wordsIn(label).join('_').toUpperCase() : '';
}

export function freeName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let copy = 2; isTaken(name); copy++) name = `${wanted}${copy}`;
  return name;
}

/** The argument of `@label` that a text belongs in. */
export const languageOf = (text: string): 'en' | 'zh' => (/\p{sc=Han}/u.test(text) ? 'zh' : 'en');

/** The language that most of a column's texts are in. */
export const languageOfMost = (texts: string[]): 'en' | 'zh' =>
  texts.filter((text) => languageOf(text) === 'zh').length * 2 > texts.length ? 'zh' : 'en';

/** A new declaration is named after its first table. */
export function declarationNameFor(design: Design | undefined, others: { name: string }[]): string {
  const plural = design?.types.map(pluralOf).find((name) => PLURAL_NAME.test(name)) ?? 'table';
  // They may become files, on a system that ignores case.
  return freeName(plural.slice(0, 60), (wanted) =>
    others.some(({ name }) => name.toLowerCase() === wanted.toLowerCase()),
  );
}
