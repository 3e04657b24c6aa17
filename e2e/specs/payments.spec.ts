import { randomUUID } from 'node:crypto';
import { checkAccessibility } from '../support/axe';
import { button, field } from '../support/console';
import { expect, signIn, test } from '../support/fixtures';
import { createPlayer } from '../support/players';

test('support finds a payment by its order number, records a chargeback and tells its story', async ({
  page,
  server,
  admin,
}) => {
  const player = await createPlayer(server.url, 'Marlow');
  const orderId = `WEB-${randomUUID().slice(0, 8)}`;
  await admin.ask(`mutation {
    recordPayment(accountId: "${player.id}", productId: "coin-hoard", store: "web", transactionId: "${randomUUID()}",
      orderId: "${orderId}", amount: "4.99", currency: "USD") { id }
    adjustBalance(accountId: "${player.id}", currencyId: "coins", amount: -210, reason: "Spent", requestId: "${orderId}") { id }
  }`);
  await signIn(page, await admin.createStaff('support'));

  await page.goto('/admin/payments');
  await page.getByRole('main').getByPlaceholder('Search').fill(orderId.toLowerCase());
  await expect(page).toHaveURL(/web-/);
  await page.getByRole('link', { name: orderId }).click();
  await button(page, 'Record refund').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('Coins×300');
  await field(dialog, 'Reason').fill('Chargeback');
  await button(dialog, 'Record refund').click();
  await expect(button(page, 'Reverse refund')).toBeVisible();
  await checkAccessibility(page);

  await page.getByRole('link', { name: player.username }).click();
  const card = page.locator('section', { has: page.getByRole('heading', { name: 'Payments' }) });
  await expect(card).toContainText(/Hoard of coins4.99 USDRefunded.*Chargeback.*Taken backCoins×90ShortfallCoins×210/);
  await checkAccessibility(page);

  await page.goto('/admin/stores');
  await expect(page.getByText('GOOGLE_PLAY_KEY_FILE=')).toBeVisible();
  await checkAccessibility(page);
});
