import { expect, test } from 'vitest';
import { pendingCount } from '../../../../test/helpers/change-set';
import { editor } from '../../../../test/helpers/content';
import { DISCARD, installation, promote } from '../../../../test/helpers/promotion';
import { newApiKey } from '../../../../test/helpers/team';
import { useServer } from '../../../../test/harness';

const staging = useServer(installation('Staging', { env: { MODULES: 'none' } }));
const production = useServer(installation('Production', { env: { MODULES: 'none' } }));
const run = (options = {}) => promote(staging, production, options);

const PET = 'type Pet @collection(plural: "pets")';
const CREATURE = 'type Creature @collection(plural: "creatures") @renamed(from: ["Pet"], plurals: ["pets"])';
const PACE = 'pace: Int @renamed(from: ["speed"])';

const declare = ({ owner }, head: string, ...fields: string[]) =>
  owner.query('mutation ($sdl: String!) { saveDeclaration(name: "pets", sdl: $sdl) { name } }', {
    sdl: [`${head} {`, 'id: ID!', ...fields, '}'].join('\n'),
  });

test('a new table comes with its rows, for a key that may declare', async () => {
  await declare(staging, PET, 'speed: Int', 'luck: Int');
  for (const id of ['fox', 'owl']) await editor(staging.owner).create('pet', { id, speed: 1, luck: 1 });
  await editor(staging.owner).publish();
  const { client } = await newApiKey(production, ['content.read', 'content.write']);
  expect(await run({ token: client.token })).toMatchObject({
    code: 1,
    text: expect.stringContaining('content.declare'),
  });
  expect(await pendingCount(production.owner)).toBe(0);

  expect(await run()).toMatchObject({ code: 0, text: expect.stringContaining('pets: 2 added') });
  await production.owner.query(DISCARD);
  expect(await run()).toMatchObject({ code: 0, text: expect.stringContaining('pets: 2 added') });
  await editor(production.owner).publish();
  expect((await production.game().query('{ pets { speed } }')).pets).toEqual([{ speed: 1 }, { speed: 1 }]);
});

test('a table and a field that were renamed keep the target’s own field, hotfix and pending edit', async () => {
  await declare(production, PET, 'speed: Int', 'luck: Int', 'note: String');
  await editor(production.owner).update('pet', 'fox', { speed: 2, note: 'ours' });
  await editor(production.owner).publish();
  await editor(production.owner).update('pet', 'owl', { luck: 3 });
  await declare(staging, CREATURE, PACE, 'luck: Int');
  await editor(staging.owner).update('creature', 'fox', { luck: 4 });
  await editor(staging.owner).update('creature', 'owl', { pace: 5 });
  await editor(staging.owner).publish();

  const { text } = await run({ dryRun: true });
  expect(text).toMatch(/- speed: Int\n[^]*\+ pace: Int @renamed[^]*creatures\/owl\n +pace: 1 -> 5/);
  expect(await run()).toMatchObject({ code: 0 });
  await production.owner.query(DISCARD, { only: ['creatures/fox'] });
  expect((await run()).text).toContain('creatures: 0 added, 1 changed');
  await editor(production.owner).publish();
  expect((await production.game().query('{ creatures { pace luck note } }')).creatures).toEqual([
    { pace: 2, luck: 4, note: 'ours' },
    { pace: 5, luck: 3, note: null },
  ]);
  expect((await run()).text).toContain('No changes.');
});

test('a line of a declaration that both changed is a conflict', async () => {
  await declare(production, CREATURE, PACE, 'luck: Float', 'note: String');
  await declare(staging, CREATURE, PACE, 'luck: String');
  await editor(staging.owner).publish();
  expect(await run()).toMatchObject({ code: 1, text: expect.stringContaining('Conflict at _declarations/pets') });
  expect((await run({ take: ['_declarations/pets'] })).text).toContain('Promoted into the draft');
  await editor(production.owner).publish();
  expect((await production.game().query('{ creatures { luck } }')).creatures).toEqual([{ luck: '4' }, { luck: '3' }]);
});

test('a field that the source removed does not take the target’s own values with it unasked', async () => {
  await declare(staging, CREATURE, 'luck: String');
  await editor(staging.owner).publish();
  const leaveOut = ['_declarations/pets'];
  const { code, text } = await run();
  expect([code, text.match(/(?<=Conflict at )\S+/g)]).toEqual([1, ['creatures/fox/pace:']]);
  expect(await run({ conflicts: 'target' })).toMatchObject({
    code: 1,
    text: expect.stringContaining('cannot be kept'),
  });
  expect(await run({ leaveOut })).toMatchObject({ code: 0 });
  expect(await pendingCount(production.owner)).toBe(0);
  expect((await run({ take: ['creatures/fox'] })).text).toContain('_declarations: 0 added, 1 changed');
  await editor(production.owner).publish();
});

test('a table that the source deleted does not take the target’s own rows with it', async () => {
  await editor(production.owner).create('creature', { id: 'ours' });
  await staging.owner.query('mutation { deleteDeclaration(name: "pets", withRows: true) { name } }');
  await editor(staging.owner).publish();
  expect(await run({ conflicts: 'source' })).toMatchObject({
    code: 1,
    text: expect.stringContaining('such as "ours"'),
  });
  await production.owner.query(DISCARD);
  for (const isDiscarded of [true, false]) {
    expect(await run({ conflicts: 'source' })).toMatchObject({ code: 0, text: expect.stringContaining('2 removed') });
    if (isDiscarded) await production.owner.query(DISCARD);
  }
  await editor(production.owner).publish();
  expect((await production.owner.query('{ declarations { name } }')).declarations).toEqual([]);
});
