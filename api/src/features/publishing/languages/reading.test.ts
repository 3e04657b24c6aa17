import { beforeAll, expect, test } from 'vitest';
import { editor } from '../../../../test/helpers/content';
import { listen, newPlayer } from '../../../../test/helpers/player';
import { useServer } from '../../../../test/harness';

const sdl = `
  extend type LocalizedText @languages(chosen: ["ja", "en", "zh", "zh_TW", "pt_BR"]) {
    zh_TW: String, ja: String, pt_BR: String, ko: String
  }
  type Pet @collection(plural: "pets") { id: ID!, name: LocalizedText! }`;
const server = useServer({ sdl, env: { CORS_ORIGINS: 'https://game.example.com' } });
const NAMES = '{ pets { name { text } } }';
const names = ({ pets }) => pets.map(({ name }) => name.text).join();

beforeAll(async () => {
  const { create, publish } = editor(server.owner);
  await create('pet', {
    id: 'a',
    name: { en: 'Cat', zh: '猫咪', zh_TW: '貓', ja: 'ねこ', pt_BR: 'Gato', ko: '고양이' },
  });
  await create('pet', { id: 'b', name: { en: 'Dog', zh: '狗' } });
  await create('currency', { id: 'gems', name: 'ジェム', localizedName: { zh: '宝石' } });
  await publish();
});

const get = (query: string, headers = {}) =>
  fetch(`${server.url}/graphql?query=${encodeURIComponent(query)}`, { headers });

test.each([
  ['en-GB', 'Cat,Dog'],
  ['zh-CN,zh;q=0.9', '猫咪,狗'],
  ['ZH-tw', '貓,狗'],
  ['zh-HK', '貓,狗'],
  ['zh-Hant', '貓,狗'],
  ['pt', 'Gato,Dog'],
  ['fr, en;q=0.5, zh;q=0.8', '猫咪,狗'],
  ['ja, zh;q=0.1', 'ねこ,狗'],
  ['ja;q=0, *', 'Cat,Dog'],
  ['fr', 'ねこ,Dog'],
  ['ko', 'ねこ,Dog'],
  [';;,q=,-_-', 'ねこ,Dog'],
])('Accept-Language: %s reads %s', async (language, expected) => {
  expect(names((await server.game().raw(NAMES, {}, { 'accept-language': language })).body.data)).toBe(expected);
});

test('a locale in the query wins over the header, also in a variable', async () => {
  const query = 'query ($locale: String) { pets { name { text(locale: $locale) } } }';
  const ask = async (locale, language) =>
    names((await server.game().raw(query, { locale }, { 'accept-language': language })).body.data);
  expect([await ask('ko', 'zh'), await ask('', 'zh'), await ask(null, 'zh'), await ask(null, 'en')]).toEqual([
    '고양이,Dog',
    'ねこ,Dog',
    '猫咪,狗',
    'Cat,Dog',
  ]);
});

test('a name that is not translated is the plain one, not another language', async () => {
  const ask = async (language) => {
    const { body } = await server
      .game()
      .raw('{ currencies { id localizedName { text } } }', {}, { 'accept-language': language });
    return body.data.currencies.find(({ id }) => id === 'gems').localizedName.text;
  };
  expect([await ask('zh'), await ask('en'), await ask('ja, zh;q=0.5')]).toEqual(['宝石', 'ジェム', 'ジェム']);
});

test('caches tell languages apart, and only where the answer depends on them', async () => {
  const english = await get(NAMES, { 'accept-language': 'en' });
  const held = { 'if-none-match': english.headers.get('etag') };
  const [same, other] = [
    await get(NAMES, { ...held, 'accept-language': 'en-US' }),
    await get(NAMES, { ...held, 'accept-language': 'zh' }),
  ];
  expect([same.status, other.status, names((await other.json()).data)]).toEqual([304, 200, '猫咪,狗']);
  for (const { headers } of [english, same, other]) expect(headers.get('vary')).toMatch(/^Origin, Accept-Language, /);
  expect((await get('{ pets { name { en text(locale: "zh") } } }')).headers.get('vary')).not.toContain('Language');
});

test('an operation that is sent often enough to be compiled keeps to each caller’s language', async () => {
  const player = await newPlayer(server);
  for (let round = 0; round < 30; round++) {
    for (const [language, expected] of Object.entries({ en: 'Cat,Dog', zh: '猫咪,狗' })) {
      const { body } = await player.raw('{ me { id } pets { name { text } } }', {}, { 'accept-language': language });
      expect(names(body.data)).toBe(expected);
    }
  }
});

test('a socket has the language of its connectionParams', async () => {
  const { token } = await newPlayer(server);
  const ask = async (language) =>
    names((await (await listen(server, token, { 'Accept-Language': language })).query(NAMES)).data);
  expect([await ask('zh-TW'), await ask('en')]).toEqual(['貓,狗', 'Cat,Dog']);
});
