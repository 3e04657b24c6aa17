import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJson, writeJson } from '../../../../../common/long-numbers';
import { useServer } from '../../../../test/harness';
import { editor } from '../../../../test/helpers/content';
import { listen, newGuest } from '../../../../test/helpers/player';

const server = useServer({
  env: { MODULES: 'none', RATE_LIMITS: 'off' },
  sdl: 'type Relic @collection(plural: "relics") { id: ID!, extra: JSON }',
});
const SAVE = `mutation ($id: ID!, $revision: Int!, $data: JSON!) {
  saveCharacter(id: $id, revision: $revision, data: $data) { revision data }
}`;

/** With the variables and the answer as text, which JavaScript cannot round. */
async function send(path: string, token: string, query: string, variables = '{}') {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  const body = `{"query":${JSON.stringify(query)},"variables":${variables}}`;
  return (await fetch(server.url + path, { method: 'POST', headers, body })).text();
}

test('a save keeps every digit, from variables or a literal, for players, staff and the export', async () => {
  const player = await newGuest(server);
  const id = await player.createCharacter('Steam');
  const data =
    '{"friend":76561198012345679,"ticks":[-638712864000000001],"rate":0.1234567890123456789012,"as":"76561198012345679"}';
  for (let repeat = 0; repeat < 2; repeat++) {
    const answer = await send('/graphql', player.token, SAVE, `{"id":"${id}","revision":1,"data":${data}}`);
    expect(answer).toContain(`{"revision":2,"data":${data}}`);
  }
  const asStaff = (query: string) => send('/admin/graphql', server.owner.token, query);
  expect(await asStaff(`mutation { exportPlayerData(accountId: "${player.id}") }`)).toContain(data);

  await asStaff(
    `mutation { editCharacterSave(id: "${id}", revision: 2, data: { n: 9007199254740993 }, reason: "Fix") { id } }`,
  );
  expect(await send('/graphql', player.token, '{ me { characters { data } } }')).toContain('{"n":9007199254740993}');
  const socket = await listen(server, player.token);
  await socket.query(`mutation { saveCharacter(id: "${id}", revision: 3, data: [9007199254740995]) { id } }`);
  expect(await asStaff(`{ characterSaveData(characterId: "${id}", revision: 4) }`)).toContain('[9007199254740995]');
});

test.each([
  ['mutation ($extra: JSON) { createRelic(input: { extra: $extra }) { id } }', '{"extra":{"n":76561198012345679}}'],
  ['mutation { createRelic(input: { extra: { n: 76561198012345679 } }) { id } }', '{}'],
  ['mutation ($id: ID) { createRelic(input: { id: $id }) { id } }', '{"id":76561198012345679}'],
])('any other value refuses a number that would lose digits: %#', async (query, variables) => {
  expect(await send('/admin/graphql', server.owner.token, query, variables)).toContain('more digits than can be kept');
});

test('an error quotes a long number as it was sent', async () => {
  const query = 'query ($since: Int) { contentSnapshot(since: $since) { version } }';
  const { errors } = JSON.parse(await send('/graphql', '', query, '{"since":76561198012345679}'));
  expect(errors[0].extensions.fields[0].message).toMatch(/: 76561198012345679$/);
});

test('JSON that JavaScript can hold is read as it always is, and whole numbers come back as they were written', () => {
  fc.assert(
    fc.property(
      fc.json({ stringUnit: 'binary' }),
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.bigInt({ min: -(10n ** 21n) + 1n, max: 10n ** 21n - 1n }),
      (json, double, whole) => {
        expect(readJson(json)).toEqual(JSON.parse(json));
        expect(readJson(double.toExponential(16))).toBe(double || 0);
        expect(writeJson(readJson(`["\\"${whole}",${whole}]`))).toBe(`["\\"${whole}",${whole}]`);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test('deleted characters store a bounded amount, and the first one keeps all that it had', async () => {
  await editor(server.owner).settings({ maxSaveKilobytes: 1 });
  await editor(server.owner).publish();
  const player = await newGuest(server);
  async function playAndDelete(saves: number) {
    const id = await player.createCharacter('Brief');
    for (let revision = 1; revision <= saves; revision++) {
      await player.query(SAVE, { id, revision, data: String(revision % 10).repeat(1020) });
    }
    await player.query(`mutation { deleteCharacter(id: "${id}") { id } }`);
    return server.db.characterSave.count({ where: { characterId: id } });
  }

  const kept = [];
  for (let round = 0; round < 20; round++) kept.push(await playAndDelete(round < 6 ? 10 : 0));
  expect(kept.slice(0, 6)).toEqual([10, 10, 10, 10, 1, 1]);
  await expect(playAndDelete(0)).rejects.toThrow('at most 20 characters in 30 days');
  expect(await server.db.characterSave.count({ where: { character: { accountId: player.id } } })).toBe(42);
});
