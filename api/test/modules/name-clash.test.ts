import { expect, test } from 'vitest';
import { installDemo } from '../../src/onboarding/demo';
import { startServer } from '../harness';
import { editor, fetchSnapshot } from '../helpers/content';
import { newGuest } from '../helpers/player';
import { fishing } from './fishing';

const table = (type: string, plural: string, mark = '') =>
  `type ${type} @collection(plural: "${plural}") { id: ID!, colour: String ${mark} }`;
const notices = async (server) =>
  (await server.owner.query('{ attention { kind en zh } }')).attention.filter(({ kind }) => kind === 'takenNames');
const env = { MODULES: 'none' };
const withFishing = { modules: [fishing], env: { MODULES: 'fishing' } };

test("a studio's table keeps its name and rows when a later module takes that name, and can make way", async () => {
  const server = await startServer({ env, sdl: table('Fish', 'fishes') });
  const edit = editor(server.owner);
  await edit.create('fish', { id: 'koi', colour: 'orange' });
  await edit.publish();

  await server.restart(withFishing);
  expect((await fetchSnapshot(server)).tables.fishes).toEqual([{ id: 'koi', colour: 'orange' }]);
  expect((await server.game().error('mutation { catchFish(fishId: "koi") }')).message).toContain('Cannot query');
  expect(await notices(server)).toMatchObject([
    {
      en: expect.stringMatching(/^Fishing stays off, because your own Fish .* To have both/),
      zh: expect.stringContaining('钓鱼'),
    },
  ]);

  // A rename alone would hand the rows to the module. It is refused, and can be taken back.
  await expect(server.restart({ sdl: table('Pet', 'pets') })).rejects.toThrow();
  await server.restart({ sdl: table('Fish', 'fishes', '@deprecated') + table('Pet', 'pets') });
  await edit.create('pet', { id: 'koi', colour: 'orange' });
  await edit.remove('fish', 'koi');
  await edit.publish();
  await server.restart({ sdl: table('Pet', 'pets') });
  await edit.create('fish', { id: 'pike', name: 'Pike', worth: 9 });
  await edit.publish();
  expect((await fetchSnapshot(server)).tables).toMatchObject({ pets: [{ id: 'koi' }], fishes: [{ id: 'pike' }] });
  expect(await notices(server)).toEqual([]);

  await expect(server.restart({ sdl: table('Pet', 'pets') + table('Fish', 'shoals') })).rejects.toThrow(
    /graphql, line 1: Fish is built in/,
  );
});

test.each([
  ['its plural', table('Shoal', 'fishes')],
  ['one of its queries', table('Tally', 'kindsCaught')],
])('a module also gives way for %s, with those that need it', async (_name, sdl) => {
  const tackle = { name: 'tackle', label: ['Tackle', '渔具'], needs: ['fishing'], features: [] };
  const server = await startServer({ sdl, env });
  await server.restart({ modules: [fishing, tackle], env: { MODULES: 'puzzle,fishing,tackle' } });
  expect(server.app.services.modules.map(({ name }) => name)).toEqual(['puzzle']);
  expect(await notices(server)).toMatchObject([{ en: expect.stringMatching(/^Fishing, Tackle /) }]);
});

test('a module in use stays on when only its new feature needs the name', async () => {
  const before = { ...fishing, sample: undefined, features: [] };
  const server = await startServer({ ...withFishing, modules: [before], sdl: table('Fish', 'fishes') });
  await editor(server.owner).create('fish', { id: 'koi', colour: 'orange' });
  await editor(server.owner).publish();

  await server.restart({ modules: [{ ...before, features: [{ ...fishing.features[0], label: ['Ponds', '池塘'] }] }] });
  expect(server.app.services.modules.map(({ name }) => name)).toEqual(['fishing']);
  expect((await fetchSnapshot(server)).tables.fishes).toEqual([{ id: 'koi', colour: 'orange' }]);
  expect(await notices(server)).toMatchObject([{ en: expect.stringMatching(/^Ponds stays off/) }]);
});

test('a new installation is told of a clash with a module, with its line', async () => {
  await expect(startServer({ ...withFishing, sdl: table('Fish', 'fishes') })).rejects.toThrow(
    /graphql, line 1: Fish is built in.* Or leave fishing out of MODULES/,
  );
});

test('player state keeps its name too, and is not treated as a table', async () => {
  const server = await startServer({ env, sdl: 'type Fish @playerState(plural: "catches") { id: ID! }' });
  await server.restart(withFishing);
  expect(await (await newGuest(server)).query('{ catches { id } }')).toEqual({ catches: [] });
  expect(await notices(server)).toMatchObject([{ en: expect.stringContaining('To have both, rename yours') }]);
});

test("a studio's own classes are offered to characters", async () => {
  const server = await startServer({ env, sdl: table('HeroClass', 'classes') });
  for (const id of ['mage', 'rogue']) await editor(server.owner).create('heroClass', { id });
  await editor(server.owner).publish();
  const player = await newGuest(server);
  const create = (input: string) => `mutation { createCharacter(input: { ${input} }) { classId } }`;
  expect(await player.query(create('name: "A"'))).toEqual({ createCharacter: { classId: 'mage' } });
  expect(await player.query(create('name: "B", classId: "rogue"'))).toEqual({ createCharacter: { classId: 'rogue' } });
  expect(await player.error(create('name: "C", classId: "bard"'))).toMatchObject({
    fields: [{ path: 'input.classId' }],
  });
});

test("the puzzle and its sample do without score boards when those give way to a studio's table", async () => {
  const server = await startServer({ env: { MODULES: 'puzzle' } });
  await server.db.contentState.updateMany({ data: { studioTypes: ['ScoreBoard'] } });
  await server.restart({ sdl: table('ScoreBoard', 'scoreBoards') });
  expect(await notices(server)).toMatchObject([{ en: expect.stringMatching(/^Score boards stays off/) }]);
  expect(await installDemo(server.app.services)).toBe('installed');
  expect((await fetchSnapshot(server)).tables).toMatchObject({ scoreBoards: [], levels: { length: 30 } });
});

test("a studio's own chests and its own field of currencies outlast the built-in ones", async () => {
  const sdl = `${table('Chest', 'chests')} ${table('GiftCode', 'giftCodes')} extend type Currency { regeneration: String }`;
  const server = await startServer({ env, sdl });
  await editor(server.owner).create('currency', { id: 'oil', name: 'Oil', startingBalance: 3, regeneration: 'slow' });
  await editor(server.owner).publish();
  await server.restart();

  expect((await notices(server))[0].en).toMatch(/^(?=.*Chests)(?=.*Gift codes)(?=.*Currencies that refill)/);
  const { playerSnapshot } = await (
    await newGuest(server)
  ).query('{ playerSnapshot { balances { amount nextRefillAt } } }');
  expect(playerSnapshot.balances).toEqual([{ amount: 3, nextRefillAt: null }]);
});

test("the sample and the demo do without payments when those give way to a studio's products", async () => {
  const server = await startServer({ env });
  await server.db.contentState.updateMany({ data: { studioTypes: ['Product'] } });
  await server.restart({ sdl: table('Product', 'products') });
  expect(await notices(server)).toMatchObject([{ en: expect.stringMatching(/^Products and payments stays off/) }]);
  expect(await installDemo(server.app.services)).toBe('installed');
  expect((await fetchSnapshot(server)).tables.products).toEqual([]);
});
