import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { FolderInUse } from '../errors';

/**
 * Claims the data folder and returns the function that gives it up. PGlite would let a second process in, and then
 * lose commits. The kernel holds the lock, so a crash releases it at once; the file itself means nothing, and stays.
 */
export function lockFolder(dataDir: string): () => void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  // Windows cannot lock a file that is open for appending alone.
  const descriptor = openSync(join(dataDir, 'database.lock'), 'a+');
  if (!tryLock(descriptor)) {
    closeSync(descriptor);
    throw new FolderInUse(
      `The data folder ${dataDir} is in use by another Castellan process; stop that one, or set DATA_DIR to another folder.`,
    );
  }
  return () => {
    closeSync(descriptor);
  };
}
