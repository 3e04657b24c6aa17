import { Prisma, type Tx } from '../../core/database';
import type { Translated } from '../../graphql/directives/decorators';
import type { RowClass } from '../decorators';
import type { PublishCheck } from '../releases/review';
import { formatNumber, warningAt } from './warning';

const MOST_COUNTED = 100_000;

export interface Holding {
  /** What the players do with the row, around `{players}`: "is in the bags of {players}". */
  text: Translated;
  /** Selects `"rowId"` and `"accountId"` for the rows in `ids`, a text array. A player may come up many times. */
  holders: (ids: Prisma.Sql, now: Date) => Prisma.Sql;
  /**
   * An index finds the holders of one row. Each row is then looked up by itself, and counting stops at 100,000.
   * Otherwise all rows are counted in one pass, which suits a table with a few rows for each player.
   */
  indexed?: boolean;
  /** A condition under which `holders` has left players out. */
  isPartial?: Prisma.Sql;
}

interface Count {
  rowId: string;
  players: number;
  isPartial: boolean;
}

function countHolders(reader: Tx, holding: Holding, ids: string[], now: Date): Promise<Count[]> {
  const { holders, indexed, isPartial = Prisma.sql`false` } = holding;
  const all = Prisma.sql`string_to_array(${ids.join()}, ',')`;
  const source = indexed
    ? Prisma.sql`unnest(${all}) AS removed(id),
        LATERAL (SELECT * FROM (${holders(Prisma.sql`ARRAY[removed.id]`, now)}) every LIMIT ${MOST_COUNTED}) held`
    : Prisma.sql`(${holders(all, now)}) held`;
  return reader.sql`
    SELECT held."rowId", count(DISTINCT held."accountId" COLLATE "C")::int AS players,
      ${indexed ?? false} AND count(*) >= ${MOST_COUNTED} OR ${isPartial} AS "isPartial"
    FROM ${source} GROUP BY 1 ORDER BY 2 DESC, 1`;
}

/** A check that warns, with the number of players, about each removed row that some still hold. A plural may name no table. */
export function stillHeld(table: RowClass | string, holding: Holding): PublishCheck {
  return async ({ reader, live, next, now }) => {
    const collection = typeof table === 'string' ? next.model.find(table) : next.model.of(table);
    if (!collection) return {};
    // Not from the changes, since a derived row goes with the rows that it comes from.
    const lost = live.served(collection.plural).table.rowsMissingFrom(next.served(collection.plural).table);
    const removed = new Map(lost.map((row) => [row.id, row]));
    if (removed.size === 0) return {};

    const counts = await countHolders(reader, holding, [...removed.keys()], now);
    const warnings = counts.map(({ rowId, players, isPartial }) => {
      const number = formatNumber(players);
      const [en, zh] = holding.text;
      const enPlayers = `${isPartial ? 'at least ' : ''}${number} ${players === 1 ? 'player' : 'players'}`;
      const zhPlayers = `${isPartial ? '至少' : ''} ${number} 位玩家`;
      return warningAt(collection, removed.get(rowId) ?? { id: rowId }, {
        rule: 'stillHeld',
        params: { players, isPartial },
        text: [
          `is removed, but ${en.replace('{players}', enPlayers)}`,
          `将被删除，但${zh.replace('{players}', zhPlayers)}`,
        ],
      });
    });
    return { warnings };
  };
}
