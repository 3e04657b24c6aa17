import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { onPostgres, OWNER } from '../../test/harness';
import { startNode } from '../../test/support/child';
import { Client } from '../../test/support/client';
import { createStorage } from '../../test/support/storage';
import { outcomeOf, TEAM } from '../../test/helpers/team';
import { packagePath } from '../core/paths';

beforeAll(() => {
  execFileSync(process.execPath, [packagePath('scripts/build.mjs'), 'server']);
});

test('resets the only owner while the server runs, and after it has crashed', { timeout: 120_000 }, async () => {
  const { dataDir, env } = await createStorage();
  const channelFile = join(dataDir, 'local-channel.json');
  const castellan = (args, settings = {}) =>
    startNode([packagePath('dist/api/main.js'), ...args], { cwd: dataDir, env: { ...env, ...settings } });

  async function serve() {
    const server = castellan(['start'], { PORT: '0', ADMIN_USERNAME: OWNER.username, ADMIN_PASSWORD: OWNER.password });
    const [, url] = await server.waitFor(/running at (\S+)\/admin\//);
    const admin = new Client(() => `${url}/admin/graphql`);
    return {
      stop: server.stop,
      signIn: (password) => outcomeOf(admin, TEAM.signIn, { ...OWNER, password }),
      contentVersion: async () => (await (await fetch(`${url}/content/snapshot`)).json()).version,
    };
  }

  async function reset(settings = {}) {
    const { status, output } = await castellan(['admin', 'reset-password'], settings).ended;
    expect(status, output).toBe(0);
    return /^Username: owner\nPassword: (\S+)$/m.exec(output)?.[1];
  }

  const first = await serve();
  expect(await first.signIn(await reset())).toBe('OK');
  expect(await first.signIn(OWNER.password)).toBe('UNAUTHENTICATED');
  expect(await castellan(['admin', 'reset-password', 'nobody']).ended).toEqual({
    status: 1,
    output: 'There is no staff member "nobody".\n',
  });
  if (!onPostgres) {
    expect((await stat(channelFile)).mode & 0o777).toBe(0o600);
    const { port } = JSON.parse(await readFile(channelFile, 'utf8'));
    expect((await fetch(`http://127.0.0.1:${port}`, { method: 'POST', body: '{}' })).status).toBe(401);
  }

  await first.stop('SIGKILL');
  expect(existsSync(channelFile)).toBe(!onPostgres);
  const password = await reset({ MODULES: 'puzzle' });
  const second = await serve();
  expect(await second.signIn(password)).toBe('OK');
  expect(await second.contentVersion(), "the command's other modules made no release").toBe(1);
  expect(await second.stop('SIGTERM')).toMatchObject({ status: 0 });
  expect(existsSync(channelFile)).toBe(false);
});
