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

test('the tenth miss in a row is a legend instead', async () => {
  const player = await game.newPlayer();
  await player.state.pityCounters.put({ id: 'lantern', misses: 9 });
  const [{ hero }] = await player.mutate('summon', { bannerId: 'lantern' });
  assert.equal(hero.rarity, 'LEGENDARY');
  assert.equal((await player.state.pityCounters.get('lantern')).misses, 0);
});

test('a refused upgrade costs nothing', async () => {
  const player = await game.newPlayer();
  await player.reward({ currencies: [{ currencyId: 'embers', amount: 200 }] });
  await player.mutate('upgradeHero', { heroId: 'wick' });
  await assert.rejects(player.mutate('upgradeHero', { heroId: 'wick' }), /more shards/);
  assert.equal(await player.balance('embers'), 160);
  assert.equal(await player.query('teamPower'), 20);
});

test('the lamp is filled once a day', async () => {
  const player = await game.newPlayer();
  await player.mutate('clearStage', { stageId: 'quay', stars: 1 });
  await player.signIn();
  assert.equal(await player.balance('oil'), 25);
  game.clock.advance({ days: 1 });
  await player.signIn();
  assert.equal(await player.balance('oil'), 30);
});

test('the review stops a circle of stages, and a banner that ends before it starts', async () => {
  await assert.rejects(game.publish({ stages: [{ id: 'quay', afterId: 'tower' }] }), /leads back/);
  const dates = { startsAt: '2030-02-01T00:00:00Z', endsAt: '2030-01-01T00:00:00Z' };
  await assert.rejects(game.publish({ banners: [{ id: 'lantern', ...dates }] }), /after the start/);
});
