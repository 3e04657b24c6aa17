import { statSync } from 'node:fs';
import { readStudioFiles } from '../content';
import { StartupError } from '../core/errors';
import { countOf } from '../core/text';
import type { Rehearsal } from '../features/publishing/declarations';
import { print, Remote, warn, type RemoteOptions } from './remote';

export async function checkDeclarationFiles(folder: string, options: RemoteOptions): Promise<void> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new StartupError(`--declarations names ${folder}, which is not a folder.`);
  }
  const files = readStudioFiles(folder);
  const response = await new Remote(options).send('/admin/declarations/check', JSON.stringify({ files }));
  const { refusal, warnings } = (await response.json()) as Rehearsal;
  warn(...warnings.map((warning) => `Warning: ${warning}`));
  if (refusal !== null) throw new StartupError(refusal);
  print(`The ${countOf(files.length, 'file')} in ${folder} would pass the checks of a start.`);
  print('Not tried: the code in RULES_DIR, which must fit them too, other settings, and another version of Castellan.');
}
