import { expect, test } from 'vitest';
import adventureSample from '../../src/modules/adventure/sample.json';
import puzzleSample from '../../src/modules/puzzle/sample.json';
import { useServer } from '../harness';
import { newGamer } from './gamer';

const sample = { ...puzzleSample, ...adventureSample };
const server = useServer({ sample: true, env: { RATE_LIMITS: 'off' } });

test('the sample puzzle can be played to its end, gaining a life per level', async () => {
  const gamer = await newGamer(server);
  for (const { id, answer } of sample.levels) await gamer.act('submitAnswer', { levelId: id, answer });

  const completedLevelIds = sample.levels.map(({ id }) => id);
  expect(await gamer.puzzle()).toMatchObject({ currentLevelId: null, completedLevelIds });
  expect(await gamer.balance('lives')).toBe(10 + sample.levels.length);
});

test("the sample's victories pay for its two chapters, which reach level 2 and no further", async () => {
  const gamer = await newGamer(server);
  for (const { id, questions } of sample.encounters) {
    let battle = await gamer.act('startBattle', { encounterId: id });
    while (battle.status === 'ACTIVE') {
      const choice = questions.find(({ prompt }) => prompt === battle.question.prompt).correctIndex;
      ({ battle } = await gamer.act('answerBattle', { battleId: battle.id, turn: battle.turn, choice }));
    }
    expect(battle.status).toBe('WON');
  }
  for (const { id: chapterId, questions } of [...sample.chapters, ...sample.chapters]) {
    await gamer.act('enrollChapter', { chapterId });
    await gamer.act('completeChapter', { chapterId, answers: questions.map(({ correctIndex }) => correctIndex) });
  }

  expect(await gamer.adventure()).toMatchObject({ level: 2, experience: 0, maxHealth: 15 });
  expect(await gamer.balance('coins')).toBe(0);
});
