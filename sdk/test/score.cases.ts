import { expect, test } from 'vitest';
import { newBoard } from '../../api/test/helpers/scores';
import { newGuest } from './device';

export function scoreCases(server) {
  test('a posted score shows in the standings', async () => {
    const { boardId } = await newBoard(server, { keeps: 'SUM' }, [9]);
    const { game } = await newGuest(server);
    await game.scores.post({ boardId, score: 2 });
    expect(await game.scores.post({ boardId, score: 2 })).toEqual({ score: 4, changed: true });
    const { nodes, mine, totalCount } = await game.scores.standings({ boardId, aroundMe: true });
    expect([nodes[1], totalCount]).toEqual([mine, 2]);
    expect(mine).toMatchObject({ rank: 2, score: 4, isMe: true });
  });
}
