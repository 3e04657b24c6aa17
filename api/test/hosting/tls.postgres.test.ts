import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { open } from '../database/open';
import { scratchFolder } from '../helpers/backup';
import { startPostgres } from '../support/postgres-server';
import { runSql, withDatabase } from '../support/postgres-sql';
import { createStorage } from '../support/storage';

let folder: string;
let url: string;

/** Self-signed, so each is its own authority. */
function makeCertificate(name: string): void {
  const kind = '-x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes';
  const subject = `-subj /CN=${name} -addext subjectAltName=IP:127.0.0.1`;
  const args = `req ${kind} ${subject} -keyout ${name}.key -out ${name}.crt`.split(' ');
  execFileSync('openssl', args, { cwd: folder, stdio: 'ignore' });
}

beforeAll(async () => {
  folder = await scratchFolder();
  makeCertificate('provider');
  makeCertificate('stranger');
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const postgres = await startPostgres({
    files: {
      'server.crt': read('provider.crt'),
      'server.key': read('provider.key'),
      'postgresql.auto.conf': 'ssl = on',
      'pg_hba.conf': 'hostnossl tls_only all all reject\nhost all all all password\n',
    },
  });
  ({ url } = postgres);
  await runSql(url, 'CREATE DATABASE tls_only');
  return () => postgres.stop();
});
afterEach(() => void vi.unstubAllEnvs());

/** Whether the connection is encrypted, or the sentence that refuses it. */
async function outcome(address: string, query: string, env = {}): Promise<boolean | string> {
  for (const [name, value] of Object.entries({ HOME: folder, ...env })) vi.stubEnv(name, value);
  const databaseUrl = `${address}?${query.replace('FOLDER', folder)}`;
  try {
    const database = await open({ databaseUrl, dataDir: folder, poolSize: 1 });
    const [{ ssl }] = await database.client.$queryRaw`SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()`;
    await database.close();
    return ssl;
  } catch (error) {
    return error.message;
  }
}

const UNTRUSTED = expect.stringMatching(/^The certificate of PostgreSQL at .* is not trusted .*sslrootcert/);

test.each([
  ['', true],
  ['sslmode=disable', false],
  ['sslmode=allow', false],
  ['sslmode=prefer', true],
  ['sslmode=prefer&sslrootcert=FOLDER/stranger.crt', false],
  ['sslmode=require', true],
  ['sslmode=require&sslrootcert=FOLDER/provider.crt', true],
  ['sslmode=require&sslrootcert=FOLDER/stranger.crt', UNTRUSTED],
  ['sslmode=verify-ca&sslrootcert=FOLDER/provider.crt', true],
  ['sslmode=verify-ca', UNTRUSTED],
  ['sslmode=verify-full&sslrootcert=FOLDER/provider.crt', true],
  ['sslmode=verify-full', UNTRUSTED],
  ['sslmode=verify-full&sslrootcert=FOLDER/absent.crt', expect.stringMatching(/absent.crt cannot be read/)],
  ['sslrootcert=system', UNTRUSTED],
  ['sslrootcert=system&sslmode=require', expect.stringMatching(/needs sslmode=verify-full/)],
  ['sslmode=on', expect.stringMatching(/sslmode .* must be one of disable, /)],
])('a server with a private authority, and "%s"', async (query, expected) => {
  expect(await outcome(url, query)).toEqual(expected);
});

test("only verify-full compares the host's name", async () => {
  const byName = url.replace('127.0.0.1', 'localhost');
  expect(await outcome(byName, 'sslmode=verify-ca&sslrootcert=FOLDER/provider.crt')).toBe(true);
  expect(await outcome(byName, 'sslmode=verify-full&sslrootcert=FOLDER/provider.crt')).toEqual(UNTRUSTED);
});

test("the system's authorities and psql's environment count, below the URL", async () => {
  expect(await outcome(url, 'sslrootcert=system', { SSL_CERT_FILE: join(folder, 'provider.crt') })).toBe(true);
  const env = { PGSSLMODE: 'verify-ca', PGSSLROOTCERT: join(folder, 'stranger.crt') };
  expect(await outcome(url, '', env)).toEqual(UNTRUSTED);
  expect(await outcome(url, 'sslmode=disable', env)).toBe(false);
});

test('allow and prefer follow the server, and require does not', async () => {
  expect(await outcome(withDatabase(url, 'tls_only'), 'sslmode=allow')).toBe(true);
  const { databaseUrl: plain } = await createStorage();
  expect(await outcome(plain, 'sslmode=prefer')).toBe(false);
  expect(await outcome(plain, 'sslmode=require')).toMatch(/does not support SSL/);
});
