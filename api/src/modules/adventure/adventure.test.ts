import { expect, test } from 'vitest';
import { editor, PUBLISH } from '../../../test/helpers/content';
import { newGuest, tally, times } from '../../../test/helpers/player';
import { chapter, encounter, newGamer } from '../../../test/simulation/gamer';
import { ADVENTURE } from '../../../test/simulation/operations';
import { useContent } from '../../../test/simulation/use-content';

const { server, publish, restore } = useContent({
  encounter: [encounter('slime')],
  chapter: [chapter('basics'), chapter('epic', { price: 0, rewardExperience: 290 })],
  currency: [{ id: 'gold', name: 'Gold', owner: 'CHARACTER' }],
});
const complete = (gamer, chapterId: string, answers = [1, 0]) => gamer.act('completeChapter', { chapterId, answers });

test("a player's list that is too long is refused without a look at its items", async () => {
  const player = await newGuest(server);
  const COMPLETE =
    'mutation ($answers: [Int!]!) { completeChapter(chapterId: "none", answers: $answers) { __typename } }';
  expect(await player.error(COMPLETE, { answers: Array(1001).fill(0) })).toMatchObject({
    fields: [{ path: 'answers', rule: 'maxItems' }],
  });
  // Items of the wrong type would be reported if they were read.
  const { message } = await server.game().error(COMPLETE, { answers: Array(10_001).fill('a') });
  expect(message).toMatch(/^answers must have at most 10,?000 items/);
});

test('a new player is at level 1 with full health, and support sees the same', async () => {
  const gamer = await newGamer(server);
  const adventure = await gamer.adventure();
  expect(adventure).toMatchObject({ level: 1, experience: 0, experienceToNext: 40, health: 10, maxHealth: 10 });
  const read = (id) => server.owner.query(`{ adventure: adventureProgress(accountId: "${id}") ${ADVENTURE} }`);
  expect(await read(gamer.id)).toEqual({ adventure });
  const battle = await gamer.act('startBattle', { encounterId: 'slime' });
  expect(await read(gamer.id)).toEqual({ adventure: { ...adventure, battle } });
  expect(await read('nobody')).toEqual({ adventure: null });
});

test('recovering is paid for, up to the maximum, only when hurt and outside a battle', async () => {
  await publish((edit) => edit.settings({ recoverHealth: 6 }));
  const gamer = await newGamer(server, 9);
  expect(await gamer.act('recover')).toBe('NOT_ALLOWED');
  await gamer.strike(await gamer.act('startBattle', { encounterId: 'slime' }), false);
  expect((await gamer.act('recover')).health).toBe(6);
  expect(await gamer.act('recover')).toBe('INSUFFICIENT_FUNDS');

  await gamer.act('adjustBalance', { currencyId: 'coins', amount: 1 });
  await gamer.act('startBattle', { encounterId: 'slime' });
  expect([await gamer.act('recover'), await gamer.act('rest')]).toEqual(['NOT_ALLOWED', 'NOT_ALLOWED']);
  await gamer.act('escapeBattle');
  expect((await gamer.act('recover')).health).toBe(10);
  expect(await gamer.balance('coins')).toBe(0);
});

test('a chapter needs its price, an enrolment and every answer right', async () => {
  const gamer = await newGamer(server, 19);
  expect(await gamer.act('enrollChapter', { chapterId: 'basics' })).toBe('INSUFFICIENT_FUNDS');
  expect(await gamer.act('enrollChapter', { chapterId: 'unwritten' })).toBe('NOT_FOUND');
  expect(await complete(gamer, 'basics')).toBe('NOT_ALLOWED');

  await gamer.act('enrollChapter', { chapterId: 'epic' });
  for (const answers of [[], [1], [1, 0, 0], [1, 3], [0, 3]]) {
    expect(await complete(gamer, 'epic', answers)).toBe('BAD_USER_INPUT');
  }
  expect(await complete(gamer, 'epic', [1, 1])).toMatchObject({ passed: false, adventure: { level: 1 } });
  expect(await complete(gamer, 'epic')).toMatchObject({
    passed: true,
    adventure: { level: 5, experience: 10, experienceToNext: null, health: 10, maxHealth: 30 },
  });
});

test('50 copies of an enrolment charge once, and 50 of a completion reward once', async () => {
  const gamer = await newGamer(server, 100);
  const args = { chapterId: 'basics', answers: [1, 0] };
  expect(await tally(times(50, () => gamer.send('enrollChapter', args)))).toEqual({ OK: 50 });
  expect(await tally(times(50, () => gamer.send('completeChapter', args)))).toEqual({ OK: 50 });
  expect(await gamer.balance('coins')).toBe(80);
  expect(await gamer.adventure()).toMatchObject({
    experience: 20,
    enrolledChapterIds: ['basics'],
    completedChapterIds: ['basics'],
  });
});

test('a removed chapter, fewer levels and less health all come back with the content', async () => {
  const gamer = await newGamer(server, 20);
  for (const chapterId of ['epic', 'basics']) await gamer.act('enrollChapter', { chapterId });
  await complete(gamer, 'epic');
  const before = await gamer.act('rest');

  await publish(async (edit) => {
    await edit.remove('chapter', 'basics');
    await edit.settings({ adventureLevels: [{ maxHealth: 4, experienceToNext: 40 }] });
  });
  expect(await gamer.act('rest')).toEqual({ ...before, level: 1, experience: 290, health: 4, maxHealth: 4 });
  expect(await complete(gamer, 'basics')).toBe('NOT_FOUND');

  await restore();
  expect(await gamer.adventure()).toEqual({ ...before, level: 5, health: 30 });
  expect(await complete(gamer, 'basics')).toMatchObject({ passed: true, adventure: { experience: 30 } });
});

test('an adventure currency that belongs to characters cannot be published', async () => {
  await editor(server.owner).settings({ adventureCurrencyId: 'gold' });
  const refusal = await server.owner.error(PUBLISH);
  await editor(server.owner).settings({ adventureCurrencyId: 'coins' });
  expect(refusal).toMatchObject({ code: 'INVALID_CONTENT', problems: [{ path: 'adventureCurrencyId' }] });
});
