import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { printSchemaWithDirectives } from '@graphql-tools/utils';
import { afterAll, expect, test } from 'vitest';
import { buildBlueprint } from '../../../blueprint';
import { loadModel } from '../../../content';
import { loadConfig } from '../../../core/config';
import { Currency } from '../../economy/wallet';

const folder = mkdtempSync(join(tmpdir(), 'castellan-state-'));
afterAll(() => rmSync(folder, { recursive: true }));

function declare(sdl: string) {
  writeFileSync(join(folder, 'game.graphql'), sdl);
  return folder;
}
const build = (sdl: string, MODULES = 'none') => buildBlueprint(loadConfig({ CONTENT_DIR: declare(sdl), MODULES }));
const hero = (fields: string, options = '') => `type Hero @playerState(plural: "heroes" ${options}) { ${fields} }`;

test.each([
  [hero('level: Int'), 'Hero needs the field "id: ID!", or "singleton: true" for one row.'],
  [hero('id: ID!', 'singleton: true'), 'Hero has one row for each account, so it takes no id.'],
  [hero('level: Int!', 'singleton: true'), 'Hero.level needs a @default'],
  [hero('id: ID!, revision: Int'), 'Hero.revision has a name that is reserved'],
  [hero('id: ID!, name: String @unique'), 'Hero.name is player state, which has no @unique'],
  [hero('id: ID!', 'maxRows: 10001'), 'The maxRows of Hero must be 1 to 10000.'],
  [hero('id: ID! @reference(to: "Kind")'), 'id refers to Kind, which is not a collection.'],
  [hero('id: ID!, level: Int @default(value: "one")'), 'The default of Hero.level must be'],
  [
    `${hero('id: ID!')} type Team @playerState(plural: "teams") { id: ID!, lead: Hero }`,
    'Team.lead holds a whole Hero',
  ],
  [`${hero('id: ID!')} type Pet @playerState(plural: "heroes") { id: ID! }`, 'Pet and Hero both have the plural'],
  ['type Coin @playerState(plural: "currencies") { id: ID! }', 'Coin and Currency both have the plural "currencies".'],
])('%s stops the start', (sdl, message) => {
  expect(() => loadModel([Currency], declare(sdl))).toThrow(`game.graphql, line 1: ${message}`);
});

test('a name that an API has already stops the start', () => {
  expect(() => build('type Receipt @playerState(plural: "purchases") { id: ID! }')).toThrow(
    'game.graphql, line 1: Receipt clashes with the built-in Query.purchases.',
  );
});

test.each([
  ['rpg', `type Skill { name: String } ${hero('id: ID!, skills: [Skill!]')}`, 'Skill'],
  ['rpg', 'type Knack @playerState(plural: "skills") { id: ID! }', 'Knack'],
  ['adventure', 'extend type Mutation { rest: Int @player }', 'Mutation.rest'],
])('%s can give way to %s', (module, sdl, typeName) => {
  expect(build(sdl, module).displaced).toMatchObject([{ module, clash: { typeName } }]);
});

test('a name that a module gives way for hides no other mistake', () => {
  expect(() => build(`type Skill { name: String }\n${hero('skills: [Skill!]')}`, 'rpg')).toThrow(
    'With Role-playing off: game.graphql, line 2: Hero needs the field "id: ID!"',
  );
});

test('no module is blamed for a name that is always there', () => {
  expect(() => build('extend type Mutation { purchase: Int @player }')).toThrow(/Mutation.purchase. Rename yours.$/);
});

test('every kind of field, and a type of ids alone, give schemas that can be printed', () => {
  const { admin, game } = build(`
    enum Mood { CALM, WILD }
    type Unlock @playerState(plural: "unlocks") { id: ID! @reference(to: "Item") }
    ${hero(`id: ID!, gift: Reward! @default(value: {}), name: LocalizedText, moods: [Mood!]! @default(value: ["CALM"]),
      bag: JSON! @default(value: { a: 1 }), since: DateTime! @default(value: "2030-01-01"), power: SafeInt! @default(value: 5)`)}
  `).schemas;
  expect(printSchemaWithDirectives(admin)).toContain('moods: [Mood!]! = [CALM]');
  expect(Object.keys(admin.getMutationType().getFields()).filter((name) => /^[a-z]+Unlock$/.test(name))).toEqual([
    'createUnlock',
    'deleteUnlock',
  ]);
  expect(printSchemaWithDirectives(game)).toContain('unlocks: [Unlock!]! @player');
});
