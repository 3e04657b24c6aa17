export const TABLES_PATH = '/tables';
export const NEW_TABLE_PATH = '/tables/new';
export const DECLARE = 'content.declare';
/** The hidden table whose rows are the console's declarations. */
export const DECLARATIONS = '_declarations';

export function declarationPath({ name, isFile }: { name: string; isFile?: boolean }): string {
  if (isFile) return `${TABLES_PATH}/file?path=${encodeURIComponent(name)}`;
  // A declaration may be called "new", which is also the path of the empty designer.
  return `${TABLES_PATH}/${encodeURIComponent(name)}${name === 'new' ? '?existing' : ''}`;
}
