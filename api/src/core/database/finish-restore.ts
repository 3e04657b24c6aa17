import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { randomCode } from '../crypto';
import { fileStamp, syncPath } from '../files';

/** A complete database that a restore has built, and that has yet to take the old one's place. */
export const RESTORED_FOLDER = 'database.restored';

/** Safe to repeat after a crash at any point. Returns where the old database went. The caller holds the folder's lock. */
export function finishRestore(dataDir: string, stamp = fileStamp(new Date())): string | null {
  const [restored, folder] = [join(dataDir, RESTORED_FOLDER), join(dataDir, 'database')];
  if (!existsSync(restored)) return null;
  const old = existsSync(folder) ? `${folder}.replaced-${stamp}-${randomCode(4)}` : null;
  if (old) renameSync(folder, old);
  renameSync(restored, folder);
  syncPath(dataDir);
  return old;
}
