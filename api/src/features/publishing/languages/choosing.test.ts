import { expect, test } from 'vitest';
import { editor } from '../../../../test/helpers/content';
import { useServer } from '../../../../test/harness';

const server = useServer({ env: { MODULES: 'none' } });
const CHOOSE = 'mutation ($tags: [String!]!, $revision: Int) { chooseLanguages(tags: $tags, revision: $revision) }';
const SAVE = 'mutation ($name: String!, $sdl: String!) { saveDeclaration(name: $name, sdl: $sdl) { name } }';

const status = async () =>
  (await server.owner.query('{ gameLanguages { chosen { tag untranslatedCount } others textCount revision } }'))
    .gameLanguages;
const untranslated = async (language) =>
  (
    await server.owner.query(
      'query ($language: String!) { untranslatedTexts(language: $language) { nodes { collection rowId path text } } }',
      { language },
    )
  ).untranslatedTexts.nodes;
const served = async (language) =>
  (await server.game().raw('{ pets { name { text } } }', {}, { 'accept-language': language })).body.data.pets[0].name
    .text;

test('a language that is added is listed with what it lacks, and reaches players with the release', async () => {
  const { create, update, publish } = editor(server.owner);
  const sdl =
    'type Trick { call: LocalizedText! } type Pet @collection(plural: "pets") { id: ID!, name: LocalizedText!, story: LocalizedText, tricks: [Trick!] }';
  await server.owner.query(SAVE, { name: 'pets', sdl });
  await create('pet', { id: 'cat', name: { en: 'Cat', zh: '猫' }, tricks: [{ call: { zh: '坐下' } }] });
  await create('currency', { id: 'gems', name: 'Gems' });
  await publish();

  await server.owner.query(CHOOSE, { tags: ['en', 'zh', 'pt_br'], revision: 0 });
  expect(await status()).toMatchObject({
    textCount: 3,
    chosen: [
      { tag: 'en', untranslatedCount: 1 },
      { tag: 'zh', untranslatedCount: 1 },
      { tag: 'pt-BR', untranslatedCount: 3 },
    ],
  });
  await update('pet', 'cat', { name: { en: 'Cat', zh: '猫', pt_BR: 'Gato' } });
  expect(await untranslated('pt-BR')).toEqual([
    { collection: 'currencies', rowId: 'gems', path: 'localizedName', text: 'Gems' },
    { collection: 'pets', rowId: 'cat', path: 'tricks.0.call', text: '坐下' },
  ]);
  expect(await served('pt')).toBe('Cat');
  await publish();
  expect(await served('pt')).toBe('Gato');
});

test('a language that is dropped keeps its texts and its field, and the first is the fallback', async () => {
  await server.owner.query(CHOOSE, { tags: ['zh', 'ja'] });
  await editor(server.owner).publish();
  expect([await served('pt'), await served('en'), (await status()).others]).toEqual(['猫', '猫', ['en', 'pt-BR']]);
  expect(await server.game().query('{ pets { name { pt_BR ja } } }')).toEqual({
    pets: [{ name: { pt_BR: 'Gato', ja: null } }],
  });
});

test('Indonesian is a language like any other, though its field is called id', async () => {
  await server.owner.query(CHOOSE, { tags: ['zh', 'ja', 'id'] });
  await editor(server.owner).update('pet', 'cat', { name: { zh: '猫', id: 'Kucing' } });
  await editor(server.owner).publish();
  expect(await served('id-ID')).toBe('Kucing');
});

test('a wrong choice, an old page and a viewer change nothing', async () => {
  const before = await status();
  for (const tags of [[], ['jp'], ['en', 'EN'], ['ja: String }'], ['']])
    expect((await server.owner.error(CHOOSE, { tags })).code).toBe('BAD_USER_INPUT');
  expect((await server.owner.error(CHOOSE, { tags: ['en'], revision: 1 })).code).toBe('CONFLICT');
  expect((await (await server.staff('viewer')).error(CHOOSE, { tags: ['en'] })).code).toBe('FORBIDDEN');
  const sdl = 'extend type LocalizedText @languages(chosen: ["ko"]) { ja: String, pt_BR: String, id: String }';
  expect((await server.owner.error(SAVE, { name: 'languages', sdl })).message).toContain('names "ko"');
  expect(await status()).toEqual(before);
});
