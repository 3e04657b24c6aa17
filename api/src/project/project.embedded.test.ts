import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sharedBlueprint } from '../../test/support/blueprints';
import { makeProject } from './init/make-project';
import { startGame } from './testing/public';
import { writeTypes } from './types/write-types';

function folderWith(files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-project-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return { folder, read: (path) => readFileSync(join(folder, path), 'utf8') };
}

const dependencies = { castellan: 'file:../c.tgz', 'castellan-sdk': 'file:../s.tgz' };

test('init keeps every file and every value of package.json, and changes nothing the second time', async () => {
  const own = { name: 'mine', scripts: { test: 'jest' }, dependencies, devDependencies: { typescript: '5.0.0' } };
  const { folder, read } = folderWith({ 'package.json': JSON.stringify(own), 'README.md': 'Mine', '.env': 'PORT=1' });
  const { notes } = await makeProject(folder);
  expect([read('README.md'), read('.env')]).toEqual(['Mine', 'PORT=1']);
  expect(notes.join('\n')).toMatch(/Kept your \.env\. It needs CONTENT_DIR[^]*"type": "module"[^]*script "test"/);
  const after = JSON.parse(read('package.json'));
  expect(after).toMatchObject({ ...own, scripts: { test: 'jest', dev: 'castellan dev' } });
  expect(after).not.toHaveProperty('type');

  rmSync(join(folder, 'rules/gifts.ts'));
  expect((await makeProject(folder)).made).toEqual([]);
  expect(JSON.parse(read('package.json'))).toEqual(after);
});

test('init makes nothing beside a package.json that it cannot read', async () => {
  const { folder } = folderWith({ 'package.json': '{ "name": ' });
  await expect(makeProject(folder)).rejects.toThrow(/not a valid package\.json/);
  expect(existsSync(join(folder, '.env'))).toBe(false);
});

test("generating replaces no file of the studio's own", async () => {
  const { folder, read } = folderWith({ 'client.ts': 'mine' });
  await expect(writeTypes(sharedBlueprint({}), folder)).rejects.toThrow(/client\.ts was not written by Castellan/);
  expect(read('client.ts')).toBe('mine');
});

test("a test game ignores the real database, outlasts its tokens, and gives a rule's line", async () => {
  const { folder } = folderWith({
    'game.graphql': `type Pet @collection(plural: "pets") { id: ID! name: String! }
      extend type Query { today: DateTime! @player }
      extend type Mutation { crash: Int @player }`,
    'pets.json': '[{ "id": "fox", "name": " Fox " }]',
    'rules.ts': `import { defineRules } from 'castellan/rules';
      defineRules({ today: ({ now }) => now,
        crash() { throw new Error('Oops'); } });`,
  });
  vi.stubEnv('DATABASE_URL', 'not an address');
  onTestFinished(() => void vi.unstubAllEnvs());
  const settings = { CONTENT_DIR: folder, RULES_DIR: folder, MODULES: 'none' };
  const game = await startGame({ now: '2030-01-01T00:00:00Z', settings });
  onTestFinished(() => game.close());

  const player = await game.newPlayer();
  game.clock.advance({ days: 30, hours: 1 });
  expect(await player.query('today')).toBe('2030-01-31T01:00:00.000Z');
  expect(await player.query('pets')).toEqual([{ id: 'fox', name: ' Fox ' }]);
  expect(await game.admin('{ accounts { totalCount } }')).toEqual({ accounts: { totalCount: 1 } });
  await expect(player.mutate('crash')).rejects.toThrow(/rules\.ts, line 3: .*Oops/);
  await expect(player.balance('pearls')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(game.publish({ pets: [{ id: 'owl', nmae: 'Owl' }] })).rejects.toThrow(/"nmae" matches no field/);
  await expect(game.publish({ pest: [{ id: 'owl' }] })).rejects.toThrow(/no table named pest/);
  expect(() => game.clock.advance(1000)).toThrow(/advance\(\{ hours: 2 \}\)/);
});
