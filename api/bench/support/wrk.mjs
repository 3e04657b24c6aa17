import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { withFolder } from './castellan.mjs';

const SCRIPT = fileURLToPath(new URL('wrk.lua', import.meta.url));

/** In a request's body, it stands for an id of this length that is never used twice. */
export const NEW_ID = '#'.repeat(32);

function wireForm(url, { method = 'GET', headers = {}, body = '' }) {
  const { host, pathname } = new URL(url);
  const all = { host, ...headers, ...(body && { 'content-length': Buffer.byteLength(body) }) };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  return `${method} ${pathname} HTTP/1.1\r\n${lines.join('')}\r\n${body}`;
}

/**
 * Sends requests picked at random for some seconds, and answers the rate and the latencies in milliseconds. Every
 * answer must have status 200. With `expected`, it must also hold that text and no errors, which costs wrk some time.
 */
export function runWrk(url, requests, { connections, seconds, expected = '' }) {
  return withFolder(async (folder) => {
    const file = join(folder, 'requests');
    writeFileSync(file, requests.map((request) => `${wireForm(url, request)}\0`).join(''));
    const options = `-t1 -c${connections} -d${seconds}s --timeout 30s -s`.split(' ');
    const env = { ...process.env, REQUESTS: file, EXPECTED: expected, RUN: randomUUID().slice(-12) };
    const { stdout } = await promisify(execFile)('wrk', [...options, SCRIPT, url], { env }).catch((error) => {
      throw error.code === 'ENOENT' ? new Error('This benchmark needs wrk on the PATH.') : error;
    });
    const [figures, wrong] = stdout.split('RESULT ')[1].split('\n');
    const { count, failed, bytes, duration, p50, p99 } = JSON.parse(figures);
    if (wrong) throw new Error(`${url} answered ${wrong}`);
    if (failed > 0 || count === 0) throw new Error(`${failed} of ${count} requests to ${url} failed.`);
    return { rate: count / (duration / 1e6), bytesEach: bytes / count, p50: p50 / 1000, p99: p99 / 1000 };
  });
}
