import type pg from 'pg';
import type { Prisma } from '../../generated/prisma/client';
import type { TransactionWork } from './closing';
import { txAfter } from './deferred-tx';
import { directSql, type Send } from './direct-sql';
import { isWriteFailure } from './failures';
import type { ModelLender } from './model-lender';
import { TRANSACTION_TIMEOUT_MS } from './transaction';

const READS = /^\s*SELECT\b/;

/** Holds back what is sent until this turn of the event loop ends, because each write to a socket is costly. */
function gatherWrites({ connection: { stream } }: pg.Client): void {
  stream.cork();
  process.nextTick(() => stream.uncork());
}

/** Runs `work` once, in a transaction on a connection of the pool. */
export async function transactOnServer<T>(pool: pg.Pool, lender: ModelLender, work: TransactionWork<T>) {
  const connection = await pool.connect();
  // The query in progress, or else the next, rejects too.
  const ignore = () => undefined;
  connection.on('error', ignore);

  let refusal: string | undefined;
  let isReusable = true;
  gatherWrites(connection);
  const begun = connection.query('BEGIN');
  begun.catch(ignore);
  let hasOnlyRead = true;
  const sendNow: Send = (query) => (refusal ? Promise.reject(new Error(refusal)) : connection.query(query));
  /** Only reads travel with BEGIN: were BEGIN to fail, a write behind it would commit by itself. */
  const send: Send = async (query) => {
    hasOnlyRead &&= READS.test(query.text);
    if (hasOnlyRead) return (await Promise.all([begun, sendNow(query)]))[1];
    await begun;
    return sendNow(query);
  };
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
    let lent: Promise<object> | undefined;
    const closing: Prisma.Sql[] = [];
    // Setting Prisma up for a transaction costs more than a few statements do, so it waits until a model is used.
    const tx = txAfter(() => (lent ??= lender.lend(send, released)), directSql(send));
    const result = await work(tx, closing);
    await begun;
    gatherWrites(connection);
    const { exec } = directSql(sendNow);
    const writes = closing.map((statement) => exec(statement));
    // The first failure is the cause of any later ones.
    const failure = (await Promise.allSettled([...writes, end('COMMIT')])).find(({ status }) => status === 'rejected');
    if (failure?.status === 'rejected') throw failure.reason;
    return result;
  } catch (error) {
    // After a failover this connection may be to the old primary, and a new one may reach the new.
    isReusable = !isWriteFailure(error);
    await end('ROLLBACK').catch(ignore);
    throw error;
  }
}
