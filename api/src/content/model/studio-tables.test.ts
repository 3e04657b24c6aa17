import { expect, it } from 'vitest';
import { createMutation, editor, fetchSnapshot, PUBLISH } from '../../../test/helpers/content';
import { startServer } from '../../../test/harness';

const pets = (fields: string) =>
  `type Pet @collection(plural: "pets", title: "name") { id: ID!, name: String!, ${fields} }`;

it('serves text by language, with languages and built-in types extended by the studio', async () => {
  const sdl = `
    extend type LocalizedText { zh_TW: String, ja: String }
    extend type Level { story: LocalizedText, boss: Boolean! @default(value: false) }`;
  const server = await startServer({ sample: true, sdl });
  await editor(server.owner).update('level', 'level-01', {
    story: { en: 'Sun', zh: '太阳', zh_TW: '太陽' },
    boss: true,
  });
  await editor(server.owner).publish();

  const { levels } = await server.game().query(`{
    levels { boss story { tw: text(locale: "zh-TW") cn: text(locale: "zh-CN") ja: text(locale: "ja") } }
  }`);
  expect(levels.slice(0, 2)).toEqual([
    { boss: true, story: { tw: '太陽', cn: '太阳', ja: 'Sun' } },
    { boss: false, story: null },
  ]);
});

it('hides a served field at once, lets it go after it has been deprecated, and keeps its values', async () => {
  const server = await startServer({ sdl: pets('speed: Int, unused: Int') });
  await server.restart({ sdl: pets('speed: Int') });
  await editor(server.owner).create('pet', { id: 'fox', name: 'Fox', speed: 7 });
  await editor(server.owner).publish();

  await server.restart({ sdl: pets('speed: Int @serverOnly') });
  expect(await server.game().query('{ pets { speed } }')).toEqual({ pets: [{ speed: null }] });
  expect((await fetchSnapshot(server)).tables.pets).toEqual([{ id: 'fox', name: 'Fox' }]);
  await server.restart({ sdl: pets('speed: Int @deprecated') });
  await server.restart({ sdl: pets('') });
  await editor(server.owner).update('pet', 'fox', { name: 'Red fox' });
  await editor(server.owner).publish();
  expect((await fetchSnapshot(server)).tables.pets).toEqual([{ id: 'fox', name: 'Red fox' }]);

  await server.restart({ sdl: pets('speed: Int') });
  expect((await fetchSnapshot(server)).tables.pets[0].speed).toBe(7);
});

it('reports the rows that a changed declaration cannot hold, and loses none', async () => {
  const server = await startServer({ sdl: pets('speed: Int') });
  await editor(server.owner).create('pet', { id: 'fox', name: 'Fox', speed: 70 });
  await expect(server.restart({ sdl: pets('speed: Boolean') })).rejects.toThrow(
    /The draft .* speed must be true or false. \(id fox\)/,
  );

  await server.restart({ sdl: pets('speed: Int @constraint(max: 10)') });
  expect(server.logs.map(({ msg }) => msg).join()).toContain('Pet "Fox": speed must be at most 10.');
  expect((await server.owner.error(PUBLISH)).code).toBe('INVALID_CONTENT');
  expect((await server.owner.error(createMutation('pet'), { input: { name: 'Hare', speed: 11 } })).code).toBe(
    'BAD_USER_INPUT',
  );
  expect(await server.owner.query('{ pet(id: "fox") { speed } }')).toEqual({ pet: { speed: 70 } });
});
