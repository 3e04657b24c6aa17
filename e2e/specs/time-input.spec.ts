import { button, field } from '../support/console';
import { expect, test } from '../support/fixtures';
import { createPlayer } from '../support/players';

test('a time that the clocks repeat is questioned, and the zone is remembered', async ({ page }) => {
  await page.goto('/admin/email-deliveries');
  await button(page, 'Filter').click();
  await field(page, 'Time zone').first().selectOption('America/New_York');
  await field(page, 'Written: From').fill('2027-11-07T01:30');
  await expect(page.getByRole('radiogroup')).toContainText('show this time twice');
  await expect(button(page, 'Apply')).toBeDisabled();
  await page.getByRole('radio', { name: /01:30 EST/ }).check();
  await button(page, 'Apply').click();
  await expect(page).toHaveURL(/2027-11-07T06%3A30/);

  await page.reload();
  await button(page, 'Filter').click();
  await expect(field(page, 'Written: From')).toHaveValue('2027-11-07T01:30');
  await expect(page.getByRole('radio', { name: /01:30 EST/ })).toBeChecked();
});

test('times keep their digits when the zone is chosen afterwards, and are shown in it', async ({ page }) => {
  await page.goto('/admin/maintenance');
  await button(page, 'Schedule').click();
  const dialog = page.getByRole('dialog');
  await field(dialog, 'Starts').fill('2020-01-31T09:00');
  await button(dialog, 'Schedule').click();
  await expect(field(dialog, 'Starts')).toHaveAccessibleDescription(/has passed/i);

  await field(dialog, 'Starts').fill('2099-01-31T09:00');
  await field(dialog, 'Ends').fill('2099-01-31T11:00');
  await field(dialog, 'Time zone').first().selectOption('Asia/Tokyo');
  await expect(field(dialog, 'Starts')).toHaveValue('2099-01-31T09:00');
  await expect(field(dialog, 'Ends')).toHaveValue('2099-01-31T11:00');
  await button(dialog, 'Schedule').click();
  await expect(page.locator('time[datetime="2099-01-31T00:00:00.000Z"]')).toContainText('09:00 GMT+9 · Asia/Tokyo');
  await expect(page.locator('time[datetime="2099-01-31T02:00:00.000Z"]')).toContainText('11:00 GMT+9');
  await button(page, 'Call off').click();
  await button(dialog, 'Call off').click();
  await expect(dialog).toBeHidden();
});

test('a date with no time is not sent as empty, and can be cleared again', async ({ page, admin, server }) => {
  const player = await createPlayer(server.url, 'Sorrel');
  const ban = async () => (await admin.ask('query ($id: ID!) { account(id: $id) { state } }', player)).account.state;
  await page.goto(`/admin/accounts/${player.id}`);
  await button(page, 'Ban').click();
  await field(page, 'Reason').fill('One day');
  await field(page, 'Until').pressSequentially('01312099');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Until')).toHaveAccessibleDescription(/Enter a full date and time/);
  expect(await ban()).toBe('ACTIVE');

  await field(page, 'Reason').focus();
  await field(page, 'Until').focus();
  for (const key of ['Delete', 'Tab', 'Delete', 'Tab', 'Delete', 'Enter']) await page.keyboard.press(key);
  await expect.poll(ban).toBe('BANNED');
});

test('a half-typed time counts as an edit, and Reset removes it', async ({ page }) => {
  await page.goto('/admin/content/mallPrices/iron-sword');
  await field(page, 'Sold until').pressSequentially('0131');
  await button(page, 'Reset').click();
  expect(await field(page, 'Sold until').evaluate((input) => input.validity.badInput)).toBe(false);
});
