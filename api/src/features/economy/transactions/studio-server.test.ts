import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, test } from 'vitest';
import { onPostgres, useServer } from '../../../../test/harness';
import { editor } from '../../../../test/helpers/content';
import { doctorsFindings } from '../../../../test/helpers/economy';
import { newGuest, tally, times } from '../../../../test/helpers/player';
import { STATE_SDL } from '../../../../test/helpers/state';
import { newApiKey } from '../../../../test/helpers/team';

const sdl = `${STATE_SDL}
  type Banner @collection(plural: "banners") { id: ID!, name: String!, odds: Float! @serverOnly }
  type Drop @collection(plural: "drops", serverOnly: true) { id: ID!, weight: Int! }`;
const server = useServer({ sample: true, sdl, env: { MODULES: 'puzzle', RATE_LIMITS: 'off' } });

let key;
beforeAll(async () => {
  const permissions = ['economy.grant', 'characters.write', 'players.read', 'players.tokens', 'content.read'];
  key = (await newApiKey(server, permissions)).client;
});

describe('transact', () => {
  const TRANSACT = `mutation ($accountId: ID!, $requestId: ID!, $spend: RewardInput, $reward: RewardInput, $state: [StateWriteInput!]) {
    transact(accountId: $accountId, requestId: $requestId, reason: "Summon", subjectId: "spring", spend: $spend, reward: $reward, state: $state) {
      balances { currencyId amount } state { plural id revision }
    }
  }`;
  const money = (currencyId, amount) => ({ currencies: [{ currencyId, amount }] });
  const goods = (itemId, quantity) => ({ items: [{ itemId, quantity }] });
  const summon = ({ id }, changes = {}) => ({
    ...{ accountId: id, requestId: randomUUID(), spend: money('lives', 3), reward: money('coins', 5) },
    state: [
      { plural: 'heroes', id: 'aria', values: { level: 2 } },
      { plural: 'pity', values: { count: 1 } },
    ],
    ...changes,
  });
  async function holdingsOf({ id }) {
    const { heroes, pity, ledgerEntries } = await server.owner.query(`{
      heroes(accountId: "${id}") { nodes { id level luck } } pity(accountId: "${id}") { count }
      ledgerEntries(accountId: "${id}", filter: { cause: SERVER }) { nodes { amount subjectName reason } }
    }`);
    return { heroes: heroes.nodes, pity: pity.count, ledger: ledgerEntries.nodes };
  }
  const NOTHING = { heroes: [], pity: 0, ledger: [] };

  test('spends, rewards and writes once for a request, whichever key repeats it', async () => {
    const player = await newGuest(server);
    const [request, other] = [summon(player), await newApiKey(server, ['economy.grant', 'characters.write'])];
    for (const client of [key, key, other.client]) {
      expect((await client.query(TRANSACT, request)).transact).toEqual({
        balances: [
          { currencyId: 'lives', amount: 7 },
          { currencyId: 'coins', amount: 5 },
        ],
        state: [
          { plural: 'heroes', id: 'aria', revision: 1 },
          { plural: 'pity', id: null, revision: 1 },
        ],
      });
    }
    const state = [
      { plural: 'heroes', id: 'aria', revision: 1, values: { luck: 3 } },
      { plural: 'pity', revision: 1, remove: true },
    ];
    await key.query(TRANSACT, summon(player, { spend: null, reward: null, state }));
    expect(await holdingsOf(player)).toEqual({
      heroes: [{ id: 'aria', level: 2, luck: 3 }],
      pity: 0,
      ledger: [5, -3].map((amount) => ({ amount, subjectName: 'spring', reason: 'Summon' })),
    });
  });

  test.each([
    ['INSUFFICIENT_FUNDS', { spend: money('lives', 11) }],
    ['NOT_ALLOWED', { spend: { ...money('lives', 1), ...goods('life-potion', 1) } }],
    ['BAG_FULL', { reward: goods('iron-sword', 101) }],
    ['NOT_FOUND', { reward: money('gems', 1) }],
    ['CONFLICT', { state: [{ plural: 'pity', revision: 4, values: {} }] }],
    ['NOT_ALLOWED', { state: [...'abcd'].map((id) => ({ plural: 'heroes', id, values: {} })) }],
  ])('leaves nothing when it ends in %s', async (code, changes) => {
    const player = await newGuest(server);
    await player.createCharacter('Ann');
    expect((await key.error(TRANSACT, summon(player, changes))).code).toBe(code);
    expect(await holdingsOf(player)).toEqual(NOTHING);
  });

  test('takes items that the bag holds', async () => {
    const player = await newGuest(server);
    await player.createCharacter('Ann');
    await key.query(TRANSACT, summon(player, { reward: goods('life-potion', 3) }));
    const spend = goods('life-potion', 2);
    await key.query(TRANSACT, summon(player, { spend }));
    expect(await key.error(TRANSACT, summon(player, { spend }))).toMatchObject({ held: 1, required: 2 });
  });

  test.each([
    [{ plural: 'stages', id: 'a', values: {} }, 'plural'],
    [{ plural: 'heroes', values: {} }, 'id'],
    [{ plural: 'heroes', id: 'a b', values: {} }, 'id'],
    [{ plural: 'pity', id: 'a', values: {} }, 'id'],
    [{ plural: 'pity' }, 'values'],
    [{ plural: 'pity', values: {}, remove: true }, 'values'],
    [{ plural: 'pity', values: { count: null } }, 'values.count'],
    [{ plural: 'pity', values: { cuont: 1 } }, 'values.cuont'],
    [{ plural: 'heroes', id: 'a', values: { id: 'b' } }, 'values.id'],
    [{ plural: 'heroes', id: 'a', values: { level: '2' } }, 'values.level'],
  ])('names what is wrong with %j', async (write, path) => {
    const error = await key.error(TRANSACT, summon(await newGuest(server), { state: [write] }));
    expect(error).toMatchObject({ code: 'BAD_USER_INPUT', fields: [{ path: `state.0.${path}` }] });
  });

  test('needs the permission for each part, and stays under the ceiling', async () => {
    const player = await newGuest(server);
    for (const permission of ['economy.grant', 'characters.write']) {
      const { client } = await newApiKey(server, [permission]);
      expect((await client.error(TRANSACT, summon(player))).code).toBe('FORBIDDEN');
    }
    await server.owner.query('mutation { setGrantCeiling(id: "support", grantCeiling: 4) { id } }');
    const support = await server.staff('support');
    expect(await support.error(TRANSACT, summon(player))).toMatchObject({ code: 'FORBIDDEN', ceiling: 4 });
    expect(await holdingsOf(player)).toEqual(NOTHING);
  });

  test('50 at once, through every process, spend only what there is, and one revision wins once', async () => {
    const servers = onPostgres ? [server, await server.sibling()] : [server];
    const [rich, careful] = [await newGuest(server), await newGuest(server)];
    const send = (index, request) => servers[index % servers.length].admin(key.token).raw(TRANSACT, request);
    expect(await tally(times(50, (index) => send(index, summon(rich))))).toEqual({ OK: 3, INSUFFICIENT_FUNDS: 47 });
    const state = [{ plural: 'pity', revision: 0, values: { count: 1 } }];
    expect(await tally(times(6, (index) => send(index, summon(careful, { state }))))).toEqual({ OK: 1, CONFLICT: 5 });
    expect((await holdingsOf(careful)).ledger).toHaveLength(2);
    expect(await doctorsFindings(server)).toEqual([]);
  });
});

