import type { Page } from '@playwright/test';
import { checkAccessibility } from '../support/axe';
import { expect, test } from '../support/fixtures';

const PAGES = ['', 'content/items', 'content/chapters/word-building', 'review', 'releases', 'releases/1', 'audit-logs'];
// Colours do not depend on the language, nor names on the theme, so two passes cover all four.
const LOOKS = [
  { colorScheme: 'light', locale: 'en-US' },
  { colorScheme: 'dark', locale: 'zh-CN' },
] as const;

async function open(page: Page, path: string) {
  await page.goto(`/admin/${path}`);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
}

for (const look of LOOKS)
  test.describe(`${look.colorScheme}, ${look.locale}`, () => {
    test.use(look);
    test('axe finds nothing serious', async ({ page, context, admin }) => {
      await admin.update('Level', 'level-03', { answer: 'snowwoman' });
      for (const path of PAGES) {
        await open(page, path);
        await checkAccessibility(page);
      }
      await open(page, 'releases/1');
      await page.getByRole('button', { name: /Roll back|回滚/ }).click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await checkAccessibility(page);
      await context.clearCookies();
      await open(page, '');
      await checkAccessibility(page);
    });
  });
