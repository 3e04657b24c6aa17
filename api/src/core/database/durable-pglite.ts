import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { StartupError } from '../errors';
import { syncPath } from '../files';

/** The parts of Emscripten's file system that PGlite's types leave out. */
interface HostFileSystem {
  realPath(node: unknown): string;
  tryFSOperation(operation: () => void): void;
  stream_ops: { fsync?: (stream: { nfd: number; node: unknown; isWrite: boolean }) => number };
}

export interface OpenFiles {
  streams: (object | null)[];
  close(stream: object): void;
}

/** For an engine that has stopped by itself, and so closed nothing. */
export function closeHostFiles(files: OpenFiles): void {
  for (const stream of files.streams) if (stream && 'nfd' in stream) files.close(stream);
}

/** PGlite's own file system drops every fsync, so that a power cut could lose commits or the whole database. */
class SyncingFileSystem extends NodeFS {
  files?: OpenFiles;

  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: object) => {
      this.files = Reflect.get(module, 'FS') as OpenFiles;
      const host = Reflect.get(module, 'NODEFS') as HostFileSystem;
      host.stream_ops.fsync = ({ nfd, node, isWrite }) => {
        // Windows syncs only what is open for writing, which a directory never is.
        host.tryFSOperation(() => (isWrite ? fs.fsyncSync(nfd) : syncPath(host.realPath(node))));
        return 0;
      };
    };
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}

const START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
  // The default method, fdatasync, never reaches the file system.
  ...['fsync=on', 'wal_sync_method=fsync', 'TimeZone=UTC'].flatMap((setting) => ['-c', setting]),
];

export const PGLITE_OPTIONS = { startParams: START_PARAMS, extensions: { pg_trgm } };

export const holdsCluster = (folder: string): boolean => fs.existsSync(join(folder, 'PG_VERSION'));

/** Opens the database in `folder`, creating it if need be. The caller holds the data folder's lock. */
export async function openDurablePGlite(folder: string): Promise<PGlite> {
  if (holdsCluster(folder)) removeTemporaryFiles(folder);
  else await createCluster(folder);
  const fileSystem = new SyncingFileSystem(folder);
  try {
    return await PGlite.create({ ...PGLITE_OPTIONS, fs: fileSystem });
  } catch (error) {
    // A restore moves a damaged database aside, which Windows refuses while a file in it is open.
    if (fileSystem.files) closeHostFiles(fileSystem.files);
    throw error;
  }
}

/**
 * A killed process leaves the files of its sorts and temporary tables, such as a backup's copy of every table. A
 * PostgreSQL server removes them when it starts, in a step that PGlite does not run.
 */
function removeTemporaryFiles(folder: string): void {
  const base = join(folder, 'base');
  for (const path of fs.readdirSync(base, { recursive: true, encoding: 'utf8' })) {
    if (/^(t\d+_\d+|pgsql_tmp\d)/.test(basename(path))) fs.rmSync(join(base, path), { recursive: true, force: true });
  }
}

/** Builds beside `folder` and renames, so that an interrupted first start leaves nothing that looks like a database. */
async function createCluster(folder: string): Promise<void> {
  if (fs.existsSync(folder)) {
    if (fs.readdirSync(folder).length > 0) {
      throw new StartupError(`${folder} holds files but no database; move it away, or set DATA_DIR to another folder.`);
    }
    fs.rmdirSync(folder);
  }
  const staging = `${folder}.new`;
  fs.rmSync(staging, { recursive: true, force: true });
  const fresh = await PGlite.create({ fs: new NodeFS(staging) });
  await fresh.close();

  for (const entry of fs.readdirSync(staging, { recursive: true, encoding: 'utf8' })) syncPath(join(staging, entry));
  syncPath(staging);
  fs.renameSync(staging, folder);
  syncPath(dirname(folder));
}
