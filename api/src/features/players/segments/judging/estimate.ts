import type { Tx } from '../../../../core/database';
import type { Criteria } from '../criteria';
import type { Judging } from './membership';
import { verdictsOn } from './verdicts';

const SAMPLE_SIZE = 5000;
const COUNTED_UP_TO = 100_000;
const MEMBERS_SHOWN = 6;

export const EVERYONE: Criteria = { match: 'ALL', conditions: [] };
const NOBODY: Criteria = { match: 'ANY', conditions: [] };

export interface Estimate {
  players: number;
  total: number;
  isExact: boolean;
  sampled: number;
  memberIds: string[];
}

/** Erased ones too. In a large game it takes the database's own estimate, where there is one. */
async function countAccounts(reader: Tx): Promise<number> {
  const [row] = await reader.sql<{ count: number }[]>`
    SELECT coalesce(
      (SELECT reltuples::float8 FROM pg_class WHERE oid = '"Account"'::regclass AND reltuples > ${COUNTED_UP_TO}::int),
      (SELECT count(*) FROM "Account")) AS count`;
  return row?.count ?? 0;
}

/** How many players meet `criteria` and not `except`. Ids are random, so the first of them are a fair sample. */
export async function estimateSize(
  reader: Tx,
  judging: Judging,
  criteria: Criteria,
  except = NOBODY,
): Promise<Estimate> {
  // The array hides the sample's size from the planner, which would compile the query for longer than it runs.
  const [sample] = await reader.sql<{ seen: number; living: number; members: string[] | null }[]>`
    SELECT count(*)::int AS seen, count(verdicts)::int AS living,
      array_agg(id ORDER BY id) FILTER (WHERE verdicts[1] AND NOT verdicts[2]) AS members
    FROM (
      SELECT id, ${verdictsOn(judging, [criteria, except])} AS verdicts
      FROM (SELECT id, ${judging.now}::timestamptz AS now
        FROM unnest(ARRAY(SELECT id FROM "Account" ORDER BY id LIMIT ${SAMPLE_SIZE})) id) wanted
      OFFSET 0) judged_sample`;
  const { seen = 0, living = 0 } = sample ?? {};
  const members = sample?.members ?? [];
  const scale = seen === SAMPLE_SIZE ? Math.max(1, (await countAccounts(reader)) / seen) : 1;
  return {
    players: Math.round(members.length * scale),
    total: Math.round(living * scale),
    isExact: scale === 1,
    sampled: living,
    memberIds: members.slice(0, MEMBERS_SHOWN),
  };
}
