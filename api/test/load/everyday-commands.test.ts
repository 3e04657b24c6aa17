import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { ALONE } from '../../src/core/command/batches';
import { ALL_MODULES, useServer } from '../harness';
import { newShopper } from '../helpers/economy';
import { coins, sender, to } from '../helpers/mail';

const server = useServer({ sample: true, env: { MODULES: ALL_MODULES, RATE_LIMITS: 'off' } });

/** One use of `tx` is enough to send a command off alone, which changes no answer and so fails no other test. */
async function inBatch(client, name: string, args: string, selection = '__typename') {
  const join = vi.spyOn(server.app.services.batches, 'join').mockClear();
  const { result } = await client.query(
    `mutation { result: ${name}(${args} requestId: "${randomUUID()}") { ${selection} } }`,
  );
  const stayed = join.mock.settledResults.map(({ value }) => value !== ALONE);
  expect.soft(stayed, name).toEqual([true]);
  return result;
}

test("a game server's commands stay in their batch", async () => {
  const { id, characterId } = await newShopper(server);
  const { owner } = server;
  const about = `accountId: "${id}" reason: "Test"`;
  const potions = '{ items: [{ itemId: "life-potion", quantity: 2 }] }';
  const { monsters } = await owner.query('{ monsters { nodes { id } } }');
  await inBatch(owner, 'adjustBalance', `${about} currencyId: "coins" amount: 5`);
  await inBatch(owner, 'grantReward', `${about} reward: ${potions} experience: 500`);
  await inBatch(owner, 'transact', `${about} spend: ${potions} experience: 1`);
  await inBatch(owner, 'recordKill', `characterId: "${characterId}" monsterId: "${monsters.nodes[0].id}"`);
});

test('the bag and mail claims stay in their batch', async () => {
  const player = await newShopper(server);
  await player.give(['life-potion', 3]);
  const own = `characterId: "${player.characterId}"`;
  const stack = `${own} slot: 0 itemId: "life-potion" quantity: 1`;
  await inBatch(player, 'useItem', stack);
  await inBatch(player, 'discardItem', stack);
  await inBatch(player, 'moveItem', `${own} from: 0 to: 1`);
  await inBatch(player, 'tidyBag', own);
  await inBatch(player, 'claimMail', `id: "${await sender(server)(to(player), { reward: coins(5) })}"`);
});

test('puzzles and adventures stay in their batch', async () => {
  const player = await newShopper(server, 100);
  await inBatch(player, 'unlockHint', 'levelId: "level-01" hint: 2');
  await inBatch(player, 'submitAnswer', 'levelId: "level-01" answer: "sunflower"');
  await inBatch(player, 'unlockHint', 'levelId: "level-02" hint: 2');
  await inBatch(player, 'enrollChapter', 'chapterId: "word-building"');
  await inBatch(player, 'completeChapter', 'chapterId: "word-building" answers: [1, 0, 2]');
  const { id } = await inBatch(player, 'startBattle', 'encounterId: "meadow-slime"', 'id');
  for (const [turn, choice] of [1, 0, 2].entries())
    await inBatch(player, 'answerBattle', `battleId: "${id}" turn: ${turn} choice: ${choice}`);
});
