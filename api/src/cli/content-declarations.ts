import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { StartupError, summarise } from '../core/errors';
import { explainFileFailure } from '../core/files';
import { print, Remote, warn, type RemoteOptions } from './remote';

export interface DeclarationOptions extends RemoteOptions {
  draft?: boolean;
  force?: boolean;
}

interface Listed {
  name: string;
  sdl: string;
  draftState: string;
  isFile: boolean;
  supersededBy: string | null;
}

const QUERY = '{ declarations { name sdl draftState isFile supersededBy } }';

/** Writes all of them or none. */
export async function writeDeclarations(folder: string, options: DeclarationOptions): Promise<void> {
  const { declarations } = await new Remote(options).graphql<{ declarations: Listed[] }>(QUERY);
  const own = declarations.filter(({ isFile, supersededBy }) => !isFile && !supersededBy);
  const pending = own.filter(({ draftState }) => draftState !== 'PUBLISHED').map(({ name }) => name);
  if (pending.length > 0 && !options.draft) {
    throw new StartupError(
      `The draft changes ${summarise(pending)}, and a file goes live with no review. Publish or discard that, or pass --draft.`,
    );
  }
  const files = own
    .filter(({ draftState }) => draftState !== 'REMOVED')
    .map(({ name, sdl }) => ({ path: join(folder, `${encodeURIComponent(name)}.graphql`), sdl }));
  for (const { path, sdl } of options.force ? [] : files) {
    if ((await readFile(path, 'utf8').catch(() => sdl)) === sdl) continue;
    throw new StartupError(`${path} holds something else, so nothing was written. Pass --force to replace it.`);
  }

  for (const { name, supersededBy } of declarations) {
    if (supersededBy) warn(`Left out ${name}, because the server has ${supersededBy} in its place.`);
  }
  for (const { path, sdl } of files) {
    try {
      await mkdir(folder, { recursive: true });
      await writeFile(path, sdl);
    } catch (error) {
      throw explainFileFailure(error, path, 'written');
    }
    print(`Wrote ${path}`);
  }
  if (files.length === 0) print('The console has no declarations to write.');
}
