import { beforeAll, afterEach, expect, test } from 'vitest';
import { onPostgres, useServer } from '../../../test/harness';
import { editor } from '../../../test/helpers/content';
import { ADJUST, doctorsFindings, newShopper, order, PURCHASE } from '../../../test/helpers/economy';
import { times } from '../../../test/helpers/player';
import { newApiKey, TEAM } from '../../../test/helpers/team';
import { until } from '../../../test/support/wait';
import { LockedPlayer } from '../../features/economy/player';
import { withWallets } from '../../features/economy/wallet';
import { SYSTEM } from '../actor';
import { defineRead, inserts } from '../database';
import { runCommand } from './run';

const server = useServer({ env: { RATE_LIMITS: 'off', NEW_ACCOUNTS_PER_ADDRESS: '1000' } });
const shoppers = (...coins: number[]) => Promise.all(coins.map((amount) => newShopper(server, amount)));
const coinsOf = (players) => Promise.all(players.map(async (player) => (await player.balances()).coins));
const buy = (player, variables = order('apple', 10)) => player.raw(PURCHASE, variables);
const codesOf = (answers) => answers.map(({ body }) => body.errors?.[0].extensions.code ?? 'OK');

/** Holds the requests back until all have reached the batches, so that they wait at the same moment. */
async function gathered(requests: (() => Promise<unknown>)[], meanwhile = async () => undefined) {
  const { batches } = server.app.services;
  const held = [];
  batches.join = (...args) => new Promise((resolve) => held.push(() => resolve(batches.join(...args))));
  const answers = requests.map((send) => send());
  await until(() => held.length === requests.length).finally(() => delete batches.join);
  await meanwhile();
  for (const release of held) release();
  return answers;
}

const carryOut = (work, plan?) =>
  runCommand(server.app.services, { action: 'test', actor: SYSTEM, audited: false }, work, plan);

const together = async (...args) => Promise.all(await gathered(...args));
const buyTogether = (players, meanwhile?) =>
  together(
    players.map((player) => () => buy(player)),
    meanwhile,
  );

async function commitsOf(players) {
  const [{ count }] = await server.db.sql`
    SELECT count(DISTINCT xmin::text)::int FROM "Purchase" WHERE "accountId" = ANY(${players.map(({ id }) => id)}::text[])`;
  return count;
}

beforeAll(async () => {
  const edit = editor(server.owner);
  await edit.create('item', { id: 'apple', name: 'Apple' });
  await edit.create('mallPrice', { id: 'apple', currencyId: 'coins', price: 10, itemId: 'apple' });
  await edit.publish();
});

afterEach(async () => expect(await doctorsFindings(server)).toEqual([]));

const withCharacter = (player) => order('apple', 10, { characterId: player.characterId });

test('purchases that wait together share one commit, and a refusal among them changes nothing', async () => {
  const players = await shoppers(10, 9, 30);
  const answers = await together(players.map((player) => () => buy(player, withCharacter(player))));
  expect(codesOf(answers)).toEqual(['OK', 'INSUFFICIENT_FUNDS', 'OK']);
  expect(await coinsOf(players)).toEqual([0, 9, 20]);
  expect(await Promise.all(players.map((player) => player.bag()))).toEqual([[[0, 'apple', 1]], [], [[0, 'apple', 1]]]);
  expect(await commitsOf(players)).toBe(1);
});

test('a write that fails is its own command’s failure alone', async () => {
  const players = await shoppers(10, 10, 10);
  const rule = `CONSTRAINT broken CHECK ("accountId" <> '${players[1].id}')`;
  await server.db.$executeRawUnsafe(`ALTER TABLE "Purchase" ADD ${rule}`);
  const answers = await buyTogether(players);
  await server.db.$executeRawUnsafe('ALTER TABLE "Purchase" DROP CONSTRAINT broken');
  expect(codesOf(answers)).toEqual(['OK', 'INTERNAL_SERVER_ERROR', 'OK']);
  expect(await coinsOf(players)).toEqual([0, 10, 0]);
});

