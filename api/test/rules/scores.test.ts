import { expect, test } from 'vitest';
import { editor } from '../helpers/content';
import { newBoard, prizes } from '../helpers/scores';
import { PLAY, script, useGame } from './game';

const { server, newHero, lastError } = useGame();

test('a rule posts to any board, and sees the rank that its posts give', async () => {
  const { boardId, change, ranks } = await newBoard(server, { keeps: 'LATEST' }, [5]);
  await change({ clientsMayPost: false });
  const hero = await newHero();
  const postAndLook = (...scores) =>
    hero.play(async ({ player }) => {
      const seen = [await player.scoreStanding(boardId)];
      for (const score of scores)
        seen.push(await player.postScore(boardId, score), await player.scoreStanding(boardId));
      return seen.map((answer) => answer && Object.values(answer).join(' '));
    });
  expect(await postAndLook(9, 9)).toEqual([null, '9 true', '9 1', '9 false', '9 1']);
  expect(await postAndLook(1)).toEqual(['9 1', '1 true', '1 2']);

  const refusing = script(async ({ player, refuse }) => {
    await player.postScore(boardId, 99);
    refuse('No.');
  });
  expect((await hero.error(PLAY, refusing)).code).toBe('NOT_ALLOWED');
  const fractional = script(({ player }) => player.postScore(boardId, 1.5));
  await hero.error(PLAY, fractional);
  expect(lastError().message).toContain('A score must be a whole number');
  expect((await ranks()).map(([, score]) => score)).toEqual([5, 1]);
});

test('a rule sees a tie for a reward go to whoever was first', async () => {
  await editor(server.owner).create('currency', { id: 'coins', name: 'Coins' });
  const { boardId, post, players } = await newBoard(server, { rewards: prizes({ 3: 1 }) }, [5, 1]);
  const hero = await newHero();
  const rankAfter = (score) =>
    hero.play(async ({ player }) => {
      await player.postScore(boardId, score);
      return (await player.scoreStanding(boardId)).rank;
    });
  expect(await rankAfter(5)).toBe(2);
  await post(players[1], 5);
  expect([await rankAfter(5), await rankAfter(6)]).toEqual([2, 1]);
});
