import type PgBoss from 'pg-boss';
import type { Tx } from './database';

const SCRIPT = /^\s*BEGIN;(.*)COMMIT;\s*$/s;
/** Calls whose results have types that Prisma cannot read. */
const UNREADABLE = /^(SELECT (?:to_regclass|\w+\.create_queue)\([^)]*\))/;

function toParameter(value: unknown): unknown {
  if (value === undefined || value === null) return null;
  return typeof value === 'object' && !Array.isArray(value) ? JSON.stringify(value) : value;
}

interface Connection {
  query(sql: string, values: unknown[]): Promise<unknown[]>;
  execute(sql: string): Promise<unknown>;
}

/** Keeps pg-boss from beginning or ending a transaction, so that it can work inside the caller's. */
export function sqlOver(connection: Connection): PgBoss.Db {
  return {
    async executeSql(text, values: unknown[] = []) {
      const script = SCRIPT.exec(text)?.[1];
      if (script === undefined) {
        return { rows: await connection.query(text.replace(UNREADABLE, '$1::text'), values.map(toParameter)) };
      }
      // Prisma sends one statement at a time. A DO block is one, and as atomic as the script.
      await connection.execute(`DO $block$ BEGIN EXECUTE $script$${script}$script$; END $block$`);
      return { rows: [] };
    },
  };
}

/** Lets pg-boss speak through Prisma, so that it works on both databases and inside a command's transaction. */
export function sqlThrough(tx: Tx): PgBoss.Db {
  return sqlOver({
    query: (sql, values) => tx.$queryRawUnsafe(sql, ...values),
    execute: (sql) => tx.$executeRawUnsafe(sql),
  });
}
