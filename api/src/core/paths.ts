import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Searched for, because this file sits at another depth in the source than in the build. */
function findPackageRoot(folder: string): string {
  if (existsSync(join(folder, 'package.json'))) return folder;
  if (dirname(folder) === folder) throw new Error('No package.json above the running code.');
  return findPackageRoot(dirname(folder));
}

const packageRoot = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

/** The absolute path of a file that ships with Castellan. */
export function packagePath(...segments: string[]): string {
  return join(packageRoot, ...segments);
}
