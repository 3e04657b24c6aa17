import { expect, test } from 'vitest';
import { dumpDatabase, tally, times } from '../../../test/helpers/player';
import { encounter, livesOffer, newGamer, QUESTIONS } from '../../../test/simulation/gamer';
import { useContent } from '../../../test/simulation/use-content';

const { server, publish } = useContent({
  encounter: [encounter('slime'), encounter('bat', { hearts: 1 })],
  mallPrice: [livesOffer('life', 1, 1)],
});

async function inBattle(encounterId: string, coins = 0) {
  const gamer = await newGamer(server, coins);
  const battle = await gamer.act('startBattle', { encounterId });
  const answer = (turn: number, choice: number) => gamer.act('answerBattle', { battleId: battle.id, turn, choice });
  return { gamer, battle, answer };
}

test('three right answers to cycling questions win coins and no experience, once', async () => {
  const { gamer, battle } = await inBattle('slime');
  const second = await gamer.strike(battle);
  const third = await gamer.strike(second);
  expect([battle, second, third].map(({ hearts, question }) => [hearts, question.prompt])).toEqual([
    [3, 'First?'],
    [2, 'Second?'],
    [1, 'First?'],
  ]);
  expect(await gamer.strike(third)).toMatchObject({ status: 'WON', hearts: 0, reward: 10, question: null });
  expect(await gamer.adventure()).toMatchObject({ experience: 0, defeatedEncounterIds: ['slime'], battle: null });
  expect(await gamer.balance('coins')).toBe(10);
  expect(await gamer.act('startBattle', { encounterId: 'slime' })).toBe('NOT_ALLOWED');
  expect(await gamer.act('startBattle', { encounterId: 'dragon' })).toBe('NOT_FOUND');
});

test('starting again resumes the one battle', async () => {
  const gamer = await newGamer(server);
  const started = await Promise.all(
    times(10, (n) => gamer.act('startBattle', { encounterId: n % 2 ? 'bat' : 'slime' })),
  );
  expect(started).toEqual(times(10, () => started[0]));
  expect((await gamer.adventure()).battle).toEqual(started[0]);
});

test('losing all health pays nothing and bars the next battle until a rest', async () => {
  const { gamer, battle } = await inBattle('slime');
  expect(await gamer.strike(battle, false)).toMatchObject({ status: 'LOST', hearts: 3, health: 0, reward: 0 });
  expect(await gamer.balance('coins')).toBe(0);
  expect(await gamer.act('startBattle', { encounterId: 'slime' })).toBe('NOT_ALLOWED');
  expect(await gamer.act('rest')).toMatchObject({ health: 10 });
  expect(await gamer.act('startBattle', { encounterId: 'slime' })).toMatchObject({ turn: 0, hearts: 3 });
});

test('only the last answer may be repeated, also after the end', async () => {
  const { battle, answer } = await inBattle('slime');
  expect([await answer(0, 3), await answer(0, -1)]).toEqual(['BAD_USER_INPUT', 'BAD_USER_INPUT']);
  const first = await answer(0, 1);
  expect(await answer(0, 1)).toEqual(first);
  expect([await answer(0, 0), await answer(2, 1)]).toEqual(['CONFLICT', 'CONFLICT']);
  await answer(1, 0);
  expect(await answer(0, 1)).toBe('CONFLICT');
  const last = await answer(2, 1);
  expect(await answer(2, 1)).toEqual(last);
  expect([await answer(2, 0), await answer(3, 0)]).toEqual(['CONFLICT', 'CONFLICT']);

  const stranger = await newGamer(server);
  expect(await stranger.act('answerBattle', { battleId: battle.id, turn: 2, choice: 1 })).toBe('NOT_FOUND');
  expect(await stranger.act('escapeBattle', { battleId: battle.id })).toBe('NOT_FOUND');
});

