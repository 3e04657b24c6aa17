import { describe, expect, test } from 'vitest';
import { editor, level, PUBLISH } from '../../../test/helpers/content';
import { tally, times } from '../../../test/helpers/player';
import { newGamer } from '../../../test/simulation/gamer';
import { STAFF_MUTATIONS } from '../../../test/simulation/operations';
import { useContent } from '../../../test/simulation/use-content';

const { server, publish, restore } = useContent({
  level: [1, 2, 3, 4].map((number) => level(number, { sortOrder: 10 * number })),
  currency: [{ id: 'gold', name: 'Gold', owner: 'CHARACTER' }],
});

const solution = (number: number, more = {}) => ({ levelId: `level-${number}`, answer: `answer ${number}`, ...more });
const clear = (gamer, number: number, more = {}) => gamer.act('submitAnswer', solution(number, more));
const hint = (gamer, number: number, which: number) =>
  gamer.act('unlockHint', { levelId: `level-${number}`, hint: which });

describe('hints', () => {
  test('the first is free, and the others cost a life once', async () => {
    const gamer = await newGamer(server);
    expect(await hint(gamer, 1, 1)).toEqual({ text: 'one', lives: 10 });
    expect(await hint(gamer, 1, 3)).toEqual({ text: 'three', lives: 9 });
    await Promise.all(times(10, () => hint(gamer, 1, 2)));
    expect(await hint(gamer, 1, 2)).toEqual({ text: 'two', lives: 8 });
    expect((await gamer.puzzle()).unlockedHints).toEqual([
      { levelId: 'level-1', hint: 2, text: 'two' },
      { levelId: 'level-1', hint: 3, text: 'three' },
    ]);
    expect([await hint(gamer, 1, 0), await hint(gamer, 1, 4)]).toEqual(['BAD_USER_INPUT', 'BAD_USER_INPUT']);
  });

  test('with no life left, only those already open can be read', async () => {
    await publish((edit) => edit.settings({ hintCost: 10 }));
    const gamer = await newGamer(server);
    await hint(gamer, 1, 2);
    expect(await hint(gamer, 1, 3)).toBe('INSUFFICIENT_FUNDS');
    expect(await hint(gamer, 1, 2)).toEqual({ text: 'two', lives: 0 });
    expect((await gamer.puzzle()).unlockedHints).toHaveLength(1);
  });

  test('while answers are concealed, a paid hint comes from the server alone', async () => {
    const gamer = await newGamer(server);
    const [first] = await (await fetch(`${server.url}/api/v1/wechat-game/levels`)).json();
    expect(first).toMatchObject({ hint1: 'one', hint2: null, hint3: null, answer: null, answerLength: 8 });
    expect(await hint(gamer, 1, 2)).toEqual({ text: 'two', lives: 9 });
    expect(await clear(gamer, 1)).toMatchObject({ correct: true, lives: 10 });
  });
});

describe('answers', () => {
  test('are trimmed and compared in NFC, minding case; a wrong one is free and a late one counts', async () => {
    await publish((edit) => edit.update('level', 'level-1', { answer: 'Cafe\u0301' }));
    const gamer = await newGamer(server);
    expect(await clear(gamer, 1, { answer: 'caf\u00e9' })).toEqual({ correct: false, reward: 0, lives: 10 });
    server.clock.advance(120_000);
    expect(await clear(gamer, 1, { answer: '\u3000Caf\u00e9\n' })).toEqual({ correct: true, reward: 1, lives: 11 });
    expect(await clear(gamer, 1, { answer: 'Cafe\u0301', requestId: 'a' })).toMatchObject({ correct: true, reward: 0 });
  });

  test('add points to a score board at a first clear, and not for a wrong answer or a replay', async () => {
    const board = { id: 'solvers', name: 'Solvers', pointsPerLevel: 10 };
    await expect(editor(server.owner).create('scoreBoard', board)).rejects.toThrow('keeps the sum');
    await publish((edit) => edit.create('scoreBoard', { ...board, keeps: 'SUM' }));
    const gamer = await newGamer(server);
    for (const number of [1, 1, 2]) await clear(gamer, number);
    await clear(gamer, 3, { answer: 'wrong' });
    const { scoreStandings } = await gamer.query('{ scoreStandings(boardId: "solvers") { mine { rank score } } }');
    expect(scoreStandings.mine).toEqual({ rank: 1, score: 20 });
  });

  test.each([false, true])('50 copies of a first clear pay once (replays rewarded: %s)', async (payReplays) => {
    if (payReplays) await publish((edit) => edit.settings({ payReplays }));
    const gamer = await newGamer(server);
    const copy = (index) => solution(1, { requestId: [undefined, 'same', `own-${index}`][index % 3] });
    expect(await tally(times(50, (index) => gamer.send('submitAnswer', copy(index))))).toEqual({ OK: 50 });
    expect(await gamer.balance('lives')).toBe(11);
  });

  test('a rewarded replay needs a new requestId and the end of the cool-down', async () => {
    await publish((edit) => edit.settings({ payReplays: true }));
    const gamer = await newGamer(server);
    await clear(gamer, 1, { requestId: 'first' });
    server.clock.advance(59_999);
    expect((await clear(gamer, 1, { requestId: 'early' })).reward).toBe(0);
    server.clock.advance(1);
    for (const requestId of ['first', 'early', undefined]) await clear(gamer, 1, { requestId });
    expect(await gamer.balance('lives')).toBe(11);
    expect(await clear(gamer, 1, { requestId: 'second' })).toMatchObject({ reward: 1, lives: 12 });
    expect((await clear(gamer, 1, { requestId: 'third' })).reward).toBe(0);
  });
});

