import type pg from 'pg';
import type { Tx } from './database';
import { directSql, type DirectSql, type Send } from './direct-sql';
import { isWriteFailure } from './failures';
import type { ModelLender } from './model-lender';
import { TRANSACTION_TIMEOUT_MS } from './transaction';

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** Stands in for an object of methods that is fetched only when one of them is called. */
function deferred(fetch: () => Promise<unknown>): Methods {
  const get =
    (_target: Methods, name: string) =>
    async (...args: unknown[]) =>
      ((await fetch()) as Methods)[name]?.(...args);
  return new Proxy({}, { get });
}

/** Setting Prisma up for a transaction costs more than a few statements do, so it waits until a model is used. */
function txOf(direct: DirectSql, prisma: () => Promise<Tx>): Tx {
  const get = (_target: object, name: string | symbol) => {
    if (typeof name === 'symbol' || name === 'then') return undefined;
    if (name in direct) return direct[name as keyof DirectSql];
    if (name.startsWith('$')) return deferred(prisma)[name];
    return deferred(async () => (await prisma())[name as keyof Tx]);
  };
  return new Proxy({}, { get }) as Tx;
}

/** Runs `work` once, in a transaction on a connection of the pool. */
export async function transactOnServer<T>(pool: pg.Pool, lender: ModelLender, work: (tx: Tx) => Promise<T>) {
  const connection = await pool.connect();
  // The query in progress, or else the next, rejects too.
  const ignore = () => undefined;
  connection.on('error', ignore);

  let refusal: string | undefined;
  let isReusable = true;
  const send: Send = (query) => (refusal ? Promise.reject(new Error(refusal)) : connection.query(query));
  let release: () => void = ignore;
  const released = new Promise<void>((resolve) => (release = resolve));

  /** Nothing that `work` left running can reach the connection afterwards, when it may be another's. */
  async function end(statement: 'COMMIT' | 'ROLLBACK', reason = 'The transaction has ended.'): Promise<void> {
    if (refusal) throw new Error(refusal);
    refusal = reason;
    clearTimeout(timer);
    let hasEnded = false;
    try {
      const { command } = await connection.query(statement);
      hasEnded = true;
      // PostgreSQL answers so, without an error, when `work` has swallowed the failure of a statement.
      if (command !== statement) throw new Error('The transaction had failed, and was rolled back.');
    } finally {
      release();
      connection.release(!hasEnded || !isReusable);
      connection.off('error', ignore);
    }
  }
  const timer = setTimeout(
    () => void end('ROLLBACK', 'The transaction timed out.').catch(ignore),
    TRANSACTION_TIMEOUT_MS,
  );

  try {
    await connection.query('BEGIN');
    let lent: Promise<Tx> | undefined;
    const result = await work(txOf(directSql(send), () => (lent ??= lender.lend(send, released))));
    await end('COMMIT');
    return result;
  } catch (error) {
    // After a failover this connection may be to the old primary, and a new one may reach the new.
    isReusable = !isWriteFailure(error);
    await end('ROLLBACK').catch(ignore);
    throw error;
  }
}
