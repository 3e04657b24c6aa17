export * from '../../generated/prisma/client';
export type { Database, Tx } from './database';
export { insertRows, type NewRow } from './insert-rows';
export { ifUnavailable, isUnavailable, isWriteFailure } from './failures';
export { openDatabase, type DatabaseSettings } from './open';
