import pg from 'pg';
import { Prisma } from '../../generated/prisma/client';
import { HOUR } from '../clock';
import type { PlainSql } from './database';
import { isStaleStatement } from './failures';

export type Send = (query: pg.QueryConfig) => Promise<pg.QueryResult>;

/** Every connection keeps the plan of each named statement. Those that come after these are planned on each use. */
const MAX_PREPARED = 200;
/** Each change of the running segments brings a new statement, so a full list starts anew, but at most this often. */
export const PREPARED_FOR = HOUR;
/** Lists and searches come in endless shapes, and their best plan depends on the values, so they are never named. */
const READS_A_PAGE = /\bLIMIT \$/;

/** The same JavaScript types as Prisma gives on the embedded database. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, BigInt);
types.setTypeParser(pg.types.builtins.NUMERIC, (text) => new Prisma.Decimal(text));
types.setTypeParser(pg.types.builtins.DATE, (text) => new Date(text));

/** `pg` would write a date in the zone of this process. */
const toParameter = (value: unknown) => (value instanceof Date ? value.toISOString() : value);

const names = new Map<string, string>();
let generation = 0;
let generationBegan = Date.now();

function startAnew(): void {
  generation++;
  generationBegan = Date.now();
  names.clear();
}

function nameOf(text: string): string | undefined {
  const known = names.get(text);
  if (known || READS_A_PAGE.test(text)) return known;
  if (names.size === MAX_PREPARED && Date.now() - generationBegan > PREPARED_FOR) startAnew();
  if (names.size < MAX_PREPARED) names.set(text, `castellan_${generation}_${names.size}`);
  return names.get(text);
}

/** Prepared statements, without the work that Prisma does around each query. */
export function directSql(send: Send): PlainSql {
  const run = async (...[query, ...values]: Parameters<PlainSql['exec']>) => {
    const sql = 'raw' in query ? Prisma.sql(query, ...values) : query;
    const { text } = sql;
    const sentIn = generation;
    try {
      return await send({ name: nameOf(text), text, values: sql.values.map(toParameter), types });
    } catch (error) {
      if (isStaleStatement(error) && sentIn === generation) startAnew();
      throw error;
    }
  };
  return {
    sql: async (...args) => (await run(...args)).rows as never,
    exec: async (...args) => (await run(...args)).rowCount ?? 0,
  };
}
