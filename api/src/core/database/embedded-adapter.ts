import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { PrismaPGlite } from 'pglite-prisma-adapter';

/** Prisma's adapter for PGlite, with three faults of its transactions put right. */
export class EmbeddedAdapter extends PrismaPGlite {
  override async connect(): ReturnType<PrismaPGlite['connect']> {
    const adapter = await super.connect();
    const start = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      const transaction = await start(isolationLevel);
      // PGlite never waits for I/O, so a queue of transactions would starve timers and sockets.
      await yieldToEventLoop();
      // The adapter's own commit swallows errors. This makes Prisma send COMMIT itself, and see a failure.
      transaction.options.usePhantomQuery = false;
      // It does not wait for its rollback, whose failure would therefore end the process.
      const inner = Reflect.get(transaction, 'client') as { rollback: () => Promise<void> };
      const { rollback } = inner;
      inner.rollback = () => rollback().catch(() => undefined);
      return transaction;
    };
    return adapter;
  }
}
