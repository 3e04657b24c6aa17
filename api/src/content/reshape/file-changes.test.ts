import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../../test/harness';
import { changeSets } from '../../../test/helpers/change-set';
import { editor, fetchSnapshot } from '../../../test/helpers/content';
import { checkDeclarationFiles } from '../../cli/content-check';

const env = { MODULES: 'none' };
const pets = (fields: string) => `type Pet @collection(plural: "pets") { id: ID!, name: String, ${fields} }`;
const beasts = (fields: string) =>
  `type Beast @collection(plural: "beasts") @renamed(from: "Pet", plurals: "pets") { id: ID!, name: String, ${fields} }`;

/** What `content check --declarations` prints as warnings, or else its failure. */
async function check(server, sdl: string): Promise<string[] | Error> {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-check-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'studio.graphql'), sdl);
  const written = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, 'write').mockReturnValue(true));
  try {
    await checkDeclarationFiles(folder, { url: server.url, token: server.owner.token });
    return [...written[1].mock.calls.join('').matchAll(/^Warning: (.*)$/gm)].map(([, warning]) => warning);
  } catch (error) {
    return error;
  } finally {
    for (const spy of written) spy.mockRestore();
  }
}

test('one restart renames a table and a field, and a check says beforehand what each start will', async () => {
  const server = await startServer({ env, sdl: pets('speed: Int') });
  const edit = editor(server.owner);
  await edit.create('pet', { id: 'fox', speed: 7 });
  const first = await edit.publish();
  await edit.update('pet', 'fox', { speed: 8 });
  const second = await edit.publish();
  await edit.update('pet', 'fox', { speed: 9 });
  const request = await changeSets(server.owner).do('request');

  const renamed = beasts('pace: [Int!] @renamed(from: "speed") @constraint(max: 8)');
  const refused = [pets('speed: Boolean'), pets('speed: Kind'), beasts('speed: Int').replace(/@renamed\(.*?\)/, '')];
  const said = [];
  for (const sdl of [renamed, ...refused]) said.push(await check(server, sdl));
  const [warnings, ...refusals] = said;
  expect((await fetchSnapshot(server)).version).toBe(second);
  for (const [at, sdl] of refused.entries()) {
    await expect(server.restart({ sdl })).rejects.toHaveProperty('message', refusals[at].message);
  }
  expect(refusals[2].message).toContain('@renamed');
  server.logs.length = 0;
  await server.restart({ sdl: renamed });
  expect(server.logs.filter(({ level }) => level === 40).map(({ msg }) => msg)).toEqual(warnings);
  expect(warnings).toEqual([expect.stringContaining('at most 8'), expect.stringContaining('ask for pets get')]);

  expect(await server.game().query('{ pets { speed } beasts { pace } }')).toEqual({
    pets: [{ speed: 8 }],
    beasts: [{ pace: [8] }],
  });
  expect(await server.owner.query('{ beast(id: "fox") { pace } }')).toEqual({ beast: { pace: [9] } });
  expect((await changeSets(server.owner).do('read', { id: request.id })).state).toBe(request.state);
  const { compareReleases } = await server.owner.query(
    `{ compareReleases(from: ${first}, to: ${second}) { changes { nodes { key fields { field before after } } } } }`,
  );
  expect(compareReleases.changes.nodes).toEqual([
    { key: 'beasts/fox', fields: [{ field: 'pace', before: [7], after: [8] }] },
  ]);
  await edit.rollback(first);
  expect(await check(server, beasts('pace: [Int!]'))).toHaveProperty(
    'message',
    expect.stringMatching(/^studio.graphql, line 1: Beast.pace .* needs @renamed\(from: \["speed"\]\)/),
  );

  // The deploy is taken back.
  await edit.update('beast', 'fox', { pace: [5] });
  await edit.publish();
  await server.restart({ sdl: pets('speed: Int') });
  expect(await server.game().query('{ pets { speed } beasts { pace } }')).toEqual({
    pets: [{ speed: 5 }],
    beasts: [{ pace: [5] }],
  });
});

test("a release that today's files do not allow can be rolled back to, and its exceptions are told", async () => {
  const server = await startServer({ env, sdl: pets('speed: Int') });
  const edit = editor(server.owner);
  await edit.create('pet', { id: 'fox', name: 'Fox' });
  await edit.create('pet', { id: 'owl', name: 'Owl' });
  const first = await edit.publish();
  await edit.update('pet', 'fox', { name: 'Wrong', speed: 3 });
  await edit.remove('pet', 'owl');
  await edit.publish();
  await server.restart({ sdl: pets('speed: Int!') });

  const { rollbackForecast } = await server.owner.query(
    `{ rollbackForecast(version: ${first}) { rowCount exceptions } }`,
  );
  expect(rollbackForecast).toEqual({
    rowCount: 1,
    exceptions: [
      'Pet "fox": speed is required. It stays as it is today.',
      'Pet "owl": speed is required. The row is not brought back.',
    ],
  });
  await edit.rollback(first);
  expect((await fetchSnapshot(server)).tables.pets).toEqual([{ id: 'fox', name: 'Fox', speed: 3 }]);
});

test('a rule and its clients go on using the old names', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-rules-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(
    join(folder, 'pets.ts'),
    `import { defineRules } from 'castellan/rules';
    defineRules({ fastest: ({ content }) => content.pets.all().find((pet) => pet.speed > 5) });`,
  );
  const fastest = 'extend type Query { fastest: Pet @public }';
  const server = await startServer({ env: { ...env, RULES_DIR: folder }, sdl: pets('speed: Int!') + fastest });
  await editor(server.owner).create('pet', { id: 'fox', speed: 7 });
  await editor(server.owner).publish();

  await server.restart({ sdl: beasts('pace: Int! @renamed(from: "speed")') + fastest });
  expect(await server.game().query('{ fastest { speed pace } }')).toEqual({ fastest: { speed: 7, pace: 7 } });
});
