import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useServer } from '../../../test/harness';
import { editor } from '../../../test/helpers/content';
import { newGuest, tally, times } from '../../../test/helpers/player';

const server = useServer({ sample: true, env: { RATE_LIMITS: 'off' } });

const UPDATE_ROLE = `mutation ($id: ID!, $input: RoleInput!, $shown: JSON, $requestId: ID) {
  role: updateRole(id: $id, input: $input, shown: $shown, requestId: $requestId) { name permissions }
}`;

async function newRole() {
  const shown = { name: randomUUID(), permissions: ['content.read', 'audit.read'] };
  const create = 'mutation ($input: RoleInput!) { role: createRole(input: $input) { id name permissions } }';
  const { id, ...facts } = (await server.owner.query(create, { input: shown })).role;
  return { id, shown: facts };
}

test('renaming a role from an old page does not restore a removed permission', async () => {
  const { id, shown } = await newRole();
  const { role: current } = await server.owner.query(UPDATE_ROLE, {
    id,
    shown,
    input: { ...shown, permissions: ['content.read'] },
  });

  const rename = { id, shown, input: { ...shown, name: 'Renamed' } };
  const refusal = { code: 'CONFLICT', changed: ['permissions'], current };
  expect(await server.owner.error(UPDATE_ROLE, rename)).toMatchObject(refusal);
  const { body } = await server.owner.raw(UPDATE_ROLE, rename, { 'accept-language': 'zh-CN' });
  expect(body.errors[0].message).toContain('已发生变化：权限');
  expect((await server.owner.query(`{ role(id: "${id}") { name permissions } }`)).role).toEqual(current);
});

test('of several who saw the same and act at once, one succeeds', async () => {
  const { id, shown } = await newRole();
  const renames = times(6, () => server.owner.raw(UPDATE_ROLE, { id, shown, input: { ...shown, name: randomUUID() } }));
  expect(await tally(renames)).toMatchObject({ CONFLICT: 5 });

  const player = await newGuest(server);
  const ban = `mutation { banPlayer(accountId: "${player.id}", reason: "Bot", shown: { banned: false }) { id } }`;
  expect(await tally(times(6, () => server.owner.raw(ban)))).toMatchObject({ CONFLICT: 5 });
});

test('a repeat gets its first result, whatever it has been shown since', async () => {
  const { id, shown } = await newRole();
  const request = { id, shown, input: { ...shown, name: randomUUID() }, requestId: randomUUID() };
  const first = await server.owner.query(UPDATE_ROLE, request);
  expect(await server.owner.query(UPDATE_ROLE, request)).toEqual(first);
  expect(await server.owner.query(UPDATE_ROLE, { ...request, shown: first.role })).toEqual(first);
});

test.each([[{ permisions: [] }], [[1]], ['name']])('refuses %j, which it would not compare', async (shown) => {
  const role = await newRole();
  expect(await server.owner.error(UPDATE_ROLE, { id: role.id, input: role.shown, shown })).toMatchObject({
    code: 'BAD_USER_INPUT',
    message: expect.stringContaining('name, builtIn, staffCount, permissions'),
  });
});

test('tells no fact that the caller may not read', async () => {
  const input = { name: randomUUID(), permissions: ['players.manage'] };
  const { role } = await server.owner.query(
    'mutation ($input: RoleInput!) { role: createRole(input: $input) { id } }',
    {
      input,
    },
  );
  const { id } = await newGuest(server);
  const probe = `mutation { editPlayerEmail(accountId: "${id}", reason: "Asked", shown: { email: "a@b.example" }) { id } }`;
  const refusal = await (await server.staff(role.id)).error(probe);
  expect(refusal.code).toBe('FORBIDDEN');
  expect(refusal.current).toBeUndefined();
});

test("the team policy is not saved over a colleague's change", async () => {
  const { teamPolicy: shown } = await server.owner.query('{ teamPolicy { erasureDelayDays } }');
  const save = (days) =>
    `mutation ($shown: JSON) { updateTeamPolicy(input: { erasureDelayDays: ${days} }, shown: $shown) { timeZone } }`;
  await server.owner.query(save(20), { shown });
  expect(await server.owner.error(save(3), { shown })).toMatchObject({ current: { erasureDelayDays: 20 } });
});

test('a rollback names what it undoes, and undoes no release that came after that', async () => {
  const edit = editor(server.owner);
  const release = async (id) => {
    await edit.update('level', id, { hint1: 'Changed' });
    return edit.publish();
  };
  const good = (await server.owner.query('{ liveRelease { version } }')).liveRelease.version;
  const FORECAST = `{ it: rollbackForecast(version: ${good}) { liveVersion rowCount releases { version } rows { rowId } } }`;
  const ROLLBACK = `mutation ($shown: JSON) { rollback(version: ${good}, reason: "Wrong", shown: $shown) { version } }`;

  const mine = await release('level-01');
  const theirs = await release('level-02');
  expect(await server.owner.error(ROLLBACK, { shown: { liveVersion: mine } })).toMatchObject({
    code: 'CONFLICT',
    current: { liveVersion: theirs },
  });
  expect((await server.owner.query(FORECAST)).it).toEqual({
    liveVersion: theirs,
    rowCount: 2,
    releases: [{ version: theirs }, { version: mine }],
    rows: [{ rowId: 'level-01' }, { rowId: 'level-02' }],
  });
  await server.owner.query(ROLLBACK, { shown: { liveVersion: theirs } });
});

test.each([
  ['adjustBalance', 'currencyId: "coins", amount: 20'],
  ['grantReward', 'reward: { currencies: [{ currencyId: "coins", amount: 20 }] }'],
])('%s pays once when it is done twice over the same balance', async (name, gift) => {
  const { id } = await newGuest(server);
  const PAY = `mutation ($requestId: ID!, $shown: JSON) {
    ${name}(accountId: "${id}", reason: "Outage", ${gift}, requestId: $requestId, shown: $shown) { id }
  }`;
  const over = (coins) => ({ requestId: randomUUID(), shown: { balances: { coins } } });
  await server.owner.query(PAY, over(0));
  expect(await server.owner.error(PAY, over(0))).toMatchObject({ current: { balances: { coins: 20 } } });
  await server.owner.query(PAY, over(20));
});
