import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { checkAccessibility } from '../support/axe';
import { button, field } from '../support/console';
import { expect, test } from '../support/fixtures';
import { createPlayer } from '../support/players';

const dialog = (page: Page) => page.getByRole('dialog');

test("renaming a role from an old page keeps a colleague's removal of a permission", async ({ page, admin }) => {
  const input = { name: randomUUID().slice(0, 8), permissions: ['content.read', 'audit.read'] };
  const { role } = await admin.ask('mutation ($input: RoleInput!) { role: createRole(input: $input) { id } }', {
    input,
  });
  await page.goto(`/admin/roles/${role.id}`);
  await button(page, 'Edit role').click();
  await field(page, 'Name').fill(`Readers ${input.name}`);
  await field(page, 'Edit the draft').check();
  await admin.ask('mutation ($id: ID!, $input: RoleInput!) { updateRole(id: $id, input: $input) { id } }', {
    id: role.id,
    input: { ...input, permissions: ['content.read'] },
  });

  await button(dialog(page), 'Edit role').click();
  await expect(dialog(page)).toContainText('This has changed since you saw it');
  await expect(field(page, 'Read the audit log')).not.toBeChecked();
  await checkAccessibility(page);
  await button(dialog(page), 'Edit role').click();
  await expect(dialog(page)).toHaveCount(0);
  expect((await admin.ask('query ($id: ID!) { role(id: $id) { name permissions } }', role)).role).toEqual({
    name: `Readers ${input.name}`,
    permissions: ['content.read', 'content.write'],
  });
});

test("a ban does not replace a colleague's, alone or in bulk", async ({ page, admin, server }) => {
  const name = `Bot${randomUUID().slice(0, 4)}`;
  const [first, second, third] = await Promise.all([1, 2, 3].map(() => createPlayer(server.url, name)));
  const ban = ({ id }) => admin.ask(`mutation { banPlayer(accountId: "${id}", reason: "Selling gold") { id } }`);
  const reasonOf = async ({ id }) => (await admin.ask(`{ account(id: "${id}") { banReason } }`)).account.banReason;

  await page.goto(`/admin/accounts/${first.id}`);
  await button(page, 'Ban').click();
  await field(dialog(page), 'Reason').fill('Rude');
  await ban(first);
  await button(dialog(page), 'Ban').click();
  await expect(dialog(page)).toContainText(/no longer applies.*Selling gold/);
  await dialog(page).getByText('Close', { exact: true }).click();
  await button(page, 'Change ban').click();
  await field(dialog(page), 'Reason').fill('Selling gold, twice');
  await button(dialog(page), 'Change ban').click();
  await expect.poll(() => reasonOf(first)).toBe('Selling gold, twice');

  await page.goto(`/admin/accounts?q=${name}`);
  for (const { username } of [second, third])
    await page.getByRole('row', { name: username }).getByRole('checkbox').check();
  await button(page, 'Ban').click();
  await field(dialog(page), 'Reason').fill('Rude');
  await ban(second);
  await button(dialog(page), 'Ban').click();
  await expect(dialog(page)).toContainText(`${second.username} · This has changed`);
  await expect(dialog(page)).toContainText('1 of 2 done');
  expect([await reasonOf(second), await reasonOf(third)]).toEqual(['Selling gold', 'Rude']);
});

test("the team policy form shows a colleague's change before it saves over it", async ({ page, admin }) => {
  const days = async () => (await admin.ask('{ teamPolicy { auditRetentionDays } }')).teamPolicy.auditRetentionDays;
  const before = await days();
  await page.goto('/admin/team-policy');
  await page.getByLabel(/audit/i).fill(String(before + 1));
  await admin.ask(`mutation { updateTeamPolicy(input: { auditRetentionDays: ${before + 2} }) { timeZone } }`);
  await button(page, 'Save').click();
  await expect(page.getByRole('alert')).toContainText(String(before + 2));
  expect(await days()).toBe(before + 2);
  await page.locator('main button[type=submit]').click();
  await expect.poll(days).toBe(before + 1);
});

test('after a lost answer, the console finds out what happened and says it', async ({ page, server, admin }) => {
  const player = await createPlayer(server.url, 'Sorrel');
  let lose: 'answer' | 'request' | undefined;
  let staysDown = false;
  let isDown = false;
  await page.route('**/admin/graphql', async (route) => {
    if (isDown) return route.abort();
    if (!lose || route.request().postDataJSON().operationName !== 'adjustBalance') return route.continue();
    if (lose === 'answer') await route.fetch();
    [lose, isDown] = [undefined, staysDown];
    await route.abort();
  });
  async function pay(lost: typeof lose, meanwhile?: () => Promise<unknown>) {
    lose = lost;
    await button(page, 'Adjust Coins').click();
    await field(dialog(page), 'Amount').fill('20');
    await field(dialog(page), 'Reason').fill('Outage');
    await expect(dialog(page).getByRole('status')).toContainText('→');
    await meanwhile?.();
    await button(dialog(page), 'Adjust balance').click();
  }
  const expectCoins = (amount: number) => expect(page.getByRole('link', { name: `Coins ${amount}` })).toBeVisible();
  await page.goto(`/admin/accounts/${player.id}`);

  await pay('answer');
  await expect(page.getByText('Adjust balance: done')).toBeVisible();
  await expectCoins(20);

  await pay('request');
  await expect(dialog(page)).toContainText('nothing was changed');
  await button(dialog(page), 'Adjust balance').click();
  await expectCoins(40);

  staysDown = true;
  await pay('answer');
  await expect(dialog(page)).toContainText('may or may not have been done');
  await button(dialog(page), 'Cancel').click();
  await expect(page.getByText('Finding out whether it was done')).toBeVisible();
  isDown = false;
  await expect(page.getByText('“Adjust balance” got no answer, but it was done')).toBeVisible();
  await expectCoins(60);
  await button(page, 'Dismiss').click();

  await pay('request');
  await expect(dialog(page)).toContainText('may or may not have been done');
  isDown = false;
  await expect(page.getByText('got no answer, and was not done')).toBeVisible();
  await button(dialog(page), 'Adjust balance').click();
  await expectCoins(80);
  await expect(page.getByText('got no answer')).toHaveCount(0);

  const colleagues = `adjustBalance(accountId: "${player.id}", currencyId: "coins", amount: 20, reason: "Outage", requestId: "${randomUUID()}")`;
  await pay(undefined, () => admin.ask(`mutation { ${colleagues} { id } }`));
  await expect(dialog(page)).toContainText('the balance has changed');
  await expect(dialog(page).getByRole('status')).toHaveText('Coins100→120');
});
