import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { connectAdmin } from '../support/api';
import { checkAccessibility } from '../support/axe';
import { button, field } from '../support/console';
import { expect, freshTest, signIn, test } from '../support/fixtures';
import { OWNER, Server } from '../support/server.mjs';

test('an owner backs up and downloads the file', async ({ page }) => {
  await page.goto('/admin/backups');
  await button(page, 'Back up now').click();
  const row = page.getByRole('row', { name: /Manual/ });
  await expect(row).toBeVisible({ timeout: 30_000 });
  await checkAccessibility(page);

  const [download] = await Promise.all([page.waitForEvent('download'), row.getByRole('link').click()]);
  expect(download.suggestedFilename()).toMatch(/^manual-.*\.backup$/);
  expect(gunzipSync(await readFile(await download.path())).toString()).toMatch(/^{"format":"castellan-backup"/);
});

freshTest('after a restore, an owner sees what waits and releases it', async ({ page }) => {
  // It starts the server twice, and the command twice more.
  freshTest.slow();
  const server = await Server.start({ env: { INSTALLATION_NAME: 'Staging', INSTALLATION_COLOR: 'green' } });
  try {
    const admin = await connectAdmin(server.url);
    await admin.ask('mutation ($input: SendMailInput!) { sendMail(input: $input, requestId: "later") { id } }', {
      input: { title: 'Later', body: 'Text', audience: { everyone: true }, sendAt: new Date(Date.now() + 86_400_000) },
    });
    await server.restart(async () => {
      await server.run('backup', 'game.backup');
      await server.run('restore', 'game.backup');
    });
    await signIn(page, OWNER, server.url);
    await page.goto(`${server.url}/admin/`);
    await expect(page).toHaveTitle(/^\[Staging\] /);
    await expect(page.getByRole('banner').getByText('Staging')).toHaveCSS('background-color', 'rgb(21, 128, 61)');
    await button(page, 'Review and release').click();
    const dialog = page.getByRole('dialog');
    await expect(dialog.getByTestId('installation')).toHaveText('Staging');
    await expect(dialog.getByRole('status').filter({ hasText: /mail/i })).toContainText('1');
    await checkAccessibility(page);
    await field(dialog, 'Reason').fill('  ');
    await button(dialog, 'Release jobs').click();
    await expect(field(dialog, 'Reason')).toHaveAccessibleDescription('This is required.');
    await field(dialog, 'Reason').fill('Checked the list');
    await button(dialog, 'Release jobs').click();
    await expect(page.getByText('Jobs released')).toBeVisible();
    await expect(button(page, 'Review and release')).toHaveCount(0);
  } finally {
    await server.dispose();
  }
});
