import { expect, it } from 'vitest';
import { useServer } from '../../../../test/harness';
import { ADJUST, newShopper, order, PURCHASE } from '../../../../test/helpers/economy';
import { listen } from '../../../../test/helpers/player';

const server = useServer({ sample: true, env: { RATE_LIMITS: 'off' } });
const found = async (client, search) =>
  (
    await client.query('query ($search: String) { ledgerEntries(search: $search) { nodes { amount } } }', { search })
  ).ledgerEntries.nodes.map(({ amount }) => amount);

it("finds ledger rows by an offer's name in either language, and by a reason as far as it is shown", async () => {
  const player = await newShopper(server, 5);
  await player.query(PURCHASE, order('three-lives', 5));
  await server.owner.query(ADJUST.replace('"Test"', '"Apology, sent to fox@example.com"'), player.change('coins', 77));
  expect(await found(server.owner, 'three LIVES')).toEqual([3, -5]);
  expect(await found(server.owner, '三条')).toEqual([3, -5]);
  expect(await found(server.owner, 'fox@')).toEqual([77]);

  const viewer = await server.staff('viewer');
  expect([await found(viewer, 'apology'), await found(viewer, 'fox')]).toEqual([[77], []]);
});

it('tells a game of what support gives, once, and not of what the player buys', async () => {
  const player = await newShopper(server, 5);
  const socket = await listen(server, player.token);
  await player.query(PURCHASE, order('three-lives', 5));
  await server.owner.query(ADJUST, player.change('coins', 1));
  await player.give(['iron-sword', 1]);
  await server.owner.query(`mutation { kickPlayer(accountId: "${player.id}", reason: "Done") { id } }`);
  await socket.untilClosed();
  expect(socket.events.map(({ kind }) => kind)).toEqual(['WALLET_CHANGED', 'WALLET_CHANGED', 'KICKED']);
});

it('offers no refund to an erased player', async () => {
  const player = await newShopper(server, 5);
  const { id } = (await player.query(PURCHASE, order('three-lives', 5))).purchase;
  const refundable = async () =>
    (await server.owner.query(`{ purchase(id: "${id}") { refundable } }`)).purchase.refundable;
  expect(await refundable()).toBe(true);
  await server.db.account.update({ where: { id: player.id }, data: { erasedAt: server.clock.now() } });
  expect(await refundable()).toBe(false);
});
