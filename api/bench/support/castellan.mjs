import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { inProject } from '../../../scripts/lib/project.mjs';

const MAIN = inProject('dist/api/main.js');
const OWNER = { username: 'benchmark', password: randomUUID() };

/** Runs `work` against the built server, in a process of its own on a temporary data folder. */
export async function withCastellan({ databaseUrl, args = [] }, work) {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-bench-'));
  const env = {
    NODE_ENV: 'production',
    PORT: '0',
    DATABASE_URL: databaseUrl,
    RATE_LIMITS: 'off',
    ADMIN_USERNAME: OWNER.username,
    ADMIN_PASSWORD: OWNER.password,
  };
  const stdio = ['ignore', 'pipe', 'inherit'];
  const child = spawn(process.execPath, [MAIN, 'start', ...args], { cwd: folder, env, stdio });
  const exited = once(child, 'exit');
  try {
    const url = await addressOf(child);
    const { createStaffToken } = await graphql(`${url}/admin/graphql`)(
      'mutation ($username: String!, $password: String!) { createStaffToken(username: $username, password: $password) { token } }',
      OWNER,
    );
    const cli = (...args) => promisify(execFile)(process.execPath, [MAIN, ...args], { cwd: folder, env });
    const { token } = createStaffToken;
    return await work({ url, cli, token, admin: graphql(`${url}/admin/graphql`, token) });
  } finally {
    child.kill();
    await exited;
    rmSync(folder, { recursive: true, force: true });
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

function addressOf(child) {
  return new Promise((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const url = /Castellan is running at (\S+)\/admin\//.exec(line)?.[1];
      if (url) resolve(url);
    });
    child.once('exit', () => reject(new Error('The server did not start.')));
  });
}
