export { cellName, cellText, isBlank } from './cells';
export { MAX_FILE_BYTES, MAX_ROWS } from './limits';
export { readTables, writeTables } from './tables';
export type * from './types';
export { cellReader } from './values/cell-reader';
export { joinList, listSplitter } from './values/lists';
