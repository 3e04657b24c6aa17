import { button, field } from '../support/console';
import { expect, test } from '../support/fixtures';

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
