import type { Prisma } from '../../generated/prisma/client';
import type { Tx } from './database';

/**
 * A transaction's work. What it adds to `closing` runs last, in order, and a failure there rolls all of it back.
 * Nothing waits for those answers, so a PostgreSQL server gets the statements in one round trip with the commit.
 */
export type TransactionWork<Result> = (tx: Tx, closing: Prisma.Sql[]) => Promise<Result>;

/** For a database that has no round trips to save. */
export async function runWithClosing<Result>(tx: Tx, work: TransactionWork<Result>): Promise<Result> {
  const closing: Prisma.Sql[] = [];
  const result = await work(tx, closing);
  for (const statement of closing) await tx.exec(statement);
  return result;
}
