import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { codeOf } from '../core/errors';
import type { TableFile } from '../features/publishing/transfer';

/** Dot-names and `~$book.xlsx` are the working files of editors. */
const PASSED_OVER = /^(\.|~\$|node_modules$)/;

export const isTableFile = (path: string): boolean => /\.(csv|tsv|xlsx|json)$/i.test(path);

/** From the working folder, and with forward slashes on Windows too. */
export const shownPath = (path: string): string => relative('.', path).replaceAll('\\', '/');

/** The files in a folder and beneath it. None if it is missing, as it may be for a moment under git. */
export function filesIn(folder: string | undefined): string[] {
  if (!folder) return [];
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !PASSED_OVER.test(name))
      .flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : join(folder, entry.name)))
      .sort();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return [];
    throw error;
  }
}

/** The files of rows beside the studio's declarations. */
export function readTableFiles(contentDir: string | undefined): TableFile[] {
  return filesIn(contentDir)
    .filter(isTableFile)
    .map((path) => ({ name: shownPath(path), bytes: readFileSync(path) }));
}
