import { EventEmitter } from 'node:events';
import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import { PrismaClient, type Prisma } from '../../generated/prisma/client';
import type { Send } from './direct-sql';
import { TRANSACTION_TIMEOUT_MS } from './transaction';

type Models = Prisma.TransactionClient;

/** As Prisma words them. `transactions.test.ts` fails if an upgrade changes that. */
const TRANSACTION_CONTROL = new Set(['BEGIN', 'COMMIT', 'ROLLBACK']);

/** What Prisma takes for a connection. The transaction's owner begins and ends it, so Prisma's attempts are dropped. */
function connectionOver(send: Send) {
  return Object.assign(new EventEmitter(), {
    query: (query: pg.QueryConfig) => (TRANSACTION_CONTROL.has(query.text) ? { rowCount: 0 } : send(query)),
    release: () => undefined,
  });
}

/** Gives Prisma's models to a transaction that Prisma did not start. It opens no connection of its own. */
export class ModelLender {
  private offered?: Send;
  private turn: Promise<unknown> = Promise.resolve();
  private readonly client: PrismaClient;

  constructor(schema: string) {
    this.client = new PrismaClient({
      adapter: new PrismaPg(Object.assign(new pg.Pool(), { connect: () => this.takeOffered() }), { schema }),
      transactionOptions: { maxWait: TRANSACTION_TIMEOUT_MS, timeout: TRANSACTION_TIMEOUT_MS },
    });
  }

  /** Prisma cannot be told which connection to take, so only one is on offer at a time. A turn involves no I/O. */
  lend(send: Send, until: Promise<void>): Promise<Models> {
    const start = () =>
      new Promise<Models>((resolve, reject) => {
        this.offered = send;
        const hold = (tx: Models) => {
          resolve(tx);
          return until;
        };
        this.client.$transaction(hold).catch(reject);
      });
    const lent = this.turn.then(start, start);
    this.turn = lent;
    return lent;
  }

  close(): Promise<void> {
    return this.client.$disconnect();
  }

  private takeOffered() {
    const send = this.offered;
    this.offered = undefined;
    return send ? Promise.resolve(connectionOver(send)) : Promise.reject(new Error('No transaction is on offer.'));
  }
}
