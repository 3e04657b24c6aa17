import pluralize from 'pluralize';
import { say } from '../../core/messages';
import { lowerFirst, upperFirst } from '../../core/text';
import { nameKey } from '../cells';
import { badFile } from '../limits';
import type { Column } from '../types';

/** The admin API adds the first three to every row, and lists fields in an enum, which cannot hold the others. */
const RESERVED_FIELDS = ['revision', 'draftState', 'ids', 'true', 'false', 'null', 'constructor'];
const USUAL_HEADERS = new Map(
  Object.entries({
    名称: 'name',
    名字: 'name',
    标题: 'title',
    描述: 'description',
    说明: 'description',
    类型: 'type',
    等级: 'level',
    价格: 'price',
    数量: 'count',
    图标: 'icon',
    备注: 'note',
  }),
);

/** Empty for a header without Latin letters. */
function camelCase(header: string): string {
  const latin = header
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .replaceAll('ß', 'ss');
  const words = latin.match(/[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? [];
  if (!/[a-z]/i.test(latin)) return '';
  const name = lowerFirst(words.map((word) => upperFirst(word.toLowerCase())).join(''));
  return /^\d/.test(name) ? `n${name}` : name;
}

function wantedName({ name, label = '', letter }: Column, position: number): string {
  if (/^[a-z][A-Za-z0-9]*$/.test(name)) return name;
  const fallback = `column${/^[A-Z]+$/.test(letter) ? letter : position + 1}`;
  return USUAL_HEADERS.get(name) ?? (camelCase(name) || (label.length <= 30 && camelCase(label)) || fallback);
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
function clashes(type: string, builtIn: Set<string>): boolean {
  const plural = pluralOf(type);
  return [
    ...['', 'Connection', 'Filter', 'SortField'].map((suffix) => type + suffix),
    ...['Create', 'Update'].map((verb) => `${verb}${type}Input`),
    ...['create', 'update', 'duplicate', 'delete', 'restore'].map((verb) => verb + type),
    ...[lowerFirst(type), plural, `delete${upperFirst(plural)}`],
  ].some((name) => builtIn.has(name));
}

/** `sources` are names to make the type's from, the best first. */
export function nameCollection(asked: string | undefined, sources: string[], builtIn: Set<string>) {
  if (asked !== undefined && !/^[A-Z][A-Za-z0-9]*$/.test(asked)) {
    throw badFile(say('badTypeName', { name: asked }));
  }
  if (asked && clashes(asked, builtIn)) {
    throw badFile(say('typeNameTaken', { name: asked }));
  }
  const source = sources.map(camelCase).find((name) => name !== '' && !/^sheet\d*$/.test(name)) ?? 'entry';
  const wanted = asked ?? upperFirst(source).replace(/[A-Z][a-z]+$/, (word) => pluralize.singular(word));
  let type = wanted;
  while (clashes(type, builtIn)) type = `Game${type}`;
  const notes = type === wanted ? [] : [`Castellan already uses the name ${wanted}, so the type is ${type}.`];
  return { type, plural: pluralOf(type), notes };
}

/** Names the nested types of a collection, none like another or like what the collection itself brings. */
export function typeNamer(collection: string, builtIn: Set<string>): (wanted: string) => string {
  const taken = new Set(['', 'Connection', 'Filter', 'SortField'].map((suffix) => collection + suffix));
  return (wanted) => {
    let name = wanted;
    while ([name, `${name}Input`].some((used) => taken.has(used) || builtIn.has(used))) name += 'Value';
    taken.add(name).add(`${name}Input`);
    return name;
  };
}
