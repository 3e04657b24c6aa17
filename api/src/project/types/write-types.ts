import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Blueprint } from '../../blueprint';
import { StartupError } from '../../core/errors';
import { explainFileFailure } from '../../core/files';
import { clientFile } from './client-file';
import { rulesFile } from './rules-file';

const NOTICE = '// Written by `castellan generate` and `castellan dev`, which replace it.';

/** Leaves a file that is current untouched, so that no watcher wakes. Returns the paths. */
export async function writeTypes(
  { model, schemas }: { model: Blueprint['model']; schemas: Pick<Blueprint['schemas'], 'game'> },
  folder: string,
): Promise<string[]> {
  const files = new Map([
    [join(folder, 'rules.ts'), rulesFile(model, schemas.game)],
    [join(folder, 'client.ts'), clientFile(schemas.game)],
  ]);
  for (const [path, parts] of files) {
    const text = `${[`${NOTICE}\n/* eslint-disable */`, ...parts].join('\n\n')}\n`;
    const before = await readFile(path, 'utf8').catch(() => undefined);
    if (before === text) continue;
    if (before && !before.includes(NOTICE))
      throw new StartupError(`${path} was not written by Castellan. Move it, or choose another folder with --out.`);
    try {
      await mkdir(folder, { recursive: true });
      await writeFile(path, text);
    } catch (error) {
      throw explainFileFailure(error, path, 'written');
    }
  }
  return [...files.keys()];
}
