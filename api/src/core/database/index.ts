export * from '../../generated/prisma/client';
export type { Database, OwnSession, Tx } from './database';
export { insertRows, type NewRow } from './insert-rows';
export { ifUnavailable, isUnavailable, isWriteFailure } from './failures';
export { knownMigrations, type Session } from './migrate';
export { openDatabase, type DatabaseSettings } from './open';
