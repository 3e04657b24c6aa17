import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { buildServer, castellan, scratchFolder, succeed } from '../../../../test/helpers/backup';
import { createStorage } from '../../../../test/support/storage';
import { finishRestore } from '../../../core/database/finish-restore';
import { packagePath } from '../../../core/paths';

beforeAll(buildServer);

const AS_WINDOWS = { NODE_OPTIONS: `--import=${pathToFileURL(packagePath('api/test/hosting/windows.mjs')).href}` };

test.each([
  ['this system', {}],
  ['a stand-in for Windows', AS_WINDOWS],
])(
  'on %s, backs up through a running server, and restores over a database that no longer opens',
  { timeout: 240_000 },
  async (_system, settings) => {
    const { dataDir } = await createStorage();
    const env = { DATA_DIR: dataDir, ...settings };
    const server = castellan({ ...env, PORT: '0' }, 'start');
    await server.waitFor(/running at/);
    await succeed(env, 'backup', 'game.backup');
    expect((await stat(join(dataDir, 'game.backup'))).mode & 0o777).toBe(0o600);
    expect(await castellan(env, 'restore', 'game.backup').ended).toEqual({
      status: 1,
      output: `A Castellan server or command is running on ${dataDir}; stop it, then restore.\n`,
    });
    await server.stop('SIGKILL');

    await writeFile(join(dataDir, 'database/global/pg_control'), 'scribbled over');
    const [, setAside] = /stays as it was in (.+)/.exec(await succeed(env, 'restore', 'game.backup'));
    expect(await readFile(join(setAside, 'global/pg_control'), 'utf8')).toBe('scribbled over');
    expect(await succeed(env, 'doctor')).toMatch(/^ok/);
  },
);

test.each([
  ['while it builds', ['database', 'database.restoring'], 'database'],
  ['once it has built', ['database', 'database.restored'], 'database.restored'],
  ['between its two renames', ['database.replaced-1', 'database.restored'], 'database.restored'],
])('a restore that is killed %s leaves one whole database, and loses none', async (_moment, folders, winner) => {
  const dataDir = await scratchFolder();
  for (const folder of folders) {
    await mkdir(join(dataDir, folder));
    await writeFile(join(dataDir, folder, 'was'), folder);
  }
  finishRestore(dataDir);
  expect(await readFile(join(dataDir, 'database/was'), 'utf8')).toBe(winner);
  expect(await readdir(dataDir)).toHaveLength(2);
});
