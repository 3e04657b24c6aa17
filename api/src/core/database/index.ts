export * from '../../generated/prisma/client';
export type { Database, Tx } from './database';
export { insertRows, type NewRow } from './insert-rows';
export { isUnavailable } from './failures';
export { openDatabase, type DatabaseSettings } from './open';
