import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { startGame } from 'castellan/testing';

const game = await startGame();
after(() => game.close());

test('the daily gift pays once a day', async () => {
  const player = await game.newPlayer();
  const before = await player.balance('gems');
  await player.mutate('claimGift', { giftId: 'daily' });
  await assert.rejects(player.mutate('claimGift', { giftId: 'daily' }), { code: 'NOT_ALLOWED' });

  game.clock.advance({ hours: 24 });
  const claim = await player.mutate('claimGift', { giftId: 'daily' });
  assert.equal(claim.times, 2);
  assert.equal(await player.balance('gems'), before + 200);
});