test.each([
  ['read', ({ read }) => read(defineRead(() => Promise.reject(new TypeError('Mistaken.')))('key'))],
  ['write', async ({ write }) => write(inserts('Wallet')({ balance: 1n }))],
])('a mistake in the code of a %s is its own command’s failure alone', async (_kind, work) => {
  const [mistaken, other] = await shoppers(10, 10);
  const fail = () => carryOut(work, withWallets(mistaken.id)).catch((error) => error);
  const [error, answer] = await together([fail, () => buy(other)]);
  expect([error.name, codesOf([answer])]).toEqual(['TypeError', ['OK']]);
  expect(await coinsOf([mistaken, other])).toEqual([10, 0]);
});

test('a read does not overtake the writes that a plain query has set off', async () => {
  const [shopper] = await shoppers(10);
  const spendTwice = carryOut(async (command) => {
    const player = await LockedPlayer.target(command, shopper.id);
    await player.reward({ items: [{ itemId: 'apple', quantity: 1 }] }, { cause: 'GRANT' });
    await player.spend('coins', 3, { cause: 'PURCHASE' });
    await Promise.all([command.tx.account.count(), player.balance('coins'), player.bag()]);
    return [await player.spend('coins', 3, { cause: 'PURCHASE' }), await player.bag()];
  });
  expect(await spendTwice).toEqual([4, [{ slot: 0, itemId: 'apple', quantity: 1 }]]);
});

test('a value that was held across a plain query is read again with its change', async () => {
  const note = defineRead(async (tx, names) => [{ count: await tx.secret.count({ where: { name: names[0] } }) }])(
    'noted',
  );
  const counted = carryOut(async ({ tx, read, write }) => {
    const held = await read(note);
    await tx.account.count();
    held.count++;
    write(inserts('Secret')({ name: 'noted', value: '' }));
    return read(note);
  });
  expect(await counted).toEqual({ count: 1 });
});

test('a repeated requestId gets its first answer, and the others still share their commit', async () => {
  const [repeater, ...others] = await shoppers(20, 20, 20);
  const request = order('apple', 10);
  const first = await buy(repeater, request);
  const answers = await together([() => buy(repeater, request), ...others.map((player) => () => buy(player))]);
  expect(answers[0].body).toEqual(first.body);
  expect(await coinsOf([repeater, ...others])).toEqual([10, 10, 10]);
  expect(await commitsOf(others)).toBe(1);
});

test('one requestId for two players in one batch pays one of them', async () => {
  const players = await shoppers(0, 0, 0);
  const changes = players.map((player) => player.change('coins', 5));
  changes[1].requestId = changes[0].requestId;
  const answers = await together(changes.map((change) => () => server.owner.raw(ADJUST, change)));
  const [codes, coins] = [codesOf(answers), await coinsOf(players)];
  expect([codes.slice(0, 2).sort(), codes[2]]).toEqual([['CONFLICT', 'OK'], 'OK']);
  expect(coins).toEqual(codes.map((code) => (code === 'OK' ? 5 : 0)));
});

test('a player who is kicked while they wait buys nothing', async () => {
  const players = await shoppers(10, 10, 10);
  const kick = () =>
    server.owner.query(`mutation { kickPlayer(accountId: "${players[1].id}", reason: "Test") { id } }`);
  expect(codesOf(await buyTogether(players, kick))).toEqual(['OK', 'UNAUTHENTICATED', 'OK']);
  expect(await server.db.purchase.count({ where: { accountId: players[1].id } })).toBe(0);
  expect(await commitsOf(players)).toBe(1);
});

/** A game's server whose key this process remembers, and a request that it has made. */
async function rememberedKey(player) {
  const { id, client } = await newApiKey(server, ['economy.grant']);
  const made = player.change('coins', 1);
  for (const change of [player.change('coins', 1), made]) await client.query(ADJUST, change);
  return { id, client, made, revoke: () => server.owner.query(TEAM.revokeKey, { id }) };
}

