import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startServer } from '../../../test/harness';
import { editor, fetchSnapshot } from '../../../test/helpers/content';
import { printSchemas } from '../../blueprint';
import { loadConfig } from '../../core/config';

const pets = (extra = '') => `
  enum Diet { MEAT PLANTS }
  type Trick { name: String!, successRate: Float @serverOnly }
  type Pet @collection(plural: "pets", title: "name") {
    id: ID!
    name: String! @unique
    diet: Diet! @default(value: "PLANTS")
    favouriteItemId: ID @reference(to: "Item")
    tricks: [Trick!]
    ${extra}
  }`;

it('gives a collection that is only declared admin fields, a game query and a place in the snapshot', async () => {
  const server = await startServer({ sdl: pets() });
  await editor(server.owner).create('pet', { id: 'fox', name: 'Fox', tricks: [{ name: 'Jump', successRate: 0.5 }] });
  await editor(server.owner).publish();

  const listed = await server.owner.query('{ pets(filter: { diet: PLANTS }) { nodes { tricks { successRate } } } }');
  expect(listed.pets.nodes).toEqual([{ tricks: [{ successRate: 0.5 }] }]);
  expect(await server.game().query('{ pets { name diet } }')).toEqual({ pets: [{ name: 'Fox', diet: 'PLANTS' }] });
  expect((await fetchSnapshot(server)).tables.pets).toEqual([
    { id: 'fox', name: 'Fox', diet: 'PLANTS', favouriteItemId: null, tricks: [{ name: 'Jump' }] },
  ]);
});

it('makes a new release, and sends it whole, when a declaration changes what is public', async () => {
  const server = await startServer({ sdl: pets() });
  await editor(server.owner).create('pet', { id: 'fox', name: 'Fox' });
  const version = await editor(server.owner).publish();

  await expect(server.restart({ sdl: pets('speed: Int!') })).rejects.toThrow('Pet "Fox": speed is required.');
  await server.restart({ sdl: pets('speed: Int! @default(value: 3)') });
  expect(await fetchSnapshot(server, version)).toMatchObject({
    version: version + 1,
    full: true,
    tables: { pets: [{ speed: 3 }] },
  });
});

it('takes a module that is off out of both schemas, and keeps its data', async () => {
  const server = await startServer({ sample: true });
  await editor(server.owner).settings({ hintCost: 2 });
  await editor(server.owner).publish();

  await server.restart({ env: { MODULES: 'adventure' } });
  expect((await server.owner.query('{ schemaSdl }')).schemaSdl).not.toMatch(/\btype Level\b|hintCost/);
  expect((await fetchSnapshot(server)).tables).not.toHaveProperty('levels');
  await editor(server.owner).settings({ gameName: 'Renamed' });
  await editor(server.owner).publish();

  await server.restart({ env: { MODULES: undefined } });
  const { tables } = await fetchSnapshot(server);
  expect(tables.levels).toHaveLength(30);
  expect(tables.gameSettings[0]).toMatchObject({ hintCost: 2, gameName: 'Renamed' });

  // A public field is computed from this one.
  await server.db.exec`UPDATE "ReleasedRow" SET data = data - 'answer' WHERE collection = 'levels'`;
  await expect(server.restart()).rejects.toThrow('The live release does not fit the declared collections');
});

it.each([
  ['type Pet {\n id: ID!\n name String }', 'pets.graphql, line 3: Syntax Error'],
  ['type Pet @collection(plural: "pets") {\n id: ID!\n kind: Kind }', 'pets.graphql, line 3: Unknown type "Kind"'],
  ['type Pet @collection(plural: "pets") { name: String }', 'line 1: Pet needs the field "id: ID!"'],
  ['type Pet @collection(plural: "pets") { id: ID!\n toy: ID @reference(to: "Toy") }', 'line 2: toy refers to Toy'],
  ['type Pet @collection(plural: "pets") { id: ID!\n toy: Item }', 'Write ID @reference(to: "Item")'],
  [
    '\ntype Pet @collection(plural: "releases") { id: ID!, name: String }',
    'line 2: Pet clashes with the built-in Query.releases',
  ],
  ['type Item @collection(plural: "things") { id: ID!, name: String }', 'Item is built in. Write "extend type Item"'],
  ['type Pet { id: ID!, name: String }', 'To make it a table, add @collection'],
  [
    'type Pet @collection(plural: "pets", key: ["kind"]) { id: ID!, name: String }',
    'The key of Pet must name a plain field',
  ],
  [
    'type Pet @collection(plural: "pets") { id: ID!\n age: Int @default(value: "old") }',
    'line 2: The default of Pet.age must be',
  ],
  [
    'type Pet @collection(plural: "pets") { id: ID!\n age: Int @constraint(min: "one") }',
    'line 2: @constraint: Argument "min"',
  ],
  ['type Pet @collection(plural: "pets") { id: ID!\n name: String @warnOnJump }', 'line 2: Pet.name has @warnOnJump'],
  ['type Pet @collection(plural: "pets") { id: ID!, age: Int @warnOnJump(factor: 1) }', 'must be above 1'],
  ['type Pet @collection(plural: "pets") { id: ID!, age: Int @warnOnJump(base: "size") }', 'against "size"'],
])('says where a declaration is wrong: %#', (sdl, message) => {
  const folder = mkdtempSync(join(tmpdir(), 'castellan-sdl-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'pets.graphql'), sdl);
  expect(() => printSchemas(loadConfig({ CONTENT_DIR: folder }))).toThrow(message);
});
