import fs from 'node:fs';
import { codeOf, StartupError } from './errors';

/** Waits until a file, or the names in a folder, are on the disk. */
export function syncPath(path: string): void {
  const isDirectory = fs.statSync(path).isDirectory();
  // Windows cannot sync a directory.
  if (isDirectory && process.platform === 'win32') return;
  const descriptor = fs.openSync(path, isDirectory ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

const CAUSES: [RegExp, string][] = [
  [/^ENOENT$/, 'there is no such file or folder'],
  [/^(EACCES|EPERM|EROFS)$/, 'permission is denied'],
  [/^EISDIR$/, 'it is a folder'],
  [/^(ENOTDIR|EEXIST)$/, 'a file stands where a folder should be'],
  [/^(ENOSPC|EDQUOT)$/, 'the disk is full'],
  [/^ENAMETOOLONG$/, 'the name is too long'],
];

/** A sentence for the failures that a person can put right. Any other comes back as it is. */
export function explainFileFailure(error: unknown, path: string, verb: 'read' | 'written'): unknown {
  const code = codeOf(error);
  const cause = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  return cause ? new StartupError(`${path} cannot be ${verb}: ${cause}.`) : error;
}

/** An instant as part of a file's name, such as 2030-01-31-090000. */
export const fileStamp = (instant: Date) => instant.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
