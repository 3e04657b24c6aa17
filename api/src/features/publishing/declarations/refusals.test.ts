import { afterEach, expect, it } from 'vitest';
import { useServer } from '../../../../test/harness';
import { createMutation, editor, PUBLISH } from '../../../../test/helpers/content';
import { declare, DISCARD, pending, SAVE, table } from '../../../../test/helpers/declarations';
import { times } from '../../../../test/helpers/player';
import { newApiKey } from '../../../../test/helpers/team';

const server = useServer({ env: { MODULES: 'none' } });
const save = (name: string, sdl: string, revision?: number) => declare(server.owner, name, sdl, revision);
const CHECK = `query ($all: [DeclarationInput!]!) {
  checkDeclarations(declarations: $all) { mistakes { name line message } misfits { rowId } tables schemaSdl }
}`;
const check = async (...all: object[]) => (await server.owner.query(CHECK, { all })).checkDeclarations;

afterEach(() => server.owner.query(DISCARD));

const nested = (levels: number, fields: (inner: string) => string) =>
  [
    table('Pet', 'a: N0'),
    ...times(levels, (at) => `type N${at} { ${fields(at + 1 < levels ? `N${at + 1}` : 'Int')} }`),
  ].join('\n');

it.each([
  [table('Pet', 'name String'), 3, 'Syntax Error'],
  [table('Pet', 'a: Int', 'b: Colour'), 4, 'Unknown type "Colour"'],
  [table('Pet', 'a: ID @reference(to: "Owner")'), 3, 'not a collection'],
  [table('Pet', 'a: Int @default(value: "x")'), 3, 'The default of Pet.a'],
  [table('Pet', 'a: Int @public'), 3, '@public cannot be used in the console'],
  [table('Pet', 'a: Int @requires(permission: "owner")'), 3, '@requires cannot be used'],
  [table('Pet', '_position: Int'), 3, 'reserved'],
  [table('Pet', 'null: Int'), 3, 'reserved'],
  [table('Pet', 'constructor: Int'), 3, 'reserved'],
  [table('Pet', 'a: JSON @renamed(from: "_names")'), 3, 'needs its former names'],
  [table('Pet', 'sdl: String').replace('{', '@renamed(plurals: "_declarations") {'), 1, 'needs its former names'],
  [table('Pet', 'a: Int @deprecated(reason: 5)'), 3, 'invalid value 5'],
  [table('Pet', String.raw`a: String @default(value: "\u0000")`), 3, 'U+0000'],
  ['extend type LocalizedText {\ntext: String }', 2, 'reserved'],
  [table('Pet', 'a: E') + '\nenum E', 5, 'E is empty'],
  ['\ntype Hero @playerState(plural: "heroes") { id: ID! }', 2, '@playerState cannot be used'],
  ['extend type Mutation { pay: Int }', 1, 'Operations belong in CONTENT_DIR'],
  ['extend type Currency @label(en: "Money")', 1, 'no effect'],
  ['# nothing', 1, 'declares nothing'],
  [table('Currency', 'a: Int'), 1, 'Currency is built in'],
  ['\n' + table('Account', 'a: Int'), 2, 'Account clashes with the built-in'],
  ['type Pet @collection(plural: "viewer") { id: ID!, a: Int }', 1, 'clashes with the built-in Query.viewer'],
  [table('Pet', ...times(200, (at) => `f${at}: Int`)), 1, '201 fields with its nested ones. The limit is 200'],
  [nested(5, (inner) => `a: ${inner} b: ${inner} c: ${inner}`), 1, '244 fields'],
  [nested(6, (inner) => `a: ${inner}`), 1, 'more than 5 levels'],
  [times(101, (at) => table(`T${at}x`, 'a: Int')).join('\n'), 401, 'at most 100 tables'],
  [`enum E {\n${times(2001, (at) => `V${at}`).join('\n')} }`, 2002, 'at most 2000 fields'],
  [`${table('Pet', 'a: Int')} #${'x'.repeat(50_000)}`, 1, 'at most 50000 characters'],
  [table('Pet', `a: JSON @default(value: ${'['.repeat(20_000)}${']'.repeat(20_000)})`), 1, 'nested too deeply'],
])('refuses a mistake with its line, in both languages, and changes nothing: %#', async (sdl, line, words) => {
  const mistakes = [{ name: 'pets', line, message: expect.stringContaining(words) }];
  const refusal = await server.owner.error(SAVE, { name: 'pets', sdl });
  expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT', mistakes });
  expect(refusal.message).toContain(`pets, line ${line}: `);
  expect(await check({ name: 'pets', sdl })).toMatchObject({ mistakes, schemaSdl: null });
  const { body } = await server.owner.raw(SAVE, { name: 'pets', sdl }, { 'accept-language': 'zh' });
  expect(body.errors[0].extensions.mistakes[0].message).toMatch(/\p{Script=Han}/u);
  expect((await pending(server.owner)).changes).toEqual([]);
});

