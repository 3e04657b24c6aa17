import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { LITTLE_USED } from '../../../scripts/lib/node-flags.mjs';
import { editor, fetchSnapshot } from '../../test/helpers/content';
import { startServer } from '../../test/harness';
import { packagePath } from '../core/paths';

const folder = mkdtempSync(join(tmpdir(), 'castellan-content-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Runs the built command, as `npm test` leaves it. */
function castellan(args: string[], env = {}) {
  return new Promise<{ code; stdout; stderr }>((resolve) => {
    execFile(
      process.execPath,
      [...LITTLE_USED, packagePath('dist/api/main.js'), ...args],
      { cwd: folder, env },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

const content = (server, ...args) =>
  castellan(['content', ...args, '--url', server.url, '--token', server.owner.token]);

it('moves a whole game to a new server through a file', async () => {
  const [staging, production] = [await startServer({ sample: true }), await startServer()];
  expect((await content(staging, 'export', 'all', 'game.json')).code).toBe(0);
  expect(readFileSync(join(folder, 'game.json'), 'utf8')).not.toContain('_base');

  expect((await content(production, 'import', 'all', 'game.json', '--dry-run')).stdout).toContain('levels: 30 added');
  expect(await content(production, 'publish')).toMatchObject({ code: 0, stdout: 'No changes.\n' });
  await content(production, 'import', 'all', 'game.json', '--remove-missing');
  expect(await content(production, 'check')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('chapters: 2 added'),
  });
  expect((await content(production, 'publish', '--note', 'From staging')).stdout).toContain('Published release 2.');
  expect((await fetchSnapshot(production)).hash).toBe((await fetchSnapshot(staging)).hash);

  writeFileSync(join(folder, 'sheet.csv'), 'id,Stufe,colour\nlevel-01,many,crème brûlée\n', 'latin1');
  const refused = await content(production, 'import', 'levels', 'sheet.csv', '--column', 'Stufe=level');
  expect(refused).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/Read as windows-1252[^]*unknown columns are left out: "colour"[^]*B2: level/),
  });
  const stranger = await castellan(['content', 'check'], { CASTELLAN_URL: production.url, CASTELLAN_TOKEN: 'wrong' });
  expect(stranger).toMatchObject({ code: 1, stderr: expect.stringContaining('Sign in again') });
});

it('stops a promotion at a conflict with exit code 1, until a flag settles it', async () => {
  const [staging, production] = [await startServer(), await startServer()];
  for (const [server, gameName] of [
    [staging, 'Staged'],
    [production, 'Hotfix'],
  ]) {
    await editor(server.owner).settings({ gameName });
    await editor(server.owner).publish();
  }
  const promote = (...flags) =>
    content(production, 'promote', '--from', staging.url, '--from-token', staging.owner.token, ...flags);
  expect(await promote()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Conflict at gameSettings/default/gameName'),
  });
  expect(await promote('--take', 'gameSettings')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 changed'),
  });
});

it("prints the game's schema with a studio's collections and without their server-only fields", async () => {
  writeFileSync(
    join(folder, 'pets.graphql'),
    'type Pet @collection(plural: "pets") { id: ID!, name: String, luck: Int @serverOnly }',
  );
  const { stdout } = await castellan(['schema'], { CONTENT_DIR: folder });
  expect([stdout.includes('pets: [Pet!]!'), stdout.includes('luck')]).toEqual([true, false]);
});
