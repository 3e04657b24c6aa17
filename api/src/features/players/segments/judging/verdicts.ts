import { Prisma } from '../../../../core/database';
import type { TraitContext } from '../../../../hooks/trait';
import type { Criteria } from '../criteria';
import { comparable, compare } from './compare';
import { isTest, readCondition, type Test, type Vocabulary } from './read-condition';

const { sql, raw, join } = Prisma;

const PLAYER = { accountId: raw('judged.id'), account: raw('judged'), presence: raw('seen'), now: raw('wanted.now') };

const keyOf = ({ trait, of }: Test) => JSON.stringify([trait.id, of]);

/** The value that these tests share. */
function valueFor({ content }: Vocabulary, test: Test, sharing: Test[]): Prisma.Sql {
  const count: TraitContext['count'] = (rows) => {
    const enough = Math.floor(Math.max(0, ...sharing.map(({ values }) => Number(values[0])))) + 1;
    // As text, since a statement whose LIMIT is a parameter is not prepared.
    return sql`(SELECT count(*) FROM (SELECT ${rows} LIMIT ${raw(String(enough))}) counted)`;
  };
  const value = test.trait.sql({ ...PLAYER, content, of: test.of, count });
  return test.trait.isList ? value : comparable(test, value);
}

/**
 * An array that says for each of the criteria whether the player `wanted.id` meets it at `wanted.now`. It is NULL for
 * an account that is unknown or erased. A value that several conditions ask for is worked out once, and any other
 * only if the verdict is still open.
 */
export function verdictsOn(vocabulary: Vocabulary, all: (Criteria | undefined)[]): Prisma.Sql {
  const read = all.map((criteria) => criteria?.conditions.map((each) => readCondition(vocabulary, each)) ?? []);
  const columns: Prisma.Sql[] = [];
  const verdicts = new Map<unknown, Prisma.Sql>();
  const byValue = new Map<string, Test[]>();
  for (const test of read.flat().filter(isTest)) byValue.set(keyOf(test), [...(byValue.get(keyOf(test)) ?? []), test]);
  for (const sharing of byValue.values()) {
    const [first] = sharing as [Test];
    let value = valueFor(vocabulary, first, sharing);
    if (sharing.length > 1 && !first.trait.isList) {
      const name = raw(`value${columns.length}`);
      columns.push(sql`${value} AS ${name}`);
      value = sql`shared.${name}`;
    }
    for (const test of sharing) verdicts.set(test, compare(test, value));
  }
  const ofEach = read.map((tests, index) => {
    const isAll = all[index]?.match === 'ALL';
    const parts = tests.map((test) => verdicts.get(test) ?? raw('false'));
    return parts.length > 0 ? join(parts, isAll ? ' AND ' : ' OR ') : raw(String(isAll));
  });
  return sql`(
    SELECT ARRAY[${join(ofEach)}] FROM "Account" judged LEFT JOIN "Presence" seen ON seen."accountId" = judged.id
    ${columns.length > 0 ? sql`, LATERAL (SELECT ${join(columns)} OFFSET 0) shared` : Prisma.empty}
    WHERE judged.id = wanted.id AND judged."erasedAt" IS NULL)`;
}
