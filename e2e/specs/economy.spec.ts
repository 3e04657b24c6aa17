import { randomUUID } from 'node:crypto';
import { checkAccessibility } from '../support/axe';
import { button, field } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';
import { createPlayer } from '../support/players';

/** Clears a level, wins 10 coins from the first encounter, and spends 5 and 2 of them. */
async function play(player, admin) {
  const { level, encounter } = await admin.ask(
    '{ level(id: "level-01") { answer } encounter(id: "meadow-slime") { questions { prompt correctIndex } } }',
  );
  await player.ask(
    'mutation ($answer: String!) { submitAnswer(levelId: "level-01", answer: $answer) { correct } }',
    level,
  );
  const state = '{ id turn status question { prompt } }';
  let { battle } = await player.ask(`mutation { battle: startBattle(encounterId: "meadow-slime") ${state} }`);
  while (battle.status === 'ACTIVE') {
    const choice = encounter.questions.find(({ prompt }) => prompt === battle.question.prompt).correctIndex;
    const answer = `mutation ($id: ID!, $turn: Int!, $choice: Int!) { answerBattle(battleId: $id, turn: $turn, choice: $choice) { battle ${state} } }`;
    ({ battle } = (await player.ask(answer, { id: battle.id, turn: battle.turn, choice })).answerBattle);
  }
  for (const [offer, price] of [
    ['three-lives', 5],
    ['life-potion', 2],
  ]) {
    await player.ask(
      'mutation ($offer: ID!, $price: SafeInt!, $id: ID!) { purchase(mallPriceId: $offer, expectedPrice: $price, requestId: $id) { id } }',
      { offer, price, id: randomUUID() },
    );
  }
}

test('support explains every coin, adjusts a balance and refunds a purchase', async ({ page, server, admin }) => {
  const player = await createPlayer(server.url, 'Juniper');
  await play(player, admin);
  const { role } = await admin.ask('mutation ($input: RoleInput!) { role: createRole(input: $input) { id } }', {
    input: {
      name: `Desk ${player.username}`,
      permissions: ['content.read', 'players.read', 'economy.read', 'economy.grant'],
    },
  });
  await admin.ask('mutation ($id: ID!) { setGrantCeiling(id: $id, grantCeiling: 50) { id } }', role);
  await signIn(page, await admin.createStaff(role.id));
  const dialog = page.getByRole('dialog');
  const consequence = dialog.getByRole('status', { name: 'Balance before and after' });
  const rows = page.getByRole('table').locator('tbody tr');
  const openTab = (name) => page.getByRole('tab', { name }).click();
  await page.goto(`/admin/accounts/${player.id}`);

  await test.step('adjust', async () => {
    await button(page, 'Adjust Coins').click();
    await field(dialog, 'Reason').fill('Lost a battle to an outage');
    for (const [amount, refusal] of [
      ['0', 'other than zero'],
      ['-4', 'the balance is only 3'],
      ['51', 'at most 50 at a time'],
    ]) {
      await field(dialog, 'Amount').fill(amount);
      await button(dialog, 'Adjust balance').click();
      await expect(dialog).toContainText(refusal);
    }
    await field(dialog, 'Amount').fill('20');
    await expect(consequence).toHaveText('Coins3→23');
    await expect(dialog).toContainText('Your ceiling is 50');
    await checkAccessibility(page);
    await button(dialog, 'Adjust balance').click();
    await expect(page.getByRole('link', { name: 'Coins 23' })).toBeVisible();
    await checkAccessibility(page);
  });

  await test.step('bag and progress', async () => {
    await openTab('Bags');
    await expect(page.getByRole('list', { name: 'Bag of Wren' })).toContainText('Life Potion×1');
    await checkAccessibility(page);
    await openTab('Progress');
    await expect(page.getByRole('link', { name: 'Meadow Slime' })).toBeVisible();
    await expect(page.getByRole('tabpanel')).toContainText(/Levels cleared1 \/ \d+/);
    await checkAccessibility(page);
  });

  await test.step('refund', async () => {
    await openTab('Purchases');
    await rows.filter({ hasText: 'Life Potion' }).getByRole('button').click();
    await page.getByRole('menuitem', { name: 'Refund' }).click();
    await expect(consequence).toHaveText('Coins23→25');
    await field(dialog, 'Reason').fill('Bought by mistake');
    await button(dialog, 'Refund').click();
    await expect(dialog).toHaveCount(0);
    await checkAccessibility(page);
    await openTab('Bags');
    await expect(page.getByText('The bag is empty.')).toBeVisible();
  });

  await test.step('every coin', async () => {
    await openTab('Overview');
    await page.getByRole('link', { name: 'Coins 25' }).click();
    await expect(rows).toHaveText([
      /^Refund\+2Coins25Life Potion.*Bought by mistakev\d/,
      /^Adjustment\+20Coins23.*Lost a battle to an outagev\d/,
      /^Purchase−2Coins3Life Potion/,
      /^Purchase−5Coins5Three lives/,
      /^Won a battle\+10Coins10Meadow Slime/,
    ]);
    await checkAccessibility(page);
    await button(page, 'Remove the filter on Currency').click();
    await expect(rows.filter({ hasText: 'Cleared a level' })).toHaveCount(1);
  });
});
