import { SINGLETON_ID } from '../../../content';
import { defineRead, defineWrite, Prisma, recordsetOf } from '../../../core/database';
import type { JsonObject } from '../../../core/json';

export interface StoredRow {
  id: string;
  data: JsonObject;
  revision: number;
  updatedAt: Date | string;
}

/** What it takes to add a row. */
export interface Room {
  count: number;
  /** A new row's revisions go on from here, so that no revision of a removed row ever stands for its successor. */
  lastRemoved: number;
}

export const kindOf = (plural: string) => `state:${plural}`;

const column = (keys: readonly string[][], index: number) => keys.map((key) => key[index]);

const ROW = Prisma.raw(`json_build_object('id', id, 'data', data, 'revision', revision, 'updatedAt', "updatedAt")`);
const OWNED = Prisma.raw(`"PlayerRecord" WHERE "accountId" = wanted.account AND kind = wanted.kind`);

const oneRow = defineRead(
  (tx, keys: readonly string[][]) => tx.sql<({ row: StoredRow; room: null } | { row: null; room: Room })[]>`
    SELECT found.row, CASE WHEN found.row IS NULL THEN (
      SELECT json_build_object('count', count(*) FILTER (WHERE id <> ''),
        'lastRemoved', coalesce(max(revision) FILTER (WHERE id = ''), 0)) FROM ${OWNED}) END AS room
    FROM unnest(${column(keys, 0)}::text[], ${column(keys, 1)}::text[], ${column(keys, 2)}::text[])
      WITH ORDINALITY AS wanted(account, kind, key, place),
      LATERAL (SELECT (SELECT ${ROW} FROM ${OWNED} AND id = wanted.key AND id <> '') AS row OFFSET 0) found
    ORDER BY place`,
);

const allRows = defineRead(async (tx, keys: readonly string[][]) => {
  const answers = await tx.sql<{ rows: StoredRow[] | null }[]>`
    SELECT (SELECT json_agg(${ROW} ORDER BY id COLLATE "C") FROM ${OWNED} AND id <> '') AS rows
    FROM unnest(${column(keys, 0)}::text[], ${column(keys, 1)}::text[]) WITH ORDINALITY AS wanted(account, kind, place)
    ORDER BY place`;
  return answers.map(({ rows }) => rows ?? []);
});

/** For a plan: one of an account's records, or else the room for it. */
export const recordOf = (accountId: string, kind: string, id: string) => oneRow([accountId, kind, id]);

export const stateRowOf = (accountId: string, plural: string, id = SINGLETON_ID) =>
  recordOf(accountId, kindOf(plural), id);

/** For a plan: all of an account's rows of one type, by id. */
export const stateRowsOf = (accountId: string, plural: string) => allRows([accountId, kindOf(plural)]);

/** A row's next state. Without data it is removed. */
export type RowChange = Omit<StoredRow, 'data'> & { data: JsonObject | null };
type Owned = RowChange & { accountId: string; kind: string };

const changes = defineWrite<Owned>(
  (rows) => Prisma.sql`
    WITH given AS (SELECT * FROM ${recordsetOf('PlayerRecord', rows)}), removed AS (
      DELETE FROM "PlayerRecord" stored USING given
      WHERE given.data IS NULL AND (stored."accountId", stored.kind, stored.id) = (given."accountId", given.kind, given.id)
        AND stored."accountId" = ANY(${rows.flatMap(({ accountId, data }) => (data ? [] : accountId))}::text[]))
    INSERT INTO "PlayerRecord" AS kept ("accountId", kind, id, data, revision, "updatedAt")
    SELECT "accountId", kind, id, data, revision, "updatedAt" FROM given WHERE data IS NOT NULL
    ON CONFLICT ("accountId", kind, id) DO UPDATE
    SET data = EXCLUDED.data, revision = GREATEST(kept.revision, EXCLUDED.revision), "updatedAt" = EXCLUDED."updatedAt"`,
  ({ accountId, kind, id }) => JSON.stringify([accountId, kind, id]),
);

export const writeRecord = (accountId: string, kind: string, change: RowChange) =>
  changes({ ...change, accountId, kind });

/** The row with the empty id keeps `lastRemoved` as its revision. */
export const writeStateRow = (accountId: string, plural: string, change: RowChange) =>
  writeRecord(accountId, kindOf(plural), change);

const MOST_PLAYERS = 10_000;

/** No index leads from a value to its rows, so a question about all state is asked of the players who were seen last. */
export const recentRowsOf = (plural: string) => Prisma.sql`
  SELECT own.* FROM (SELECT "accountId" FROM "Presence" ORDER BY "lastSeenAt" DESC LIMIT ${Prisma.raw(`${MOST_PLAYERS}`)}) recent,
    LATERAL (SELECT "accountId", id, data FROM "PlayerRecord"
      WHERE "accountId" = recent."accountId" AND kind = ${kindOf(plural)} AND id <> '' OFFSET 0) own`;

/** Whether `recentRowsOf` leaves players out. */
export const HAS_MORE_PLAYERS = Prisma.raw(`EXISTS (SELECT FROM "Presence" OFFSET ${MOST_PLAYERS})`);