test('the live content comes whole, to those who may read content, and again only after a publish', async () => {
  const get = (token, headers = {}) =>
    fetch(`${server.url}/admin/live-content`, { headers: { authorization: `Bearer ${token}`, ...headers } });
  const content = editor(server.owner);
  await content.create('banner', { id: 'spring', name: 'Spring', odds: 0.02 });
  await content.create('drop', { id: 'sword', weight: 3 });
  const version = await content.publish();
  await content.update('banner', 'spring', { odds: 0.5 });

  const response = await get(key.token);
  const live = await response.json();
  expect(live.version).toBe(version);
  expect(live.tables.banners).toEqual([{ id: 'spring', name: 'Spring', odds: 0.02 }]);
  expect(live.tables.drops).toEqual([{ id: 'sword', weight: 3 }]);
  expect(live.tables.levels[0].answer).toBe('sunflower');
  expect(response.headers.get('cache-control')).toBe('no-store');

  const held = { 'if-none-match': response.headers.get('etag') };
  expect((await get(key.token, held)).status).toBe(304);
  expect((await get((await newGuest(server)).token, held)).status).toBe(401);
  expect((await get((await newApiKey(server, ['players.read'])).client.token)).status).toBe(403);
  await content.publish();
  expect((await (await get(key.token, held)).json()).tables.banners[0].odds).toBe(0.5);
});

test("verifyPlayerToken tells of the gate, by the player's own client and testers' list", async () => {
  const [player, tester] = [await newGuest(server), await newGuest(server)];
  const verify = async ({ token }, client = '') =>
    (
      await key.query(
        `{ v: verifyPlayerToken(token: "${token}" ${client}) { valid gate { open code message minimumVersion endsAt } } }`,
      )
    ).v;
  await server.owner.query('mutation { setMinimumVersion(input: { platform: "ios", version: "2.0" }) { __typename } }');
  expect(await verify(player)).toMatchObject({ valid: true, gate: { open: true, code: null } });
  expect((await verify(player, 'platform: "iOS", clientVersion: "2.1"')).gate.open).toBe(true);
  expect(await verify(player, 'platform: "iOS", clientVersion: "1.9"')).toMatchObject({
    valid: true,
    gate: { open: false, code: 'CLIENT_TOO_OLD', minimumVersion: '2.0' },
  });

  const endsAt = new Date(server.clock.now().getTime() + 3_600_000).toISOString();
  await server.owner.query(`mutation { addMaintenanceTesters(players: ["${tester.id}"]) }`);
  await server.owner.query(
    `mutation { startMaintenance(input: { title: "Upgrade", body: "Back soon", endsAt: "${endsAt}" }) { __typename } }`,
  );
  expect((await verify(player)).gate).toMatchObject({ open: false, code: 'MAINTENANCE', message: 'Back soon', endsAt });
  expect((await verify(tester)).gate.open).toBe(true);
});
