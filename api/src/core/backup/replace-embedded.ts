import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { PGlite } from '@electric-sql/pglite';
import { sessionOn } from '../database/embedded';
import { finishRestore, RESTORED_FOLDER } from '../database/finish-restore';
import { lockFolder } from '../database/folder-lock';
import { openRevivingPGlite } from '../database/reviving-pglite';
import { FolderInUse, StartupError } from '../errors';
import { explainFileFailure, syncPath } from '../files';
import type { Replacement, SetAside } from './replacement';

function lock(dataDir: string): () => void {
  try {
    return lockFolder(dataDir);
  } catch (error) {
    if (!(error instanceof FolderInUse)) throw explainFileFailure(error, dataDir, 'written');
    throw new StartupError(`A Castellan server or command is running on ${dataDir}; stop it, then restore.`);
  }
}

async function keepOld(folder: string, replacement: Replacement): Promise<boolean> {
  if (!existsSync(folder) || readdirSync(folder).length === 0) return true;
  let pglite: PGlite | undefined;
  try {
    pglite = await openRevivingPGlite(folder, replacement.log);
    return await replacement.keep(sessionOn(pglite));
  } catch {
    return false;
  } finally {
    await pglite?.close().catch(() => undefined);
  }
}

async function build(folder: string, replacement: Replacement): Promise<void> {
  const pglite = await openRevivingPGlite(folder, replacement.log);
  try {
    await replacement.fill(sessionOn(pglite));
  } finally {
    await pglite.close();
  }
}

/** Builds the new database beside the old. One rename decides the restore; whoever opens the folder next completes it. */
export async function replaceEmbedded(dataDir: string, replacement: Replacement): Promise<SetAside> {
  const unlock = lock(dataDir);
  const staging = join(dataDir, 'database.restoring');
  const remove = (folder: string) => rmSync(folder, { recursive: true, force: true });
  try {
    finishRestore(dataDir);
    remove(staging);
    const isKept = await keepOld(join(dataDir, 'database'), replacement);
    await build(staging, replacement);
    renameSync(staging, join(dataDir, RESTORED_FOLDER));
    syncPath(dataDir);
    const old = finishRestore(dataDir, replacement.stamp);
    if (old && isKept) remove(old);
    return isKept ? null : old;
  } finally {
    remove(staging);
    unlock();
  }
}
