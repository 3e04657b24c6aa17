import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startGame } from 'castellan/testing';

const game = await startGame({ now: '2030-01-01T12:00:00Z' });
after(() => game.close());

test('stages open in order, and each star pays once', async () => {
  const player = await game.newPlayer();
  await assert.rejects(player.mutate('clearStage', { stageId: 'marsh', stars: 3 }), { code: 'NOT_ALLOWED' });
  for (const stars of [2, 3, 1]) await player.mutate('clearStage', { stageId: 'quay', stars });
  assert.deepEqual(await player.query('stageRecords'), [{ id: 'quay', stars: 3, clears: 3 }]);
  assert.equal(await player.balance('gems'), 300 + 3 * 20);
});

test('ten summons bring ten heroes or shards, and Aurel among them', async () => {
  const player = await game.newPlayer();
  await player.mutate('openChest', { chestId: 'lantern', count: 10, expectedPrice: 30 });
  const owned = await player.query('ownedHeroes');
  assert.equal(owned.length + owned.reduce((sum, { shards }) => sum + shards, 0), 1 + 10);
  assert.ok(owned.some(({ id }) => id === 'aurel'));
});

test('a refused upgrade costs nothing', async () => {
  const player = await game.newPlayer();
  await player.reward({ currencies: [{ currencyId: 'embers', amount: 200 }] });
  await player.mutate('upgradeHero', { heroId: 'wick' });
  await assert.rejects(player.mutate('upgradeHero', { heroId: 'wick' }), /more shards/);
  assert.equal(await player.balance('embers'), 160);
  assert.equal(await player.query('teamPower'), 20);
});

test('the lamp refills by itself', async () => {
  const player = await game.newPlayer();
  await player.mutate('clearStage', { stageId: 'quay', stars: 1 });
  assert.equal(await player.balance('oil'), 25);
  game.clock.advance({ days: 1 });
  assert.equal(await player.balance('oil'), 30);
});

test('the review stops a circle of stages, and a prize that is no hero', async () => {
  await assert.rejects(game.publish({ stages: [{ id: 'quay', afterId: 'tower' }] }), /leads back/);
  await assert.rejects(
    game.publish({ chests: [{ id: 'lantern', prizes: [{ tag: 'nobody' }, { tag: 'aurel', rare: true }] }] }),
    /is no hero/,
  );
});
