import { expect, test } from 'vitest';
import { newBoard } from '../helpers/scores';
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