it('tries declarations without saving them, and blames the one that changes', async () => {
  await save('zoo', table('Pet', 'name: String'));
  await editor(server.owner).create('pet', { id: 'fox' });
  const before = await pending(server.owner);

  const sound = await check({ name: 'toys', sdl: table('Toy', 'petId: ID @reference(to: "Pet")') });
  expect(sound).toMatchObject({ mistakes: [], tables: ['toys'], schemaSdl: expect.stringContaining('createToy(') });
  expect((await check({ name: 'ark', sdl: table('Pet', 'a: Int') })).mistakes).toMatchObject([{ name: 'ark' }]);
  const required = { name: 'zoo', sdl: table('Pet', 'name: String!') };
  expect((await check(required)).misfits).toEqual([{ rowId: 'fox' }]);
  expect(await server.owner.error(SAVE, required)).toMatchObject({
    code: 'INVALID_CONTENT',
    problems: [{ rowId: 'fox' }],
  });
  expect(await pending(server.owner)).toEqual(before);
});

it('lets a limit tighten, and then blocks the publish', async () => {
  await save('imps', table('Imp', 'size: Int'));
  await editor(server.owner).create('imp', { id: 'big', size: 9 });
  await editor(server.owner).publish();
  await save('imps', table('Imp', 'size: Int @constraint(max: 5)'));
  expect(await server.owner.error(PUBLISH)).toMatchObject({ problems: [{ rowId: 'big', rule: 'max' }] });
});

it('refuses a stale revision, and a name that no file could have', async () => {
  const sdl = table('Owl', 'a: Int');
  const { revision } = await save('owls', sdl, 0);
  await save('owls', table('Owl', 'b: Int'), revision);
  for (const stale of [0, revision]) {
    expect(await server.owner.error(SAVE, { name: 'owls', sdl, revision: stale })).toMatchObject({ code: 'CONFLICT' });
  }
  for (const name of ['../up', 'Owls', '']) {
    const refusal = await server.owner.error(SAVE, { name, sdl: table('Elk', 'a: Int') });
    expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT', fields: [{ path: 'name' }] });
  }
});

it('needs its own permission, which editing rows does not get around', async () => {
  await save('bats', table('Bat', 'a: Int'));
  const { client } = await newApiKey(server, ['content.read', 'content.write', 'content.publish']);
  expect(await client.error(SAVE, { name: 'rats', sdl: table('Rat', 'a: Int') })).toMatchObject({ code: 'FORBIDDEN' });
  const edits = '[{ id: "bats", revision: 1, values: { sdl: "x" } }]';
  const viaGrid = `mutation { editRows(collection: "_declarations", edits: ${edits}) { __typename } }`;
  expect(await client.error(viaGrid)).toMatchObject({ code: 'NOT_FOUND' });
});

it('does not publish a row without the declaration that hides its field', async () => {
  await save('keys', table('Key', 'name: String', 'code: String @deprecated'));
  await editor(server.owner).publish();
  await save('keys', table('Key', 'name: String', 'code: String @serverOnly'));
  await editor(server.owner).create('key', { id: 'gate', code: 'secret' });
  const { message } = await server.owner.error(PUBLISH, { only: ['keys/gate'] });
  expect(message).toContain('Only the draft hides Key.code');
});

it('gives up on a pattern that would never finish', async () => {
  await save('tags', table('Tag', 'slug: String @constraint(pattern: "^([a-z]+ ?)*$")'));
  await editor(server.owner).create('tag', { slug: 'red fox' });
  const ruleFor = async (slug: string) =>
    (await server.owner.error(createMutation('tag'), { input: { slug } })).fields[0].rule;
  expect(await ruleFor('Red')).toBe('pattern');
  expect(await ruleFor(`${'a'.repeat(60)}!`)).toBe('patternTooSlow');
});
