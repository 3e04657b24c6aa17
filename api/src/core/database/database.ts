import type { Prisma, PrismaClient } from '../../generated/prisma/client';
import type { Session } from './migrate';
import type { TransactionWork } from './closing';

type Statement = [query: TemplateStringsArray | Prisma.Sql, ...values: unknown[]];

/** Tagged SQL. On a PostgreSQL server it goes straight to the driver, as prepared statements. */
export interface PlainSql {
  /** Answers the rows. */
  sql: <Rows = unknown>(...statement: Statement) => Promise<Rows>;
  /** Answers how many rows it touched. */
  exec: (...statement: Statement) => Promise<number>;
}

export type Tx = Omit<Prisma.TransactionClient, '$queryRaw' | '$executeRaw' | '$transaction'> & PlainSql;

export interface OwnSession extends Session {
  /** Only on the embedded database, whose one connection others use between two statements, except during `work`. */
  alone?: <T>(work: (session: Session) => Promise<T>) => Promise<T>;
}

export interface Database {
  kind: 'embedded' | 'server';
  /** Never use it inside `transaction`: the embedded database has one connection, and would wait for itself. */
  client: PrismaClient & PlainSql;
  /** `work` runs again from its start after a deadlock, so it must have no effect outside `tx`. */
  transaction<T>(work: TransactionWork<T>): Promise<T>;
  /**
   * Delivers the channel's notifications until `close`. Those sent while the connection was down are lost:
   * `onReconnect` is the moment to catch up.
   */
  listen(channel: string, onMessage: (payload: string) => void, onReconnect: () => void): Promise<void>;
  /** Plain SQL for long work, outside the pool and its time limits. */
  withSession<T>(work: (session: OwnSession) => Promise<T>): Promise<T>;
  /** The embedded database has no pool. `waiting` counts the requests for a connection. */
  poolUse?(): { busy: number; idle: number; waiting: number; limit: number };
  close(): Promise<void>;
}
