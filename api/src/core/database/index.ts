export * from '../../generated/prisma/client';
export type { Database, OwnSession, Tx } from './database';
export { insertRows, insertStatement, recordsetOf, type NewRow } from './insert-rows';
export { defineRead, listOf, readerOver, rowsBy, type Read, type Reader } from './reads';
export { defineWrite, inserts, statementsOf, updates, upserts, type Write } from './writes';
export { txAfter } from './deferred-tx';
export { runWithClosing } from './closing';
export { readTogether } from './read-together';
export {
  ifUnavailable,
  isDuplicateKey,
  isStaleStatement,
  isUnavailable,
  isWriteFailure,
  wasRolledBack,
  writeConflict,
} from './failures';
export { knownMigrations, type Session } from './migrate';
export { openDatabase, peekAtServer, type DatabaseSettings } from './open';
export { withRetries } from './transaction';