test('an escape pays nothing, and repeating it leaves the next battle alone', async () => {
  const { gamer, battle, answer } = await inBattle('slime');
  expect(await gamer.act('escapeBattle')).toMatchObject({ id: battle.id, status: 'ESCAPED', reward: 0 });
  expect([await answer(0, 1), await gamer.act('escapeBattle')]).toEqual(['CONFLICT', 'NOT_ALLOWED']);
  const next = await gamer.act('startBattle', { encounterId: 'bat' });
  expect(await gamer.act('escapeBattle', { battleId: battle.id })).toMatchObject({ status: 'ESCAPED' });
  expect(await gamer.strike(next)).toMatchObject({ status: 'WON' });
  expect(await gamer.act('escapeBattle', { battleId: next.id })).toBe('CONFLICT');
});

test('50 copies of a winning answer pay once', async () => {
  const { gamer, answer } = await inBattle('bat');
  const results = await Promise.all(times(50, () => answer(0, 1)));
  expect(results.map(({ battle }) => battle.status)).toEqual(times(50, () => 'WON'));
  expect(await gamer.balance('coins')).toBe(10);
  expect((await gamer.adventure()).defeatedEncounterIds).toEqual(['bat']);
});

test('purchases racing a victory lose neither', async () => {
  const { gamer, battle } = await inBattle('bat', 15);
  const race = times(13, (index) =>
    index === 6
      ? gamer.send('answerBattle', { battleId: battle.id, turn: 0, choice: 1 })
      : gamer.send('purchase', { mallPriceId: 'life', expectedPrice: 1, requestId: `order-${index}` }),
  );
  expect(await tally(race)).toEqual({ OK: 13 });
  expect([await gamer.balance('coins'), await gamer.balance('lives')]).toEqual([15 - 12 + 10, 10 + 12]);
});

test('a battle finishes under its release, after its encounter and its currency have gone', async () => {
  const version = await publish(async (edit) => {
    await edit.create('currency', { id: 'shells', name: 'Shells' });
    await edit.settings({ adventureCurrencyId: 'shells', wrongAnswerDamage: 3 });
  });
  const { gamer, battle } = await inBattle('slime');
  await publish(async (edit) => {
    await edit.settings({ adventureCurrencyId: 'coins', wrongAnswerDamage: 99, adventureLevels: [{ maxHealth: 2 }] });
    await edit.remove('encounter', 'slime');
    await edit.remove('currency', 'shells');
  });

  expect(await gamer.act('startBattle', { encounterId: 'slime' })).toEqual(battle);
  let state = await gamer.strike(battle, false);
  expect(await gamer.adventure()).toMatchObject({ health: 7, maxHealth: 7, battle: state });
  for (let heart = 0; heart < 3; heart++) state = await gamer.strike(state);
  expect([await gamer.balance('shells'), await gamer.balance('coins')]).toEqual([10, 0]);
  expect(await gamer.adventure()).toMatchObject({ health: 2, maxHealth: 2, defeatedEncounterIds: ['slime'] });
  expect(await server.db.ledgerEntry.findMany({ where: { recordId: battle.id } })).toMatchObject([
    { cause: 'BATTLE', subjectId: 'slime', releaseVersion: version },
  ]);
});

test('the right option is stored with no battle and no result', async () => {
  const gamer = await newGamer(server);
  const { id } = await gamer.act('startBattle', { encounterId: 'slime', requestId: 'start' });
  await gamer.act('answerBattle', { battleId: id, turn: 0, choice: 1, requestId: 'answer' });
  const rows = (await dumpDatabase(server)).split('\n').filter((row) => row.includes(id));
  expect(rows.filter((row) => row.includes(QUESTIONS[1].prompt))).toHaveLength(2);
  expect(rows.join()).not.toContain('correctIndex');
});

test('only the latest 20 battles are kept, and the export holds them', async () => {
  const { gamer, battle } = await inBattle('slime');
  for (let round = 0; round < 20; round++) {
    await gamer.act('escapeBattle');
    await gamer.act('startBattle', { encounterId: 'bat' });
  }
  const { data } = await server.owner.query(`mutation { data: exportPlayerData(accountId: "${gamer.id}") }`);
  expect(data.battles.map(({ status }) => status)).toEqual([...times(19, () => 'ESCAPED'), 'ACTIVE']);
  expect(data.adventure).toMatchObject({ health: 10 });
  expect(await gamer.act('escapeBattle', { battleId: battle.id })).toBe('NOT_FOUND');
});
