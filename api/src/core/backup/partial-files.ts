import { lstat, readdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { DAY } from '../clock';
import { randomCode } from '../crypto';
import { looksLikeBackup } from './read-backup';

const PARTIAL = /^(.+)\.\w{6}\.partial$/;
/** All that is written until the first rows have been compressed. */
const GZIP_HEADER_BYTES = 10;

/** Where a backup is written until it is whole. */
export const newPartialPath = (path: string): string => `${path}.${randomCode(6)}.partial`;

/**
 * Removes what killed backups left beside the finished one at `path`. Another may be under way, so a file must have
 * lain untouched since this one began, and for a day if it was meant for another name. Nothing here fails the backup.
 */
export async function removeAbandoned(path: string, began: Date): Promise<void> {
  for (const name of await readdir(dirname(path)).catch(() => [])) {
    const [, meantFor] = PARTIAL.exec(name) ?? [];
    const partial = join(dirname(path), name);
    const facts = meantFor ? await lstat(partial).catch(() => null) : null;
    if (!facts?.isFile() || facts.mtimeMs >= began.getTime() - (meantFor === basename(path) ? 0 : DAY)) continue;
    if (facts.size <= GZIP_HEADER_BYTES || (await looksLikeBackup(partial))) await rm(partial).catch(() => undefined);
  }
}
