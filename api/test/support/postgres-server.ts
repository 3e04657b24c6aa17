import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres } from '../../../scripts/lib/programs.mjs';
import { freePort } from './free-port';

const NOBODY = 65534;
const LOCALE = { linux: 'C.UTF-8', darwin: 'en_US.UTF-8' }[process.platform as string] ?? 'C';

const SETTINGS = [
  'listen_addresses=127.0.0.1',
  'unix_socket_directories=',
  'max_connections=300',
  'deadlock_timeout=100ms',
  // Far from UTC, so that code which relies on the server's zone fails here.
  'timezone=Pacific/Chatham',
];

const NOT_DURABLE = ['fsync=off', 'full_page_writes=off'];

/**
 * Starts a throwaway PostgreSQL server on a free port. Unless `durable`, it never waits for the disk. `files` go
 * into its data folder.
 */
export async function startPostgres({ durable = false, files = {} as Record<string, string> } = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed; set POSTGRES_BIN to the folder that holds initdb.');
  const folder = mkdtempSync(join(tmpdir(), 'castellan-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };

  const password = randomUUID();
  writeFileSync(join(folder, 'password'), password, { mode: 0o644 });
  const initdb = `-D data -U postgres -A password --pwfile=password -E UTF8 --locale=${LOCALE} --lc-messages=C --no-sync`;
  execFileSync(join(programs, 'initdb'), initdb.split(' '), options);
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(folder, 'data', name), text, { mode: 0o600 });
    if (user) chownSync(join(folder, 'data', name), user.uid, user.gid);
  }

  const port = await freePort();
  const settings = durable ? SETTINGS : [...SETTINGS, ...NOT_DURABLE];
  const args = ['-D', 'data', '-p', String(port), ...settings.flatMap((setting) => ['-c', setting])];
  let server: ChildProcess;
  let exited: Promise<unknown>;
  function start() {
    server = spawn(join(programs, 'postgres'), args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    exited = once(server, 'exit');
    return ready(server);
  }
  /** SIGINT is a clean shutdown. After SIGQUIT the next start must recover, as after a crash. */
  async function halt(signal: 'SIGINT' | 'SIGQUIT') {
    server.kill(signal);
    await exited;
  }
  const kill = () => server.kill('SIGQUIT');
  process.once('exit', kill);
  await start();

  return {
    url: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`,
    start,
    halt,
    async stop() {
      process.off('exit', kill);
      await halt('SIGQUIT');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

function ready(server: ChildProcess): Promise<void> {
  return new Promise((resolve, reject) => {
    let output = '';
    const read = (chunk: Buffer) => {
      output += String(chunk);
      if (!output.includes('ready to accept connections')) return;
      server.stderr?.off('data', read).resume();
      resolve();
    };
    server.stderr?.on('data', read);
    server.once('exit', () => reject(new Error(`PostgreSQL did not start:\n${output}`)));
  });
}
