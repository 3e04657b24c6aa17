import { exec } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { StartupError } from '../../core/errors';

export interface Manifest extends Record<string, unknown> {
  name: string;
  version: string;
  files: string[];
}

export const readManifest = async (folder: string): Promise<Manifest> =>
  JSON.parse(await readFile(join(folder, 'package.json'), 'utf8')) as Manifest;

export const tarballName = ({ name, version }: Manifest): string => `${name}-${version}.tgz`;

/** Packs a built package, from a checkout or from node_modules. The copy has no scripts, since npm would run `prepare`. */
export async function packInto(target: string, folder: string): Promise<void> {
  const manifest = await readManifest(folder);
  const copy = await mkdtemp(join(tmpdir(), 'castellan-pack-'));
  try {
    const paths = [...manifest.files, 'LICENSE'].filter((path) => existsSync(join(folder, path)));
    for (const path of paths) await cp(join(folder, path), join(copy, path), { recursive: true });
    await writeFile(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: undefined }, null, 2));
    // Through a shell, because on Windows npm is a batch file.
    await promisify(exec)('npm pack --silent --pack-destination .', { cwd: copy }).catch((error: unknown) => {
      throw new StartupError(`npm could not pack ${manifest.name}: ${error instanceof Error ? error.message : ''}`);
    });
    await mkdir(dirname(target), { recursive: true });
    await copyFile(join(copy, tarballName(manifest)), target);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}
