import { Prisma } from '../../../../core/database';
import type { SegmentOperator } from '../criteria';
import type { Test } from './read-condition';

const { sql, raw } = Prisma;

const SIGNS: Partial<Record<SegmentOperator, string>> = {
  AT_LEAST: '>=',
  AT_MOST: '<=',
  MORE_THAN: '>',
  LESS_THAN: '<',
};

/** As the gate reads one: without a suffix, and a missing part is 0. Arrays then compare as versions do. */
const versionIn = (text: Prisma.Sql) => sql`string_to_array(regexp_replace(
  substring(${text} FROM '^[vV]?([0-9]+(?:[.][0-9]+)*)'), '([.]0+)+$', ''), '.')::numeric[]`;

const partsOf = (version: string) =>
  version
    .replace(/^v/i, '')
    .replace(/(\.0+)+$/, '')
    .split('.');

/** The form in which a trait's value is compared. */
export function comparable({ trait: { kind } }: Test, value: Prisma.Sql): Prisma.Sql {
  if (kind === 'VERSION') return versionIn(value);
  return kind === 'LANGUAGE' ? sql`(replace(lower(${value}), '_', '-') || '-')` : sql`(${value})`;
}

function holds({ trait, operator, values }: Test, value: Prisma.Sql): Prisma.Sql {
  const [first = ''] = values;
  const sign = raw(SIGNS[operator] ?? '=');
  switch (trait.kind) {
    case 'TEXT':
      return sql`${value} = ANY(${values}::text[])`;
    case 'LANGUAGE':
      return sql`${value} LIKE ANY(${values.map((tag) => `${tag.toLowerCase().replaceAll('_', '-')}-%`)}::text[])`;
    case 'BOOLEAN':
      return sql`${value} = ${first.toLowerCase() === 'true'}::boolean`;
    case 'NUMBER':
      return sql`${value} ${sign} ${first}::text::numeric`;
    case 'VERSION':
      return sql`${value} ${sign} ${partsOf(first)}::text[]::numeric[]`;
  }
}

/** Never NULL. A player whose value is unknown meets only IS_NOT and IS_NONE_OF, which are the exact opposites. */
export function compare(test: Test, value: Prisma.Sql): Prisma.Sql {
  const isMet = test.trait.isList
    ? sql`EXISTS (SELECT FROM (${value}) listed(item) WHERE ${holds(test, comparable(test, raw('listed.item')))} OFFSET 0)`
    : sql`((${holds(test, value)}) IS TRUE)`;
  return test.operator === 'IS_NOT' || test.operator === 'IS_NONE_OF' ? sql`(NOT ${isMet})` : isMet;
}
