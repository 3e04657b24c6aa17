import { checkAccessibility } from '../support/axe';
import { button, field } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';
import { createPlayer } from '../support/players';
import { attachCoins, inboxOf, writeMessage } from './outage-steps';

test('a pasted list reports its unknown name, and a recall spares what was claimed', async ({ page, server }) => {
  const [quick, slow] = [await createPlayer(server.url, 'Quick'), await createPlayer(server.url, 'Slow')];
  await page.goto('/admin/mails');
  await page.getByRole('link', { name: 'New mail' }).click();
  await page.getByRole('radio', { name: 'A list' }).check();
  await page.getByRole('textbox', { name: 'Players' }).fill(`${quick.username}\nnobody_at_all\n${slow.supportCode}`);
  await writeMessage(page, 'Tournament prize');
  await attachCoins(page, 1500);
  await checkAccessibility(page);

  await page.getByRole('link', { name: 'Overview', exact: true }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Keep editing' }).click();
  await button(page, 'Review and send').click();
  await expect(field(page, 'Unknown names')).toHaveValue('nobody_at_all');
  await expect(page.getByRole('row', { name: /Coins/ })).toContainText('3,000');
  await expect(button(page, 'Send to 2 players')).toBeDisabled();
  await checkAccessibility(page);
  await page.getByRole('checkbox', { name: 'Skip this name' }).check();
  await button(page, 'Send to 2 players').dblclick();
  await expect(page.getByText('2 named players')).toBeVisible();

  const [mail, ...copies] = await inboxOf(quick, 'Tournament prize');
  expect(copies).toEqual([]);
  await quick.ask('mutation ($id: ID!) { claimMail(id: $id) { id } }', mail);
  await button(page, 'Recall').click();
  await field(page.getByRole('dialog'), 'Reason').fill('Wrong amount');
  await button(page.getByRole('dialog'), 'Recall').click();
  await expect(page.getByText(/^Recalled on/)).toBeVisible();
  await checkAccessibility(page);
  expect(await inboxOf(slow, 'Tournament prize')).toEqual([]);

  await page.goto(`/admin/accounts/${slow.id}?tab=mail`);
  await expect(page.getByRole('row', { name: /Tournament prize/ })).toContainText(/Recalled.*Coins.*1,500/);
  await checkAccessibility(page);
  await page.goto(`/admin/accounts/${quick.id}?tab=ledger`);
  await page.getByRole('link', { name: 'Tournament prize' }).click();
  await expect(page).toHaveURL(`/admin/mails/${mail.id}`);
});

test('an uploaded list over the ceiling is corrected and tested, and a lost answer sends it once', async ({
  page,
  server,
  admin,
}) => {
  const [player, tester] = [await createPlayer(server.url, '小龙'), await createPlayer(server.url, 'Tester')];
  const { role } = await admin.ask('mutation ($input: RoleInput!) { role: createRole(input: $input) { id } }', {
    input: {
      name: player.username,
      permissions: ['content.read', 'messages.read', 'messages.write'],
    },
  });
  await admin.ask('mutation ($id: ID!) { setGrantCeiling(id: $id, grantCeiling: 100) { id } }', role);
  await signIn(page, await admin.createStaff(role.id));
  await page.goto('/admin/mails/new');
  await page.getByRole('radio', { name: 'A list' }).check();
  const buffer = Buffer.from(`\uFEFFrank\tusername\r\n1\t${player.username}\r\n`, 'utf16le');
  await page.locator('input[type=file]').setInputFiles({ name: 'winners.txt', mimeType: 'text/plain', buffer });
  await writeMessage(page, 'Weekly winner');
  await attachCoins(page, 101);
  await button(page, 'Review and send').click();
  await expect(page.getByRole('alert')).toContainText('Your role may attach at most 100');
  await field(page, 'Amount').fill('100');
  await button(page, 'Review and send').click();
  await field(page, 'Test account').fill(tester.username);
  await page.keyboard.press('Enter');
  await expect(page.getByText('The test is in the inbox')).toBeVisible();
  expect(await inboxOf(tester, 'Weekly winner')).toHaveLength(1);
  expect(await inboxOf(player, 'Weekly winner')).toEqual([]);

  await page.route('**/admin/graphql', async (route) => {
    if (route.request().postDataJSON().operationName !== 'SendMail') return route.fallback();
    await route.fetch();
    await route.abort();
  });
  await button(page, 'Send to 1 player').click();
  await expect(page.getByText('The server did not answer, but this was done')).toBeVisible();
  expect(await inboxOf(player, 'Weekly winner')).toHaveLength(1);
  await page.unrouteAll();
  await button(page, 'Back to editing').click();
  await button(page, 'Review and send').click();
  await button(page, 'Send to 1 player').click();
  await expect(page.getByRole('heading', { name: 'Weekly winner' })).toBeVisible();
  expect(await inboxOf(player, 'Weekly winner')).toHaveLength(1);
});
