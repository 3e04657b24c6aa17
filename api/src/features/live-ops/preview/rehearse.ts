import { runWithClosing, type Database } from '../../../core/database';

class Rehearsed<Result> extends Error {
  constructor(readonly result: Result) {
    super();
  }
}

/** A start-up records the player's visit and opens the wallets that they lack, so it runs on a database that forgets. */
export function rehearse<Result>(db: Database, work: (forgetful: Database) => Promise<Result>): Promise<Result> {
  const rolledBack = db.transaction(async (tx) => {
    const forgetful: Database = {
      ...db,
      client: tx as Database['client'],
      transaction: (inner) => runWithClosing(tx, inner),
    };
    throw new Rehearsed(await work(forgetful));
  });
  return rolledBack.catch((error: unknown) => {
    if (error instanceof Rehearsed) return error.result as Result;
    throw error;
  });
}
