import { describe, expect, test } from 'vitest';
import { buildBlueprint } from '../../src/blueprint';
import { DAY } from '../../src/core/clock';
import { loadConfig } from '../../src/core/config';
import { OWNER, useServer } from '../harness';
import { eraseNow } from '../helpers/community';
import { editor, fetchSnapshot } from '../helpers/content';
import { doctorsFindings } from '../helpers/economy';
import { newGuest } from '../helpers/player';
import { newApiKey } from '../helpers/team';
import { until } from '../support/wait';
import { fishing } from './fishing';

describe('a module from outside the source tree', () => {
  const server = useServer({ sample: true, modules: [fishing], env: { MODULES: 'puzzle,fishing' } });
  const CATCH = 'mutation ($requestId: ID) { catchFish(fishId: "perch", requestId: $requestId) }';
  const creel = (token?: string) =>
    fetch(`${server.url}/player/creel`, { headers: token ? { authorization: `Bearer ${token}` } : {} });
  const ledgerOf = async ({ id }, cause: string) =>
    (
      await server.owner.query(
        `{ ledgerEntries(accountId: "${id}", filter: { cause: ${cause} }) { nodes { cause amount subjectName } } }`,
      )
    ).ledgerEntries.nodes;
  async function newAngler() {
    const player = await newGuest(server);
    await player.query(CATCH);
    return player;
  }

  test('has a collection, which the sample fills and operators publish', async () => {
    await editor(server.owner).create('fish', { id: 'pike', name: 'Pike', worth: 9 });
    await editor(server.owner).publish();
    expect((await fetchSnapshot(server)).tables.fishes.map(({ id }) => id)).toEqual(['perch', 'pike']);
  });

  test('pays under a cause of its own, once for a request, and that can be repaired', async () => {
    const player = await newGuest(server);
    for (const requestId of ['a', 'a', 'b']) await player.query(CATCH, { requestId });
    expect(await ledgerOf(player, 'CATCH')).toEqual(Array(2).fill({ cause: 'CATCH', amount: 3, subjectName: 'Perch' }));
    const { repairableCauses } = await server.owner.query('{ repairableCauses { cause subjectType remedies } }');
    expect(repairableCauses).toContainEqual({
      cause: 'CATCH',
      subjectType: 'Fish',
      remedies: ['TAKE_BACK', 'CORRECT_REWARD'],
    });
    expect(await doctorsFindings(server)).toEqual([]);
  });

  test('has a permission, which the grid offers and roles and keys hold', async () => {
    const query = `{ kindsCaught(accountId: "${(await newAngler()).id}") }`;
    const { permissionGroups } = await server.owner.query('{ permissionGroups { permissions { id zh } } }');
    expect(permissionGroups.flatMap(({ permissions }) => permissions)).toContainEqual({
      id: 'fishing.read',
      zh: '查看渔获',
    });
    for (const client of [
      server.owner,
      await server.staff('support'),
      (await newApiKey(server, ['fishing.read'])).client,
    ]) {
      expect(await client.query(query)).toEqual({ kindsCaught: 1 });
    }
    expect((await (await server.staff('viewer')).error(query)).code).toBe('FORBIDDEN');
  });

  test('has a route, behind the sign-in', async () => {
    expect(await (await creel((await newAngler()).token)).json()).toMatchObject([{ id: 'perch', count: 1 }]);
    expect((await creel()).status).toBe(401);
  });

  test('reacts within a command, and its refusal undoes all of it', async () => {
    const player = await newGuest(server);
    await expect(player.createCharacter('Poacher')).rejects.toThrow('No poachers.');
    expect(await server.db.character.count({ where: { accountId: player.id } })).toBe(0);
  });

  test('has player data, which is exported, and erased even when the module has gone', async () => {
    const [player, other] = [await newAngler(), await newAngler()];
    const { exportPlayerData } = await server.owner.query(`mutation { exportPlayerData(accountId: "${player.id}") }`);
    expect(exportPlayerData).toMatchObject({ kindsCaught: 1, records: [{ kind: 'catches', data: { count: 1 } }] });

    await server.restart({ modules: undefined, env: { MODULES: 'puzzle' } });
    expect((await creel(other.token)).status).toBe(404);
    expect(await ledgerOf(other, 'OTHER')).toEqual([{ cause: 'OTHER', amount: 3, subjectName: 'perch' }]);
    await eraseNow(server, player.id);
    expect(await server.db.playerRecord.count({ where: { accountId: player.id } })).toBe(0);

    await server.restart({ modules: [fishing], env: { MODULES: 'puzzle,fishing' } });
    expect(await (await creel(other.token)).json()).toMatchObject([{ count: 1 }]);
  });

  test('has background work, which the jobs page lists and which runs soon after a start', async () => {
    await newAngler();
    const waiting = async () => (await server.owner.query('{ jobs(kind: "spoiling") { totalCount } }')).jobs.totalCount;
    expect(await waiting()).toBeGreaterThan(0);

    await server.restart({ timers: true });
    server.clock.advance(DAY + 1);
    server.owner = await server.signIn(OWNER.username, OWNER.password);
    await until(async () => (await waiting()) === 0);
  });
});

test.each([
  ['puzzle,racing', [], 'The setting MODULES must list some of puzzle, adventure, rpg, community, world, or be "none"'],
  ['fishing', [{ ...fishing, needs: ['rpg'] }], 'The module fishing needs rpg in MODULES too.'],
  ['none', [{ ...fishing, name: 'rpg' }], 'Two modules are called "rpg".'],
  ['none', [{ ...fishing, causes: { HINT: {} } }], 'The module fishing declares "HINT", which is taken.'],
  ['none', [{ ...fishing, permissions: { owner: {} } }], 'The module fishing declares "owner", which is taken.'],
  ['fishing', [{ ...fishing, permissions: {} }], 'Query.kindsCaught requires an unknown permission.'],
])('a mistake in modules stops the start: %#', (MODULES, modules, message) => {
  expect(() => buildBlueprint(loadConfig({ MODULES }), modules)).toThrow(message);
});
