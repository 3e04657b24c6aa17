export * from '../../generated/prisma/client';
export type { Database, Tx } from './database';
export { isUnavailable } from './failures';
export { openDatabase, type DatabaseSettings } from './open';
