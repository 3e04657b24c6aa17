export * from '../../generated/prisma/client';
export type { Database, OwnSession, Tx } from './database';
export { insertRows, type NewRow } from './insert-rows';
export { runWithClosing } from './closing';
export { readTogether } from './read-together';
export { ifUnavailable, isDuplicateKey, isUnavailable, isWriteFailure } from './failures';
export { knownMigrations, type Session } from './migrate';
export { openDatabase, type DatabaseSettings } from './open';
export { withRetries } from './transaction';
