import { expect, it } from 'vitest';
import { useServer } from '../../../../test/harness';
import { newGuest, tally, times } from '../../../../test/helpers/player';
import { DAY, HOUR, MINUTE } from '../../../core/clock';

const server = useServer({ sample: true, env: { RATE_LIMITS: 'off' } });

const CREATE =
  'mutation ($input: CreateCharacterInput!) { createCharacter(input: $input) { classId genderId revision data } }';
const SAVE = `mutation ($id: ID!, $revision: Int!, $data: JSON!, $saveFormat: Int) {
  saved: saveCharacter(id: $id, revision: $revision, data: $data, saveFormat: $saveFormat) { revision data }
}`;

async function withCharacter() {
  const player = await newGuest(server);
  const id = await player.createCharacter('Hero');
  const staff = (mutation, args = '') =>
    `mutation { ${mutation}(id: "${id}", ${args} reason: "Test") { name revision data } }`;
  return { player, id, staff };
}

it('gives a new character the first published class and gender, and refuses unknown ones', async () => {
  const player = await newGuest(server);
  expect((await player.query(CREATE, { input: { name: '勇者' } })).createCharacter).toEqual({
    classId: 'scribe',
    genderId: 'female',
    revision: 1,
    data: {},
  });
  expect(await player.error(CREATE, { input: { name: 'B', classId: 'pirate' } })).toMatchObject({
    fields: [{ path: 'input.classId' }],
  });
});

it('holds the limit of three and unique names under parallel requests', async () => {
  const [first, second] = [await newGuest(server), await newGuest(server)];
  expect(await tally(times(6, (index) => first.raw(CREATE, { input: { name: `Hero ${index}` } })))).toEqual({
    OK: 3,
    NOT_ALLOWED: 3,
  });
  expect(await tally(['hero 0', 'HERO 0', 'Hero 0'].map((name) => second.raw(CREATE, { input: { name } })))).toEqual({
    OK: 1,
    CONFLICT: 2,
  });
});

it("answers NOT_FOUND for another player's character", async () => {
  const { id } = await withCharacter();
  const stranger = await newGuest(server);
  for (const source of [
    `{ character(id: "${id}") { id } }`,
    ...['selectCharacter', 'deleteCharacter'].map((name) => `mutation { ${name}(id: "${id}") { id } }`),
  ]) {
    expect((await stranger.error(source)).code).toBe('NOT_FOUND');
  }
  expect((await stranger.error(SAVE, { id, revision: 1, data: {} })).code).toBe('NOT_FOUND');
});

it('repeats the last save, and refuses a stale, an older-format or an oversized one', async () => {
  const { player, id } = await withCharacter();
  const save = { id, revision: 1, data: { z: 1, a: [null, '文'] }, saveFormat: 2 };
  const { saved } = await player.query(SAVE, save);
  expect(JSON.stringify(saved)).toBe(JSON.stringify({ revision: 2, data: save.data }));
  expect(await player.query(SAVE, save)).toEqual({ saved });
  expect(await player.query(SAVE, { ...save, data: { a: [null, '文'], z: 1 } })).toEqual({ saved });
  expect((await player.error(SAVE, { ...save, data: { z: 2, a: [null, '文'] } })).code).toBe('CONFLICT');

  expect(await player.error(SAVE, { ...save, data: {} })).toMatchObject({ code: 'CONFLICT', currentRevision: 2 });
  expect((await player.error(SAVE, { id, revision: 2, data: {}, saveFormat: 1 })).code).toBe('CLIENT_TOO_OLD');
  expect((await player.error(SAVE, { ...save, revision: 2, data: '文'.repeat(90_000) })).message).toContain(
    'at most 256 KB',
  );
  expect(await tally(times(5, (data) => player.raw(SAVE, { ...save, revision: 2, data })))).toEqual({
    OK: 1,
    CONFLICT: 4,
  });
});

it('lets a console edit win over a stale client', async () => {
  const { player, id, staff } = await withCharacter();
  await server.owner.query(
    staff('updateCharacter', 'revision: 1, input: { name: "Renamed", kills: 9007199254740991 },'),
  );
  expect(await player.error(SAVE, { id, revision: 1, data: {} })).toMatchObject({
    code: 'CONFLICT',
    currentRevision: 2,
  });
  expect((await server.owner.error(staff('updateCharacter', 'revision: 1, input: { level: 5 },'))).code).toBe(
    'CONFLICT',
  );
  expect((await player.query(`{ character(id: "${id}") { name kills level } }`)).character).toEqual({
    name: 'Renamed',
    kills: Number.MAX_SAFE_INTEGER,
    level: 1,
  });
});

it('thins the history of saves, and restores one as the newest', async () => {
  const { player, id, staff } = await withCharacter();
  server.clock.advance(HOUR - (server.clock.now().getTime() % HOUR));
  for (let revision = 1; revision <= 24; revision++) {
    await player.query(SAVE, { id, revision, data: { step: revision } });
    server.clock.advance(10 * MINUTE);
  }
  const { characterSaves } = await server.owner.query(`{ characterSaves(characterId: "${id}") { nodes { data } } }`);
  expect(characterSaves.nodes.map(({ data }) => data.step)).toEqual([24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 12, 6]);

  const { restoreCharacterSave } = await server.owner.query(
    staff('restoreCharacterSave', 'revision: 25, saveRevision: 7,'),
  );
  expect(restoreCharacterSave).toMatchObject({ revision: 26, data: { step: 6 } });
  await server.owner.query(staff('editCharacterSave', 'revision: 26, data: { step: 0 },'));
  expect((await player.query(`{ character(id: "${id}") { data } }`)).character.data).toEqual({ step: 0 });
});

it('restores a deleted character within the limit and the name rule', async () => {
  const { player, id, staff } = await withCharacter();
  await player.query(`mutation { deleteCharacter(id: "${id}") { id } }`);
  expect((await player.query('{ me { selectedCharacterId characters { id } } }')).me).toEqual({
    selectedCharacterId: null,
    characters: [],
  });

  const others = [
    await player.createCharacter('Hero'),
    await player.createCharacter('B'),
    await player.createCharacter('C'),
  ];
  expect((await server.owner.error(staff('restoreCharacter'))).code).toBe('NOT_ALLOWED');
  await player.query(`mutation { deleteCharacter(id: "${others[2]}") { id } }`);
  expect((await server.owner.error(staff('restoreCharacter'))).code).toBe('CONFLICT');
  await server.owner.query(staff('restoreCharacter', 'name: "Old hero",'));
  expect((await player.query('{ me { characters { id } } }')).me.characters).toHaveLength(3);
});

it('removes a deleted character for good after 30 days', async () => {
  const { id, staff } = await withCharacter();
  await server.owner.query(staff('deleteCharacter'));
  for (const [wait, left] of [
    [30 * DAY - 1, 1],
    [1, 0],
  ]) {
    server.clock.advance(wait);
    await server.app.services.housekeeping.runAll();
    expect(await server.db.character.count({ where: { id } })).toBe(left);
  }
});
