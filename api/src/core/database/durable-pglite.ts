import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { StartupError } from '../errors';
import { syncPath } from '../files';

/** The part of Emscripten's file system that PGlite's types leave out. `nfd` is absent for a directory. */
interface HostFileSystem {
  realPath(node: unknown): string;
  tryFSOperation(operation: () => void): void;
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
}

/** PGlite's own file system drops every fsync, so that a power cut could lose commits or the whole database. */
class SyncingFileSystem extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    const addFsync = (module: object) => {
      const host = Reflect.get(module, 'NODEFS') as HostFileSystem;
      host.stream_ops.fsync = ({ nfd, node }) => {
        host.tryFSOperation(() => {
          if (nfd === undefined) syncPath(host.realPath(node));
          else fs.fsyncSync(nfd);
        });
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

/** Opens the database in `folder`, creating it if need be. The caller holds the data folder's lock. */
export async function openDurablePGlite(folder: string): Promise<PGlite> {
  if (!fs.existsSync(join(folder, 'PG_VERSION'))) await createCluster(folder);
  return PGlite.create({ ...PGLITE_OPTIONS, fs: new SyncingFileSystem(folder) });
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