test('a key that is revoked while its command waits pays nothing, and the others share their commit', async () => {
  const [first, second, buyer] = await shoppers(0, 0, 10);
  const [revoked, kept] = [await rememberedKey(first), await rememberedKey(second)];
  const answers = await together(
    [
      () => revoked.client.raw(ADJUST, first.change('coins', 5)),
      () => kept.client.raw(ADJUST, second.change('coins', 5)),
      () => buy(buyer),
    ],
    revoked.revoke,
  );
  expect(codesOf(answers)).toEqual(['UNAUTHENTICATED', 'OK', 'OK']);
  expect(await coinsOf([first, second, buyer])).toEqual([2, 7, 0]);
  const commits = await server.db.sql`
    SELECT DISTINCT xmin::text FROM "LedgerEntry"
    WHERE ("accountId", amount) IN ((${second.id}, 5), (${buyer.id}, -10))`;
  expect(commits).toHaveLength(1);
});

test.each([
  ['a first result', (_player, made) => made],
  ['a balance, by a refusal', (player) => player.change('coins', -5)],
  ['which accounts exist', (player) => ({ ...player.change('coins', 5), accountId: 'nobody' })],
  ['what its arguments lack', (player) => player.change('coins', 0)],
])('a revoked key that this process remembers is not told %s', async (_what, requestOf) => {
  const [player] = await shoppers(0);
  const { client, made, revoke } = await rememberedKey(player);
  await revoke();
  expect((await client.error(ADJUST, requestOf(player, made))).code).toBe('UNAUTHENTICATED');
});

test('a crowd is split, so that one batch is written while another is decided', async () => {
  const players = await shoppers(...times(24, () => 10));
  const answers = await together(players.map((player) => () => buy(player, withCharacter(player))));
  expect(new Set(codesOf(answers))).toEqual(new Set(['OK']));
  expect(await commitsOf(players)).toBe(3);
});

test('the same player twice cannot spend a coin twice', async () => {
  const [player, other] = await shoppers(10, 10);
  const answers = await together([
    () => buy(player),
    () => server.owner.raw(ADJUST, player.change('coins', -10)),
    () => buy(other),
  ]);
  const codes = codesOf(answers);
  expect([codes.slice(0, 2).sort(), codes[2]]).toEqual([['INSUFFICIENT_FUNDS', 'OK'], 'OK']);
  expect(await coinsOf([player, other])).toEqual([0, 0]);
});

test.runIf(onPostgres)('an account that is locked elsewhere holds up nobody else, and then goes on', async () => {
  const players = await shoppers(10, 10, 10);
  const answers = await server.database.transaction(async (tx) => {
    await tx.exec`SELECT FROM "Account" WHERE id = ${players[0].id} FOR UPDATE`;
    const sent = await gathered(players.map((player) => () => buy(player)));
    expect(codesOf(await Promise.all(sent.slice(1)))).toEqual(['OK', 'OK']);
    expect(await tx.purchase.count({ where: { accountId: players[0].id } })).toBe(0);
    return sent;
  });
  expect(codesOf(await Promise.all(answers))).toEqual(['OK', 'OK', 'OK']);
  expect(await coinsOf(players)).toEqual([0, 0, 0]);
});

test.runIf(onPostgres)('two processes that batch the same players sell what each can pay for', async () => {
  const sibling = await server.sibling();
  const players = await shoppers(...times(6, () => 30));
  const clients = players.flatMap((player) => [player, sibling.game(player.token)]);
  const answers = await Promise.all(clients.flatMap((client) => times(4, () => buy(client))));
  await sibling.close();
  expect(codesOf(answers).sort()).toEqual([...times(30, () => 'INSUFFICIENT_FUNDS'), ...times(18, () => 'OK')]);
  expect(await coinsOf(players)).toEqual(times(6, () => 0));
});
