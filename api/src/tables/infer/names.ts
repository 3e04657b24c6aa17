import pluralize from 'pluralize';
import { say } from '../../core/messages';
import { lowerFirst, upperFirst } from '../../core/text';
import { nameKey } from '../cells';
import { badFile } from '../limits';
import type { Column } from '../types';
import { inEnglish } from './chinese-words';

/** The admin API adds the first three to every row, and lists fields in an enum, which cannot hold the others. */
const RESERVED_FIELDS = ['revision', 'draftState', 'ids', 'true', 'false', 'null', 'constructor'];

/** Empty for a header without Latin letters or words that are known. */
function camelCase(header: string): string {
  const latin = inEnglish(header)
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .replaceAll('ß', 'ss')
    .replace(/(?<=[a-z])%/gi, ' percent ');
  const words = latin.match(/[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];
  if (!/[a-z]/i.test(latin)) return '';
  const name = lowerFirst(words.map((word) => upperFirst(word.toLowerCase())).join(''));
  return /^\d/.test(name) ? `n${name}` : name;
}

function wantedName({ name, label = '', letter }: Column, position: number): string {
  if (/^[a-z][A-Za-z0-9]*$/.test(name)) return name;
  const fallback = `column${/^[A-Z]+$/.test(letter) ? letter : position + 1}`;
  // Of 灵兽ID, only the "id" would be left.
  if (/\p{sc=Han}/u.test(name) && camelCase(name) === 'id') return fallback;
  return camelCase(name) || (label.length <= 30 && camelCase(label)) || fallback;
}

/** No field is named like another column's header, since the importer would match that column to it. */
export function fieldNamer(columns: Column[], existing: string[]): (column: Column) => string {
  const headers = new Set(columns.map(({ name }) => nameKey(name)));
  const taken = new Set(existing);
  return (column) => {
    const wanted = wantedName(column, columns.indexOf(column));
    const base = RESERVED_FIELDS.includes(wanted) ? `${wanted}Value` : wanted;
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? base : `${base}${copy}`;
      const key = nameKey(name);
      if (taken.has(key) || (headers.has(key) && key !== nameKey(column.name))) continue;
      taken.add(key);
      return name;
    }
  };
}

function pluralOf(typeName: string): string {
  const singular = lowerFirst(typeName);
  const plural = singular.replace(/[A-Za-z][a-z]*$/, (word) => (word.length > 1 ? pluralize(word) : `${word}s`));
  return plural === singular ? `${singular}List` : plural;
}

/** The types, queries and mutations that a collection brings are all made from its two names. */
function namesBroughtBy(type: string): string[] {
  const plural = pluralOf(type);
  return [
    ...['', 'Connection', 'Filter', 'SortField'].map((suffix) => type + suffix),
    ...['Create', 'Update'].map((verb) => `${verb}${type}Input`),
    ...['create', 'update', 'duplicate', 'delete', 'restore'].map((verb) => verb + type),
    ...[lowerFirst(type), plural, `delete${upperFirst(plural)}`],
  ];
}

/** What a spreadsheet program calls a sheet that nobody has named. */
export const isNameless = (name: string): boolean =>
  /^(?:sheet|工作表|tabelle|feuil|hoja|лист|シート)\d*$/.test(nameKey(name));

/** `sources` are names to make the type's from, the best first. The names that it uses up are added to `taken`. */
export function nameCollection(asked: string | undefined, sources: string[], taken: Set<string>) {
  const clashes = (type: string) => namesBroughtBy(type).some((name) => taken.has(name));
  if (asked !== undefined && !/^[A-Z][A-Za-z0-9]*$/.test(asked)) {
    throw badFile(say('badTypeName', { name: asked }));
  }
  if (asked && clashes(asked)) {
    throw badFile(say('typeNameTaken', { name: asked }));
  }
  const source = sources
    .filter((name) => !isNameless(name))
    .map(camelCase)
    .find(Boolean);
  const wanted = asked ?? upperFirst(source ?? 'entry').replace(/[A-Z][a-z]+$/, (word) => pluralize.singular(word));
  let type = source && clashes(wanted) ? `Game${wanted}` : wanted;
  for (let copy = 2; clashes(type); copy++) type = `${wanted}${copy}`;
  for (const name of namesBroughtBy(type)) taken.add(name);
  const notes = source && type !== wanted ? [say('typeRenamed', { wanted, type })] : [];
  return { type, plural: pluralOf(type), notes };
}

/** Names nested types, none like another. They are added to `taken`. */
export function typeNamer(taken: Set<string>): (wanted: string) => string {
  return (wanted) => {
    let name = wanted;
    while ([name, `${name}Input`].some((used) => taken.has(used))) name += 'Value';
    taken.add(name).add(`${name}Input`);
    return name;
  };
}