describe('progress', () => {
  test('a level is locked until the one before is cleared', async () => {
    const gamer = await newGamer(server);
    expect(await gamer.puzzle()).toMatchObject({ currentLevelId: 'level-1', completedLevelIds: [] });
    await clear(gamer, 1, { answer: 'wrong' });
    expect([await clear(gamer, 2), await hint(gamer, 2, 1)]).toEqual(['NOT_ALLOWED', 'NOT_ALLOWED']);
    await clear(gamer, 1);
    expect(await gamer.puzzle()).toMatchObject({ currentLevelId: 'level-2', completedLevelIds: ['level-1'] });
    expect([await clear(gamer, 3), await clear(gamer, 9)]).toEqual(['NOT_ALLOWED', 'NOT_FOUND']);
  });

  test('inserted levels behind the furthest are open, and a removed level returns with its record', async () => {
    const gamer = await newGamer(server);
    for (const number of [1, 2]) await clear(gamer, number);
    await hint(gamer, 2, 2);
    const before = await gamer.puzzle();

    await publish(async (edit) => {
      for (const number of [5, 6]) await edit.create('level', level(number));
      await edit.remove('level', 'level-2');
    });
    expect(await gamer.puzzle()).toEqual({
      currentLevelId: 'level-3',
      completedLevelIds: ['level-1', 'level-2'],
      unlockedHints: [{ levelId: 'level-2', hint: 2, text: null }],
    });
    expect(await clear(gamer, 6, { answer: 'wrong' })).toMatchObject({ correct: false });
    expect(await clear(gamer, 2)).toBe('NOT_FOUND');

    await restore();
    expect(await gamer.puzzle()).toEqual(before);
    expect((await clear(gamer, 2)).reward).toBe(0);
  });

  test('lives that belong to characters cannot be published', async () => {
    await editor(server.owner).settings({ livesCurrencyId: 'gold' });
    const refusal = await server.owner.error(PUBLISH);
    await editor(server.owner).settings({ livesCurrencyId: 'lives' });
    expect(refusal).toMatchObject({ code: 'INVALID_CONTENT', problems: [{ path: 'livesCurrencyId' }] });
  });
});

describe('support', () => {
  test('reads what was tried, bought and cleared, also in the export', async () => {
    const gamer = await newGamer(server);
    const startedAt = server.clock.now().toISOString();
    await clear(gamer, 1, { answer: 'wrong' });
    for (const which of [1, 2]) await hint(gamer, 1, which);
    server.clock.advance(5000);
    await clear(gamer, 1);
    const firstClearedAt = server.clock.now().toISOString();

    const read = await server.owner.query(`{
      puzzleProgress(accountId: "${gamer.id}") { currentLevelId completedCount levelCount }
      levelRecords(accountId: "${gamer.id}") { nodes { number attempts wrongAnswers clears paidHints firstClearedAt } }
      nobody: puzzleProgress(accountId: "nobody") { levelCount }
    }`);
    expect(read).toEqual({
      puzzleProgress: { currentLevelId: 'level-2', completedCount: 1, levelCount: 4 },
      levelRecords: { nodes: [{ number: 1, attempts: 2, wrongAnswers: 1, clears: 1, paidHints: 1, firstClearedAt }] },
      nobody: null,
    });
    const { data } = await server.owner.query(`mutation { data: exportPlayerData(accountId: "${gamer.id}") }`);
    expect(data.levelRecords).toMatchObject([{ firstAttemptAt: startedAt, hint1At: startedAt, hint3At: null }]);
  });

  test('sets progress forwards and back, paying nothing, and it is audited', async () => {
    const gamer = await newGamer(server);
    await gamer.act('setPuzzleProgress', { levelId: 'level-4' });
    expect((await gamer.puzzle()).completedLevelIds).toEqual(['level-1', 'level-2', 'level-3']);
    expect(await gamer.act('setPuzzleProgress', { levelId: 'level-2' })).toEqual({ currentLevelId: 'level-2' });
    expect(await clear(gamer, 3)).toBe('NOT_ALLOWED');
    expect(await clear(gamer, 1)).toMatchObject({ reward: 1, lives: 11 });

    const entries = await server.db.auditLog.findMany({ where: { accountId: gamer.id }, orderBy: { sequence: 'asc' } });
    expect(entries.at(-1).details).toMatchObject({
      reason: 'Test',
      before: { currentLevelId: 'level-4' },
      after: { currentLevelId: 'level-2' },
    });
    expect(await gamer.act('setPuzzleProgress', { levelId: 'level-9' })).toBe('NOT_FOUND');
    expect((await server.owner.error(STAFF_MUTATIONS.resetPuzzleProgress, { accountId: 'x' })).code).toBe('NOT_FOUND');
  });

  test('after a reset, no first clear is paid and no hint charged again', async () => {
    const gamer = await newGamer(server);
    await hint(gamer, 1, 2);
    for (const number of [1, 2]) await clear(gamer, number);
    await gamer.act('resetPuzzleProgress');

    expect(await gamer.puzzle()).toMatchObject({ currentLevelId: 'level-1', completedLevelIds: [] });
    expect(await clear(gamer, 2)).toBe('NOT_ALLOWED');
    expect((await hint(gamer, 1, 2)).lives).toBe(11);
    expect(await clear(gamer, 1)).toEqual({ correct: true, reward: 0, lives: 11 });
    expect((await gamer.puzzle()).currentLevelId).toBe('level-2');
  });
});
