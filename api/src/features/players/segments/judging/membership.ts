import { LRUCache } from 'lru-cache';
import type { Content } from '../../../../content';
import { listOf, Prisma, type Tx } from '../../../../core/database';
import type { Condition, Criteria } from '../criteria';
import { criteriaOf } from '../segment';
import type { Vocabulary } from './read-condition';
import { verdictsOn } from './verdicts';

/** What segments are judged by. `content` is the live release. */
export interface Judging extends Vocabulary {
  now: Date;
}

/** A Boolean that is never NULL. `account` is an id or a column. */
export function meetsCriteria(judging: Judging, criteria: Criteria, account: string | Prisma.Sql): Prisma.Sql {
  return Prisma.sql`((
    SELECT ${verdictsOn(judging, [criteria])}
    FROM (SELECT ${account}::text AS id, ${judging.now}::timestamptz AS now) wanted)[1] IS TRUE)`;
}

/** A segment that is not in the content has no members. */
export function inSegment(judging: Judging, segmentId: string, account: string | Prisma.Sql): Prisma.Sql {
  const criteria = criteriaOf(judging.content, segmentId);
  return criteria ? meetsCriteria(judging, criteria, account) : Prisma.raw('false');
}

/** The conditions that a player does not meet. */
export async function unmetConditions(
  reader: Tx,
  judging: Judging,
  { conditions }: Criteria,
  accountId: string,
): Promise<Condition[]> {
  const each = conditions.map((one) => meetsCriteria(judging, { match: 'ALL', conditions: [one] }, accountId));
  // A limit that is a parameter keeps a statement of so many shapes from being prepared.
  const [row] = await reader.sql<{ met: boolean[] }[]>`SELECT ARRAY[${Prisma.join(each)}] AS met LIMIT ${1}`;
  return conditions.filter((_condition, index) => !row?.met[index]);
}

const written = new WeakMap<Content, LRUCache<string, Prisma.Sql>>();

function verdictsOnSegments(judging: Judging, segmentIds: readonly string[]): Prisma.Sql {
  const { content } = judging;
  const kept = written.get(content) ?? new LRUCache<string, Prisma.Sql>({ max: 50 });
  const key = segmentIds.join(' ');
  const criteria = () => segmentIds.map((id) => criteriaOf(content, id));
  const verdicts = kept.get(key) ?? verdictsOn(judging, criteria());
  written.set(content, kept.set(key, verdicts));
  return verdicts;
}

/** For each player, those of the segments that they are in. */
export async function segmentsOf(
  reader: Tx,
  judging: Judging,
  segmentIds: readonly string[],
  accountIds: readonly string[],
): Promise<string[][]> {
  if (segmentIds.length === 0) return accountIds.map(() => []);
  const rows = await reader.sql<{ verdicts: boolean[] | null }[]>`
    SELECT ${verdictsOnSegments(judging, segmentIds)} AS verdicts
    FROM (SELECT *, ${judging.now}::timestamptz AS now
      FROM unnest(${listOf(accountIds)}) WITH ORDINALITY AS asked(id, place)) wanted
    ORDER BY place`;
  return rows.map(({ verdicts }) => segmentIds.filter((_id, index) => verdicts?.[index]));
}
