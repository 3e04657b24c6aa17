import { execFile, execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { inProject } from '../../../scripts/lib/project.mjs';

const MAIN = inProject('dist/api/main.js');
export const OWNER = { username: 'benchmark', password: randomUUID() };

export async function withFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-bench-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs `work` against the built server, in a process of its own. Its data folder is temporary unless one is given. */
export async function withCastellan({ databaseUrl, args = [], folder, settings }, work) {
  if (!folder)
    return withFolder((temporary) => withCastellan({ databaseUrl, args, settings, folder: temporary }, work));
  const env = {
    NODE_ENV: 'production',
    PORT: '0',
    DATABASE_URL: databaseUrl,
    RATE_LIMITS: 'off',
    ADMIN_USERNAME: OWNER.username,
    ADMIN_PASSWORD: OWNER.password,
    ...settings,
  };
  // The server logs as in production, but to a file, since reading the lines would slow the load generator.
  const logPath = join(folder, `${randomUUID()}.log`);
  const log = openSync(logPath, 'w');
  const began = performance.now();
  const child = spawn(process.execPath, [MAIN, 'start', ...args], {
    cwd: folder,
    env,
    stdio: ['ignore', log, 'inherit'],
  });
  closeSync(log);
  const exited = once(child, 'exit');
  try {
    const url = await addressOf(child, logPath);
    const startMs = performance.now() - began;
    const memoryMb = () => Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024);
    /** Of its main thread, so far. Only Linux tells this. */
    const cpuMs = () => Number.parseInt(readFileSync(`/proc/${child.pid}/schedstat`, 'utf8')) / 1e6;
    const { createStaffToken } = await graphql(`${url}/admin/graphql`)(
      'mutation ($username: String!, $password: String!) { createStaffToken(username: $username, password: $password) { token } }',
      OWNER,
    );
    const cli = (...args) => promisify(execFile)(process.execPath, [MAIN, ...args], { cwd: folder, env });
    const { token } = createStaffToken;
    return await work({
      url,
      pid: child.pid,
      cli,
      token,
      startMs,
      memoryMb,
      cpuMs,
      admin: graphql(`${url}/admin/graphql`, token),
    });
  } finally {
    child.kill();
    await exited;
  }
}

export function graphql(endpoint, token) {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  return async (query, variables) => {
    const response = await fetch(endpoint, { method: 'POST', headers, body: JSON.stringify({ query, variables }) });
    const { data, errors } = await response.json();
    if (errors) throw new Error(errors[0].message);
    return data;
  };
}

async function addressOf(child, logPath) {
  while (child.exitCode === null && child.signalCode === null) {
    const url = /Castellan is running at (\S+)\/admin\//.exec(readFileSync(logPath, 'utf8'))?.[1];
    if (url) return url;
    await sleep(10);
  }
  throw new Error('The server did not start.');
}
