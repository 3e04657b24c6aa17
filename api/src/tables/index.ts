export { cellName, cellText, isBlank, nameKey } from './cells';
export { inferCollection } from './infer/infer-collection';
export { checkFileSize, MAX_FILE_BYTES, MAX_ROWS } from './limits';
export { plainRows } from './plain-rows';
export { readTables, readText, writeTables } from './tables';
export type * from './types';
export { cellReader } from './values/cell-reader';
export { joinList, listSplitter } from './values/lists';
export { splitPairs, type Pair } from './values/pairs';
