import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { checkAccessibility } from '../support/axe';
import { button } from '../support/console';
import { expect, test } from '../support/fixtures';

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
